package org.overlook.network.trust;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/**
 * Twelve characters of Crockford's base 32. The first eight pin the class's key, so that knowing
 * the code is not enough to pose as the instructor. The last four are the secret that admits.
 */
public record JoinCode(String pin, String secret) {
  private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  private static final int PIN_LENGTH = 8;
  private static final int SECRET_LENGTH = 4;

  /**
   * A key that matches the pin's 40 bits could be found by search, unless each try costs this many
   * hashes.
   */
  private static final int PIN_ROUNDS = 100_000;

  /**
   * The last key that was hashed, so that students who share a process do not each spend the time.
   */
  private static final Map<PublicKey, String> LAST_PIN = new HashMap<>();

  /** A code for a key, with a new secret. */
  public static JoinCode of(PublicKey key) {
    return new JoinCode(pinOf(key), newSecret(new SecureRandom()));
  }

  public static String newSecret(RandomGenerator random) {
    return toBase32(random.nextLong(), SECRET_LENGTH);
  }

  /** Reads a code as people type it: in any case, grouped in any way, with O for 0 and I for 1. */
  public static JoinCode parse(String typed) {
    String code =
        Normalizer.normalize(typed, Normalizer.Form.NFKC)
            .replaceAll("[^\\p{L}\\p{N}]", "")
            .toUpperCase(Locale.ROOT)
            .replace('O', '0')
            .replaceAll("[IL]", "1");
    if (code.length() != PIN_LENGTH + SECRET_LENGTH) {
      throw new IllegalArgumentException(
          "A join code has 12 letters and digits, like K7QF-2M9X-HT4B, but this one has "
              + code.length()
              + ". Check it with your instructor.");
    }
    for (int i = 0; i < code.length(); i++) {
      if (ALPHABET.indexOf(code.charAt(i)) < 0) {
        throw new IllegalArgumentException(
            "A join code never has a " + code.charAt(i) + " in it. Check it with your instructor.");
      }
    }
    return new JoinCode(code.substring(0, PIN_LENGTH), code.substring(PIN_LENGTH));
  }

  /** Whether this is the key that the code was made for. Slow on purpose. */
  public boolean pins(PublicKey key) {
    return pin.equals(pinOf(key));
  }

  @Override
  public String toString() {
    return pin.substring(0, 4) + "-" + pin.substring(4) + "-" + secret;
  }

  private static synchronized String pinOf(PublicKey key) {
    LAST_PIN.keySet().retainAll(Set.of(key));
    return LAST_PIN.computeIfAbsent(key, JoinCode::hash);
  }

  private static String hash(PublicKey key) {
    char[] password = Base64.getEncoder().encodeToString(key.getEncoded()).toCharArray();
    byte[] salt = "overlook".getBytes(StandardCharsets.US_ASCII);
    try {
      long bits = 0;
      for (byte next :
          SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
              .generateSecret(new PBEKeySpec(password, salt, PIN_ROUNDS, 5 * PIN_LENGTH))
              .getEncoded()) {
        bits = bits << 8 | Byte.toUnsignedLong(next);
      }
      return toBase32(bits, PIN_LENGTH);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("This Java lacks PBKDF2", e);
    }
  }

  private static String toBase32(long bits, int length) {
    StringBuilder text = new StringBuilder();
    for (int i = length - 1; i >= 0; i--) {
      text.append(ALPHABET.charAt((int) (bits >>> (5 * i)) & 31));
    }
    return text.toString();
  }
}
