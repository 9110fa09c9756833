package org.overlook.web.transport;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;

/** A certificate that a school's browsers trust, with its key, ready to serve HTTPS. */
public final class SchoolCertificate {
  private static final int MOST_FILE_BYTES = 1 << 20;

  /** The tag of a DNS name among a certificate's alternative names. */
  private static final Integer DNS_NAME = 2;

  private final SslContext tls;
  private final Optional<String> hostName;

  private SchoolCertificate(SslContext tls, Optional<String> hostName) {
    this.tls = tls;
    this.hostName = hostName;
  }

  /** Reads two PEM files, which may be the same one. The error says what to mend. */
  public static SchoolCertificate read(Path certificateFile, Path keyFile) throws IOException {
    try {
      List<X509Certificate> chain = chain(certificateFile);
      X509Certificate own = chain.get(0);
      Instant end = own.getNotAfter().toInstant();
      if (end.isBefore(Instant.now())) {
        throw new IOException(
            "The certificate in %s expired on %s, so browsers would refuse it. Ask for a new one."
                .formatted(certificateFile, end.atOffset(ZoneOffset.UTC).toLocalDate()));
      }
      PrivateKey key = key(keyFile, own);
      return new SchoolCertificate(
          SslContextBuilder.forServer(key, chain)
              .sslProvider(SslProvider.JDK)
              .protocols("TLSv1.3", "TLSv1.2")
              .build(),
          hostName(own));
    } catch (GeneralSecurityException mismatch) {
      throw new IOException(
          "%s is not the RSA or EC key of the first certificate in %s. Give the two files that belong together."
              .formatted(keyFile, certificateFile),
          mismatch);
    }
  }

  /** The first name in the certificate that is not a wildcard. */
  public Optional<String> hostName() {
    return hostName;
  }

  ChannelHandler newHandler(Channel channel) {
    return tls.newHandler(channel.alloc());
  }

  private static List<X509Certificate> chain(Path file) throws IOException, CertificateException {
    List<X509Certificate> chain = new ArrayList<>();
    for (Object part : parts(file)) {
      if (part instanceof X509CertificateHolder holder) {
        chain.add(new JcaX509CertificateConverter().getCertificate(holder));
      }
    }
    if (chain.isEmpty()) {
      throw new IOException(
          file + " holds no certificate. Give a PEM file, with the line BEGIN CERTIFICATE.");
    }
    return chain;
  }

  private static PrivateKey key(Path file, X509Certificate certificate)
      throws IOException, GeneralSecurityException {
    for (Object part : parts(file)) {
      Object key = part instanceof PEMKeyPair pair ? pair.getPrivateKeyInfo() : part;
      if (key instanceof PrivateKeyInfo info) {
        PrivateKey found =
            KeyFactory.getInstance(certificate.getPublicKey().getAlgorithm())
                .generatePrivate(new PKCS8EncodedKeySpec(info.getEncoded()));
        checkPair(found, certificate);
        return found;
      }
    }
    throw new IOException(
        file + " holds no private key that can be read. Give a PEM file with no password.");
  }

  private static void checkPair(PrivateKey key, X509Certificate certificate)
      throws GeneralSecurityException {
    Signature signature =
        Signature.getInstance(
            key.getAlgorithm().equals("EC") ? "SHA256withECDSA" : "SHA256withRSA");
    signature.initSign(key);
    byte[] signed = signature.sign();
    signature.initVerify(certificate.getPublicKey());
    if (!signature.verify(signed)) {
      throw new CertificateException("The key is another certificate's");
    }
  }

  private static Optional<String> hostName(X509Certificate certificate)
      throws CertificateException {
    Collection<List<?>> names = certificate.getSubjectAlternativeNames();
    return Optional.ofNullable(names).stream()
        .flatMap(Collection::stream)
        .filter(name -> DNS_NAME.equals(name.get(0)))
        .map(name -> String.valueOf(name.get(1)))
        .filter(name -> name.matches("[A-Za-z0-9.-]+"))
        .findFirst();
  }

  private static List<Object> parts(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file);
        PEMParser parser =
            new PEMParser(
                new StringReader(new String(in.readNBytes(MOST_FILE_BYTES), ISO_8859_1)))) {
      List<Object> parts = new ArrayList<>();
      for (Object part = parser.readObject(); part != null; part = parser.readObject()) {
        parts.add(part);
      }
      return parts;
    } catch (IOException | IllegalArgumentException | IllegalStateException unreadable) {
      throw new IOException(
          file + " cannot be read. Check that it is there, and is a PEM file.", unreadable);
    }
  }
}
