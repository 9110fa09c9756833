// One encrypted WebSocket to the host. docs/reference/browser-protocol.md describes its messages.

import { KeyExchange } from "./cipher.js";

/** The first byte of a message that is not JSON. */
const BYTES = 0;
const BACKED_UP_BYTES = 64 * 1024;

/** The host sends a beat every second. A busy one may be slower to answer a newcomer. */
const SILENT_SECONDS = 6;
const OPENING_SECONDS = 15;

/**
 * @typedef {object} SocketListener
 * @property {() => void} opened
 * @property {(message: {state?: string, event?: string, value: any}) => void} message
 * @property {(channel: number, bytes: Uint8Array) => void} bytes
 * @property {() => void} quiet called each second while the host's beat is overdue
 * @property {() => void} lost
 */

export class SealedSocket {
  #listener;
  #socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/socket`);
  #exchange = new KeyExchange();
  /** @type {import("./cipher.js").Cipher | null} */
  #cipher = null;
  /** Counted by a timer, not by the clock, so that a page that was itself frozen blames nobody. */
  #silentSeconds = 0;
  #timer = setInterval(() => this.#countSilence(), 1000);

  /** @param {SocketListener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.#socket.send(this.#exchange.publicKey.slice());
    this.#socket.onmessage = (event) => this.#receive(new Uint8Array(event.data));
    this.#socket.onclose = () => this.lose();
  }

  /**
   * @param {string} type
   * @param {unknown} value
   */
  send(type, value) {
    this.#seal(new TextEncoder().encode(JSON.stringify({ type, value })));
  }

  /**
   * Sends bytes, unless the socket is backed up.
   * @param {number} channel
   * @param {Uint8Array} bytes
   */
  sendBytes(channel, bytes) {
    if (this.#socket.bufferedAmount <= BACKED_UP_BYTES) {
      const message = new Uint8Array(2 + bytes.length);
      message.set([BYTES, channel]);
      message.set(bytes, 2);
      this.#seal(message);
    }
  }

  /** Hangs up. The listener hears nothing more. */
  close() {
    clearInterval(this.#timer);
    this.#socket.onopen = null;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
  }

  /** Hangs up, and tells the listener. */
  lose() {
    this.close();
    this.#listener.lost();
  }

  /** @param {Uint8Array} message */
  #seal(message) {
    if (this.#cipher && this.#socket.readyState === WebSocket.OPEN) {
      this.#socket.send(this.#cipher.seal(message).slice());
    }
  }

  /** @param {Uint8Array} received */
  #receive(received) {
    this.#silentSeconds = 0;
    if (!this.#cipher) {
      this.#cipher = this.#exchange.finish(received);
      this.#listener.opened();
      return;
    }
    const message = this.#cipher.open(received);
    if (!message) {
      this.lose();
    } else if (message[0] === BYTES) {
      this.#listener.bytes(message[1], message.slice(2));
    } else {
      this.#listener.message(JSON.parse(new TextDecoder().decode(message)));
    }
  }

  #countSilence() {
    if (++this.#silentSeconds > (this.#cipher ? SILENT_SECONDS : OPENING_SECONDS)) {
      this.lose();
    } else if (this.#silentSeconds > 2) {
      this.#listener.quiet();
    }
  }
}
