package org.overlook.web.transport;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.crypto.AEADBadTagException;
import org.bouncycastle.crypto.engines.XSalsa20Engine;
import org.bouncycastle.crypto.macs.Poly1305;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import org.bouncycastle.math.ec.rfc7748.X25519;

/**
 * Encrypts one WebSocket, as the page's cipher.js does at the other end. Each end makes an X25519
 * key for this socket alone. Each direction then has its own key, and each message is a NaCl
 * secretbox whose nonce is its number, so one that is altered, replayed or reordered does not open.
 * One thread seals, and one opens.
 */
public final class SocketCipher {
  private static final int KEY_BYTES = 32;
  private static final int NONCE_BYTES = 24;
  private static final int TAG_BYTES = 16;

  /** One end's half of the exchange. */
  public static final class Exchange {
    private static final SecureRandom RANDOM = new SecureRandom();

    private final byte[] secret = new byte[KEY_BYTES];
    private final byte[] publicKey = new byte[KEY_BYTES];

    public Exchange() {
      X25519.generatePrivateKey(RANDOM, secret);
      X25519.generatePublicKey(secret, 0, publicKey, 0);
    }

    public byte[] publicKey() {
      return publicKey.clone();
    }

    public SocketCipher asHost(byte[] pageKey) throws GeneralSecurityException {
      byte[] keys = keys(pageKey, pageKey, publicKey);
      return new SocketCipher(half(keys, 1), half(keys, 0));
    }

    public SocketCipher asPage(byte[] hostKey) throws GeneralSecurityException {
      byte[] keys = keys(hostKey, publicKey, hostKey);
      return new SocketCipher(half(keys, 0), half(keys, 1));
    }

    /** The key for what the page sends, and then the key for what the host sends. */
    private byte[] keys(byte[] otherKey, byte[] pageKey, byte[] hostKey)
        throws GeneralSecurityException {
      byte[] shared = new byte[KEY_BYTES];
      if (otherKey.length != KEY_BYTES
          || !X25519.calculateAgreement(secret, 0, otherKey, 0, shared, 0)) {
        throw new InvalidKeyException("Not an X25519 key");
      }
      MessageDigest digest = MessageDigest.getInstance("SHA-512");
      digest.update(shared);
      digest.update(pageKey);
      return digest.digest(hostKey);
    }

    private static byte[] half(byte[] keys, int which) {
      return Arrays.copyOfRange(keys, which * KEY_BYTES, (which + 1) * KEY_BYTES);
    }
  }

  private final KeyParameter sendingKey;
  private final KeyParameter receivingKey;
  private long sent;
  private long received;

  SocketCipher(byte[] sendingKey, byte[] receivingKey) {
    this.sendingKey = new KeyParameter(sendingKey);
    this.receivingKey = new KeyParameter(receivingKey);
  }

  /** The next message to send: its tag, and then its ciphertext. */
  public byte[] seal(byte[] message) {
    XSalsa20Engine stream = stream(sendingKey, sent++);
    Poly1305 mac = mac(stream);
    byte[] box = new byte[TAG_BYTES + message.length];
    stream.processBytes(message, 0, message.length, box, TAG_BYTES);
    mac.update(box, TAG_BYTES, message.length);
    mac.doFinal(box, 0);
    return box;
  }

  /** The next message received. If it throws, the socket must be closed. */
  public byte[] open(byte[] box) throws AEADBadTagException {
    if (box.length < TAG_BYTES) {
      throw new AEADBadTagException("The message is too short");
    }
    XSalsa20Engine stream = stream(receivingKey, received++);
    Poly1305 mac = mac(stream);
    byte[] message = new byte[box.length - TAG_BYTES];
    byte[] tag = new byte[TAG_BYTES];
    mac.update(box, TAG_BYTES, message.length);
    mac.doFinal(tag, 0);
    if (!MessageDigest.isEqual(tag, Arrays.copyOf(box, TAG_BYTES))) {
      throw new AEADBadTagException("The message was altered, or is out of its order");
    }
    stream.processBytes(box, TAG_BYTES, message.length, message, 0);
    return message;
  }

  private static XSalsa20Engine stream(KeyParameter key, long number) {
    byte[] nonce = ByteBuffer.allocate(NONCE_BYTES).putLong(number).array();
    XSalsa20Engine stream = new XSalsa20Engine();
    stream.init(true, new ParametersWithIV(key, nonce));
    return stream;
  }

  /** In a secretbox, the stream's first bytes are the key of the tag. */
  private static Poly1305 mac(XSalsa20Engine stream) {
    byte[] key = new byte[KEY_BYTES];
    stream.processBytes(key, 0, KEY_BYTES, key, 0);
    Poly1305 mac = new Poly1305();
    mac.init(new KeyParameter(key));
    return mac;
  }
}
