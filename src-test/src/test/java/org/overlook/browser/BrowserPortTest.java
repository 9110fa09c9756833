package org.overlook.browser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.overlook.browser.HostedClass.patiently;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.following.HeadlessProcess;
import org.overlook.bench.web.BrowserClient;
import org.overlook.bench.web.Chromium;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.StudentStation;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.RosterEntry.Presence;
import org.overlook.web.BrowserGateway;
import org.overlook.web.BrowserOptions;

/** Browsers and desktop students on one port, with and without a school's certificate. */
class BrowserPortTest {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  @TempDir Path folder;

  @Test
  void nothingAnswersHttpUntilBrowsersAreAllowed() throws IOException {
    try (InstructorStation instructor =
        InstructorStation.open(
            HeadlessProcess.TERRAIN.load(), Optional.of(LOOPBACK), OptionalInt.of(0))) {
      assertThat(getPlainly(instructor.link())).doesNotContain("HTTP");

      BrowserGateway.open(instructor, BrowserOptions.PLAIN);

      assertThat(getPlainly(instructor.link())).startsWith("HTTP/1.1 200").contains("</html>");
    }
  }

  @Test
  void withACertificateOnePortServesHttpsAndATreeOfDesktopStudents() throws Exception {
    BrowserOptions options = certificate("school", "ec", "-pkeyopt", "ec_paramgen_curve:P-256");
    try (HostedClass hosted = HostedClass.open(folder, options, OptionalInt.of(1))) {
      JoinLink link = hosted.instructor.link();
      String origin = "https://class.test:" + link.port();
      Socket tls =
          trusting(options)
              .getSocketFactory()
              .createSocket(new Socket(LOOPBACK, link.port()), "class.test", link.port(), true);

      new BrowserClient(hosted.address(), tls).join("Browser", "").awaitSeat();
      try (StudentStation first = StudentStation.join(link, "First");
          StudentStation second = StudentStation.join(link, "Second")) {
        // The fan-out is one, so one of them must relay for the other.
        patiently().until(() -> first.traffic().depth() * second.traffic().depth() == 2);
      }

      hosted.awaitRoster("Browser", Presence.FOLLOWING);
      assertThat(hosted.address()).isEqualTo(origin + "/#" + link.code());
      assertThat(getPlainly(link)).startsWith("HTTP/1.1 307").contains("location: " + origin + "/");
      assertThatThrownBy(() -> new BrowserClient("http://" + link.address() + "/"))
          .hasMessageContaining("403");
    }
  }

  @Test
  void aCertificateThatCannotBeUsedIsRefusedWithTheReason() throws Exception {
    BrowserOptions one = certificate("one", "ec", "-pkeyopt", "ec_paramgen_curve:P-256");
    BrowserOptions other = certificate("other", "ec", "-pkeyopt", "ec_paramgen_curve:P-256");

    assertThatThrownBy(new BrowserOptions(one.certificate(), other.key(), "")::check)
        .hasMessageContaining("belong together");
    assertThatThrownBy(new BrowserOptions(one.key(), one.key(), "")::check)
        .hasMessageContaining("holds no certificate");
    assertThatThrownBy(new BrowserOptions(one.certificate(), one.certificate(), "")::check)
        .hasMessageContaining("holds no private key");
    assertThatThrownBy(new BrowserOptions(one.certificate(), one.key() + ".gone", "")::check)
        .hasMessageContaining("cannot be read");
    assertThatThrownBy(new BrowserOptions(one.certificate(), "", "")::check)
        .hasMessageContaining("both");
  }

  @Test
  @Tag("long")
  void chromiumGetsASecureContextAlsoFromAResumedClass() throws Exception {
    BrowserOptions options = certificate("school", "rsa:2048");
    try (HostedClass hosted = HostedClass.open(folder, options, OptionalInt.empty());
        Chromium chromium = new Chromium(Chromium.Graphics.NONE)) {
      hosted.interrupt();
      try (HostedClass resumed = hosted.resume()) {
        Page page = chromium.device(new Browser.NewContextOptions().setIgnoreHTTPSErrors(true));

        Chromium.join(page, resumed.address().replace("https:", "http:"), "Ana");

        assertThat(page.evaluate("isSecureContext")).isEqualTo(true);
        assertThat(chromium.errors()).isEmpty();
      }
    }
  }

  @Test
  @Tag("long")
  void theCommandPrintsTheAddressAndRefusesNats() throws IOException, InterruptedException {
    try (HeadlessProcess host = HeadlessProcess.host(folder, "--web", "--port", "0");
        HeadlessProcess nats =
            HeadlessProcess.host(folder, "--web", "--via", "nats://127.0.0.1:1")) {
      JoinLink link = JoinLink.parse(host.readLine(), "");
      String address = host.readLine();

      assertThat(address).isEqualTo("http://127.0.0.1:" + link.port() + "/#" + link.code());
      BrowserClient.seated(address, "Ana").close();
      assertThat(nats.exitStatus()).isEqualTo(2);
      assertThat(nats.errors()).contains("Browsers cannot join a class that runs through NATS");
    }
  }

  private static String getPlainly(JoinLink link) throws IOException {
    try (Socket socket = new Socket(LOOPBACK, link.port())) {
      socket.setSoTimeout(30_000);
      socket
          .getOutputStream()
          .write("GET / HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n".getBytes(ISO_8859_1));
      return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
    }
  }

  private BrowserOptions certificate(String name, String... keyOptions)
      throws IOException, InterruptedException {
    String certificate = folder.resolve(name + ".pem").toString();
    String key = folder.resolve(name + ".key").toString();
    List<String> command = new ArrayList<>(List.of("openssl", "req", "-x509", "-nodes", "-newkey"));
    command.addAll(List.of(keyOptions));
    command.addAll(List.of("-subj", "/CN=School", "-out", certificate, "-keyout", key));
    command.addAll(List.of("-addext", "subjectAltName=DNS:*.school.test,DNS:class.test"));
    Process openssl = new ProcessBuilder(command).redirectErrorStream(true).start();
    String said = new String(openssl.getInputStream().readAllBytes(), ISO_8859_1);
    assertThat(openssl.waitFor()).as(said).isZero();
    return new BrowserOptions(certificate, key, "");
  }

  private static SSLContext trusting(BrowserOptions options)
      throws IOException, GeneralSecurityException {
    KeyStore trusted = KeyStore.getInstance("JKS");
    trusted.load(null, null);
    try (InputStream pem = Files.newInputStream(Path.of(options.certificate()))) {
      trusted.setCertificateEntry(
          "school", CertificateFactory.getInstance("X.509").generateCertificate(pem));
    }
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(trusted);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, trust.getTrustManagers(), null);
    return context;
  }
}
