package org.overlook.terrain.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server on loopback plays a school's filter, which signs with an authority of its own. */
class SystemTrustTest {
  private static final String PASSWORD = "filter";
  @TempDir private Path folder;

  @Test
  void aSiteIsTrustedOnlyOnceItsAuthorityIs() throws Exception {
    KeyStore keys = filtersKey();
    Path authority =
        Files.writeString(
            folder.resolve("school.pem"),
            "-----BEGIN CERTIFICATE-----\n"
                + Base64.getMimeEncoder().encodeToString(keys.getCertificate("filter").getEncoded())
                + "\n-----END CERTIFICATE-----\n");
    HttpsServer server = serve(keys);
    try {
      URI address = URI.create("https://127.0.0.1:" + server.getAddress().getPort() + "/");

      assertThatExceptionOfType(DownloadException.class)
          .isThrownBy(() -> fetcher(Optional.empty()).bytes(address, () -> {}))
          .withMessageContaining("could not be reached securely");
      assertThat(fetcher(Optional.of(authority)).bytes(address, () -> {})).containsExactly(7);
    } finally {
      server.stop(0);
    }
  }

  private static HttpFetcher fetcher(Optional<Path> authorities) {
    URI unused = URI.create("http://127.0.0.1/");
    return new HttpFetcher(
        new ServiceSettings(
            unused,
            unused,
            true,
            ProxySelector.getDefault(),
            authorities,
            Duration.ofSeconds(60),
            Duration.ZERO));
  }

  private KeyStore filtersKey() throws Exception {
    Path store = folder.resolve("filter.p12");
    Process keytool =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/keytool",
                "-genkeypair",
                "-alias",
                "filter",
                "-keyalg",
                "EC",
                "-dname",
                "CN=School filter",
                "-ext",
                "san=ip:127.0.0.1",
                "-keystore",
                store.toString(),
                "-storepass",
                PASSWORD)
            .start();
    assertThat(keytool.waitFor()).isZero();
    return KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray());
  }

  private static HttpsServer serve(KeyStore keys) throws Exception {
    KeyManagerFactory managers = KeyManagerFactory.getInstance("PKIX");
    managers.init(keys, PASSWORD.toCharArray());
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(managers.getKeyManagers(), null, null);
    HttpsServer server = HttpsServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.setHttpsConfigurator(new HttpsConfigurator(tls));
    server.createContext(
        "/",
        exchange -> {
          exchange.sendResponseHeaders(200, 1);
          exchange.getResponseBody().write(7);
          exchange.close();
        });
    server.start();
    return server;
  }
}
