package org.overlook.network.nats;

import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.overlook.network.trust.Signer;
import org.overlook.network.trust.Verifier;
import org.overlook.network.wire.FrameCodec;
import org.overlook.network.wire.Message;

/**
 * Encrypts and signs broadcast packets. A packet is an 8-byte sequence number, which is also the
 * nonce, followed in AES-GCM by a frame and the signature of both. Every student has the AES key,
 * so only the signature proves that a packet is the instructor's.
 */
final class BroadcastCipher {
  private static final int KEY_BYTES = 32;
  private static final int NONCE_BYTES = 12;
  private static final int TAG_BYTES = 16;
  private static final int SIGNATURE_BYTES = 64;

  /** A packet that has been decrypted, but not yet verified. */
  record Opened(long sequence, Message message, Predicate<Verifier> signedBy) {}

  private final SecretKeySpec key;
  private final Cipher cipher;

  private BroadcastCipher(byte[] key) {
    this.key = new SecretKeySpec(key, "AES");
    try {
      this.cipher = Cipher.getInstance("AES/GCM/NoPadding");
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("This Java lacks AES-GCM", e);
    }
  }

  static BroadcastCipher generate(RandomGenerator random) {
    byte[] key = new byte[KEY_BYTES];
    random.nextBytes(key);
    return new BroadcastCipher(key);
  }

  /** Empty if the text is not a key in hexadecimal. */
  static Optional<BroadcastCipher> of(String key) {
    return key.matches("\\p{XDigit}{" + 2 * KEY_BYTES + "}")
        ? Optional.of(new BroadcastCipher(HexFormat.of().parseHex(key)))
        : Optional.empty();
  }

  String key() {
    return HexFormat.of().formatHex(key.getEncoded());
  }

  /**
   * Makes a packet. A sequence number must never be used twice with one key, because it is the
   * nonce.
   */
  byte[] seal(long sequence, Message message, Signer signer) {
    byte[] frame = FrameCodec.encode(message);
    byte[] signed =
        ByteBuffer.allocate(Long.BYTES + frame.length).putLong(sequence).put(frame).array();
    ByteBuffer packet =
        ByteBuffer.allocate(signed.length + SIGNATURE_BYTES + TAG_BYTES).putLong(sequence);
    try {
      cipher.init(Cipher.ENCRYPT_MODE, key, nonce(sequence));
      cipher.update(ByteBuffer.wrap(frame), packet);
      cipher.doFinal(ByteBuffer.wrap(signer.sign(signed)), packet);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
    return packet.array();
  }

  /**
   * Decrypts a packet; empty if it was not sealed with this key. A frame of an unknown kind reads
   * as a beat.
   */
  Optional<Opened> open(byte[] packet) {
    int signedBytes = packet.length - SIGNATURE_BYTES - TAG_BYTES;
    if (signedBytes <= Long.BYTES) {
      return Optional.empty();
    }
    long sequence = ByteBuffer.wrap(packet).getLong();
    byte[] plain = packet.clone();
    try {
      cipher.init(Cipher.DECRYPT_MODE, key, nonce(sequence));
      cipher.doFinal(packet, Long.BYTES, packet.length - Long.BYTES, plain, Long.BYTES);
      Message message =
          FrameCodec.decode(Arrays.copyOfRange(plain, Long.BYTES, signedBytes))
              .orElse(BroadcastSender.BEAT);
      byte[] signed = Arrays.copyOf(plain, signedBytes);
      byte[] signature = Arrays.copyOfRange(plain, signedBytes, signedBytes + SIGNATURE_BYTES);
      return Optional.of(new Opened(sequence, message, key -> key.verifies(signed, signature)));
    } catch (AEADBadTagException | ProtocolException notOurs) {
      return Optional.empty();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  private static GCMParameterSpec nonce(long sequence) {
    return new GCMParameterSpec(
        8 * TAG_BYTES,
        ByteBuffer.allocate(NONCE_BYTES).putLong(NONCE_BYTES - Long.BYTES, sequence).array());
  }
}
