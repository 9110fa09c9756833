package org.overlook.terrain.download;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.ProviderException;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/**
 * Trusts the certificate authorities that the operating system trusts, and Java's own. A school's
 * web filter signs every site with an authority that only the system knows. Java's list is still
 * needed, since Windows fetches public authorities only when it first meets them, and Java cannot
 * read those of macOS.
 */
final class SystemTrust {
  private static final Logger LOG = Logger.getLogger(SystemTrust.class.getName());

  /** Where Debian, Red Hat and SUSE keep their authorities. */
  private static final List<String> LINUX_BUNDLES =
      List.of(
          "/etc/ssl/certs/ca-certificates.crt",
          "/etc/pki/tls/certs/ca-bundle.crt",
          "/etc/ssl/ca-bundle.pem");

  private SystemTrust() {}

  /**
   * @param bundle a file of more authorities, in PEM
   */
  static SSLContext tls(Optional<Path> bundle) throws IOException, GeneralSecurityException {
    List<Certificate> authorities = new ArrayList<>(javaAuthorities());
    try {
      authorities.addAll(systemAuthorities());
    } catch (IOException | GeneralSecurityException | ProviderException unreadable) {
      LOG.log(Level.WARNING, "Cannot read the system's certificates", unreadable);
    }
    if (bundle.isPresent() && Files.isRegularFile(bundle.get())) {
      authorities.addAll(read(bundle.get()));
    }
    KeyStore all = KeyStore.getInstance(KeyStore.getDefaultType());
    all.load(null, null);
    for (Certificate authority : authorities) {
      all.setCertificateEntry(Integer.toString(all.size()), authority);
    }
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, trusting(all).getTrustManagers(), null);
    return context;
  }

  private static Collection<? extends Certificate> systemAuthorities()
      throws IOException, GeneralSecurityException {
    if (SystemUtils.IS_OS_WINDOWS || SystemUtils.IS_OS_MAC) {
      KeyStore system =
          KeyStore.getInstance(SystemUtils.IS_OS_MAC ? "KeychainStore" : "Windows-ROOT");
      system.load(null, null);
      // Not the certificates of the person's own keys, which a keychain also holds.
      List<Certificate> trusted = new ArrayList<>();
      for (String alias : Collections.list(system.aliases())) {
        if (system.isCertificateEntry(alias)) {
          trusted.add(system.getCertificate(alias));
        }
      }
      return trusted;
    }
    Optional<Path> bundle = LINUX_BUNDLES.stream().map(Path::of).filter(Files::exists).findFirst();
    return bundle.isPresent() ? read(bundle.get()) : List.of();
  }

  private static Collection<? extends Certificate> read(Path bundle)
      throws IOException, GeneralSecurityException {
    try (InputStream in = Files.newInputStream(bundle)) {
      return CertificateFactory.getInstance("X.509").generateCertificates(in);
    }
  }

  private static List<? extends Certificate> javaAuthorities() throws GeneralSecurityException {
    return List.of(((X509TrustManager) trusting(null).getTrustManagers()[0]).getAcceptedIssuers());
  }

  /** No store stands for Java's own. */
  private static TrustManagerFactory trusting(@Nullable KeyStore store)
      throws GeneralSecurityException {
    TrustManagerFactory factory =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    factory.init(store);
    return factory;
  }
}
