// Encrypts one WebSocket, as SocketCipher.java does at the other end. A page on a school network
// is not a secure context, and so has no crypto.subtle: this uses TweetNaCl.

/** @type {typeof import("tweetnacl")} */
const nacl = Reflect.get(globalThis, "nacl");

const KEY_BYTES = 32;

/** The page's half of the key exchange. It is used for one socket only. */
export class KeyExchange {
  #pair = nacl.box.keyPair();

  get publicKey() {
    return this.#pair.publicKey;
  }

  /** @param {Uint8Array} hostKey */
  finish(hostKey) {
    const shared = nacl.scalarMult(this.#pair.secretKey, hostKey);
    const keys = nacl.hash(Uint8Array.of(...shared, ...this.publicKey, ...hostKey));
    return new Cipher(keys.slice(0, KEY_BYTES), keys.slice(KEY_BYTES));
  }
}

/** Each message's nonce is its number, so one that is replayed or reordered does not open. */
export class Cipher {
  #sendingKey;
  #receivingKey;
  #sent = 0;
  #received = 0;

  /**
   * @param {Uint8Array} sendingKey
   * @param {Uint8Array} receivingKey
   */
  constructor(sendingKey, receivingKey) {
    this.#sendingKey = sendingKey;
    this.#receivingKey = receivingKey;
  }

  /** @param {Uint8Array} message */
  seal(message) {
    return nacl.secretbox(message, nonce(this.#sent++), this.#sendingKey);
  }

  /**
   * @param {Uint8Array} box
   * @returns {Uint8Array | null} null if it was altered, and the socket must be closed
   */
  open(box) {
    return nacl.secretbox.open(box, nonce(this.#received++), this.#receivingKey) || null;
  }
}

/** @param {number} count */
function nonce(count) {
  const bytes = new Uint8Array(nacl.secretbox.nonceLength);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(count));
  return bytes;
}
