package org.overlook.web;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.overlook.core.storage.Settings;
import org.overlook.web.transport.SchoolCertificate;

/**
 * How a class serves browsers. The components' names are stored, so they never change.
 *
 * @param certificate the path of a PEM certificate chain for HTTPS, or empty for HTTP
 * @param key the path of its PEM private key
 * @param name this computer's name in the address, or empty for the certificate's first, or else
 *     the class's own address
 */
public record BrowserOptions(String certificate, String key, String name) {
  public static final BrowserOptions PLAIN = new BrowserOptions("", "", "");

  /** The options for a class that is led from the window. */
  public static BrowserOptions from(Settings settings) {
    return new BrowserOptions(
        settings.text("web.certificate").strip(),
        settings.text("web.key").strip(),
        settings.text("web.name").strip());
  }

  /** Throws, with what to mend, unless browsers can be served with these options. */
  public void check() throws IOException {
    readCertificate();
  }

  Optional<SchoolCertificate> readCertificate() throws IOException {
    if (!name.matches("[A-Za-z0-9.-]{0,253}")) {
      throw new IOException(
          name + " is not a computer's name. Give one like lab1.school.example, with no port.");
    } else if (certificate.isEmpty() != key.isEmpty()) {
      throw new IOException("HTTPS needs both a certificate and its private key. Give both files.");
    }
    return certificate.isEmpty()
        ? Optional.empty()
        : Optional.of(SchoolCertificate.read(Path.of(certificate), Path.of(key)));
  }
}
