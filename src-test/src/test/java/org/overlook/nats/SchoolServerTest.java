package org.overlook.nats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.overlook.nats.NatsStudent.SOON;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.classroom.NatsServer;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.doctor.ConnectionCheck;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.NatsServers;
import org.overlook.network.trust.JoinCode;

/**
 * The configuration in docs/admin/networks.md, and what people are told when a server is not right.
 */
@Timeout(200)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs nats-server and openssl.")
@Tag("long")
class SchoolServerTest {
  private static final String TRUST = "javax.net.ssl.trustStore";
  private static final JoinCode CODE = JoinCode.parse("K7QF-2M9X-HT4B");

  @TempDir private Path folder;

  @AfterEach
  void trustAsUsual() {
    System.clearProperty(TRUST);
    System.clearProperty(TRUST + "Password");
  }

  @Test
  void theAdministratorsConfigurationCarriesAClassAndRefusesAllElse() throws Exception {
    try (NatsServer server = documented("IP:127.0.0.1")) {
      String place = "@127.0.0.1:" + server.port();
      NatsServers via = NatsServers.parse("tls://0123abcd" + place);
      assertThat(failureOf(via)).contains("not trusted");
      trustTheCertificate();

      try (InstructorStation instructor = InstructorStation.open(NatsStudent.TERRAIN, via);
          NatsStudent ada = new NatsStudent(instructor.link(), "Ada")) {
        NatsStudent.show(instructor, 5);
        SOON.until(() -> ada.sees(5));
        assertThat(diagnose(instructor.link())).containsExactly("OK", "OK", "OK", "OK", "SKIPPED");
      }

      assertThat(failureOf(via)).startsWith("No class with that code");
      assertThat(diagnose(new JoinLink(via, CODE)))
          .containsExactly("OK", "OK", "OK", "FAILED", "SKIPPED");
      NatsServers wrongToken = NatsServers.parse("tls://guess" + place);
      assertThat(failureOf(wrongToken)).startsWith("The token was refused");
      assertThat(diagnose(new JoinLink(wrongToken, CODE)))
          .containsExactly("OK", "OK", "FAILED", "SKIPPED", "SKIPPED");
      assertThat(failureOf(NatsServers.parse("nats://0123abcd" + place))).contains("tls://");
    }
  }

  @Test
  void aTrustedCertificateForAnotherNameIsRefused() throws Exception {
    try (NatsServer server = documented("DNS:other.example.org")) {
      trustTheCertificate();

      assertThat(failureOf(NatsServers.parse("tls://0123abcd@127.0.0.1:" + server.port())))
          .contains("another name");
    }
  }

  @Test
  void aServerThatIsTooStrictOrHasStoppedIsNamed() throws IOException {
    NatsServers via;
    try (NatsServer server = new NatsServer(folder, "max_payload: 8KB")) {
      via = server.via();
      assertThatThrownBy(() -> InstructorStation.open(NatsStudent.TERRAIN, via))
          .isInstanceOf(IOException.class)
          .hasMessageContaining("max_payload");
    }

    assertThat(failureOf(via)).startsWith("Could not connect to the NATS server at 127.0.0.1");
  }

  @Test
  void aClassCarriesOnWhenAWrongTokenIsPutRight() throws IOException {
    String right = "authorization { token: chalk }";
    try (NatsServer server = new NatsServer(folder, right);
        InstructorStation instructor =
            InstructorStation.open(
                NatsStudent.TERRAIN, NatsServers.parse("nats://chalk@127.0.0.1:" + server.port()));
        NatsStudent ada = new NatsStudent(instructor.link(), "Ada")) {
      NatsStudent.show(instructor, 1);
      SOON.until(() -> ada.sees(1));

      server.reload("authorization { token: slate }");
      // Each is thrown out and then refused, after which the NATS client gives up.
      server.await("authentication error", 4);
      assertThat(instructor.isCutOff()).isTrue();
      ada.say("meanwhile");
      server.reload(right);

      SOON.until(() -> ada.read().equals(List.of("meanwhile")));
      for (int east : List.of(2, 3)) { // The second comes by the broadcast alone.
        NatsStudent.show(instructor, east);
        SOON.until(() -> ada.sees(east));
      }
    }
  }

  @Test
  void aTrustStoreThatCannotBeReadIsNotBlamedOnTheNetwork() throws Exception {
    try (NatsServer server = documented("IP:127.0.0.1")) {
      System.setProperty(TRUST, folder.resolve("fullchain.pem").toString());

      assertThat(failureOf(NatsServers.parse("tls://0123abcd@127.0.0.1:" + server.port())))
          .contains("not trusted");
    }
  }

  private static String failureOf(NatsServers via) {
    try (NatsStudent natsStudent = new NatsStudent(new JoinLink(via, CODE), "Ada")) {
      return natsStudent.awaitFailure();
    }
  }

  private static List<String> diagnose(JoinLink link) {
    List<String> results = new ArrayList<>();
    ConnectionCheck.run(
        link.toString(), "", checkResult -> results.add(checkResult.result().name()));
    return results;
  }

  /** As it is printed, but on loopback and with the blanks filled in. */
  private NatsServer documented(String name) throws IOException, InterruptedException {
    String command =
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=school -addext subjectAltName="
            + name;
    assertThat(new ProcessBuilder(command.split(" ")).directory(folder.toFile()).start().waitFor())
        .isZero();
    String page =
        Files.readString(
            Path.of(System.getProperty("overlook.root"), "docs", "admin", "networks.md"));
    return new NatsServer(
        folder,
        page.substring(page.indexOf("## When students cannot reach"))
            .split("```", -1)[1]
            .replaceFirst("listen: .*", "")
            .replace("/etc/nats", folder.toString())
            .replace("PUT-YOUR-TOKEN-HERE", "0123abcd"));
  }

  /** By the steps in the manual. */
  private void trustTheCertificate() throws IOException, InterruptedException {
    Path java = Path.of(System.getProperty("java.home"));
    Path file = Files.copy(java.resolve("lib/security/cacerts"), folder.resolve("cacerts"));
    var keytool = new ProcessBuilder(java.resolve("bin/keytool").toString());
    keytool
        .command()
        .addAll(
            List.of(
                "-importcert -noprompt -file fullchain.pem -keystore cacerts -storepass changeit"
                    .split(" ")));
    assertThat(keytool.directory(folder.toFile()).start().waitFor()).isZero();
    System.setProperty(TRUST, file.toString());
    System.setProperty(TRUST + "Password", "changeit");
  }
}
