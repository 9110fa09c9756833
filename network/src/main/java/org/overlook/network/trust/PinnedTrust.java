package org.overlook.network.trust;

import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.HexFormat;
import java.util.function.Predicate;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** Trusts one key, and no certificate authority. */
public final class PinnedTrust implements X509TrustManager {
  private final Predicate<PublicKey> pin;
  private volatile @Nullable PublicKey matched;

  private PinnedTrust(Predicate<PublicKey> pin) {
    this.pin = pin;
  }

  /** A student's TLS. A handshake with any other key fails with a {@link CertificateException}. */
  public static SSLContext tls(JoinCode code) {
    return trusting(code::pins);
  }

  /** The same for a relay, whose whole key the host has passed on. */
  public static SSLContext tls(String key) {
    return trusting(shown -> toHex(shown).equals(key));
  }

  /** A key's X.509 encoding, in hexadecimal. */
  public static String toHex(PublicKey key) {
    return HexFormat.of().formatHex(key.getEncoded());
  }

  private static SSLContext trusting(Predicate<PublicKey> pin) {
    try {
      SSLContext context = SSLContext.getInstance("TLSv1.3");
      context.init(null, new TrustManager[] {new PinnedTrust(pin)}, null);
      return context;
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("This Java lacks TLS 1.3", e);
    }
  }

  @Override
  public void checkServerTrusted(X509Certificate[] chain, String authType)
      throws CertificateException {
    PublicKey key = chain[0].getPublicKey();
    if (!key.equals(matched) && !pin.test(key)) {
      throw new CertificateException("The key is not the one that was pinned");
    }
    matched = key;
  }

  @Override
  public void checkClientTrusted(X509Certificate[] chain, String authType)
      throws CertificateException {
    throw new CertificateException("Students have no certificates");
  }

  @Override
  public X509Certificate[] getAcceptedIssuers() {
    return new X509Certificate[0];
  }
}
