package org.overlook.core.classroom.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.doctor.CheckResult.Result;
import org.overlook.core.classroom.doctor.CheckResult.Step;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.network.trust.JoinCode;

/** Against a real class on loopback. Names and routes that fail are tried in namespaces. */
class ConnectionCheckTest {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  private static InstructorStation instructor;

  @BeforeAll
  static void open() throws IOException {
    instructor =
        InstructorStation.open(
            BundledTerrain.JACKSBORO_FAULT.load(), Optional.of(LOOPBACK), OptionalInt.of(0));
  }

  @AfterAll
  static void close() {
    instructor.close();
  }

  @Test
  void theRightLinkPassesEveryStepAndTakesNoSeat() {
    assertThat(make(instructor.link().toString(), ""))
        .extracting(CheckResult::result)
        .containsExactly(Result.OK, Result.OK, Result.OK, Result.OK, Result.SKIPPED);
    assertThat(instructor.roster()).isEmpty();
  }

  @Test
  void aSlipInEitherPartOfTheCodeOrNoCodeFailsOnlyTheCode() {
    String address = instructor.link().address();
    JoinCode code = instructor.link().code();

    assertFails(make(address, slip(code.pin()) + code.secret()), Step.CODE, "code is wrong");
    assertFails(make(address, code.pin() + slip(code.secret())), Step.CODE, "last four");
    assertFails(make(address, "K7QF"), Step.CODE, "this one has 4");
    assertFails(make(address, ""), Step.CODE, "address and its code");
  }

  @Test
  void thePageAddressOfAClassWithoutAPageFailsOnlyTheBrowser() {
    String page = "http://" + instructor.link().address() + "/?trace#" + instructor.link().code();

    assertFails(make(page, ""), Step.BROWSER, "no page for browsers");
  }

  @Test
  void aLockedClassSaysSo() {
    instructor.admissionControl().setLocked(true);
    List<CheckResult> results = make(instructor.link().toString(), "");
    instructor.admissionControl().setLocked(false);

    assertFails(results, Step.CODE, "locked");
  }

  @Test
  void aPortWhereNothingListensIsToldFromOneWithAnotherProgram() throws IOException {
    String code = instructor.link().code().toString();
    String address;
    try (ServerSocket other = new ServerSocket(0, 5, LOOPBACK)) {
      address = "127.0.0.1:" + other.getLocalPort();
      new Thread(() -> greetAsMail(other)).start();
      assertFails(make(address, code), Step.PORT, "does not answer as a class");
    }
    assertFails(make(address, code), Step.PORT, "Nothing listens");
  }

  @Test
  void whatIsNoLinkFailsAtOnce() {
    assertFails(make("what? link!?", ""), Step.NAME, "not a class's link");
  }

  private static void assertFails(List<CheckResult> results, Step step, String words) {
    int at = step.ordinal();
    assertThat(results)
        .extracting(CheckResult::step)
        .containsExactly(Step.NAME, Step.ROUTE, Step.PORT, Step.CODE, Step.BROWSER);
    assertThat(results.subList(0, at)).allMatch(it -> it.result() == Result.OK);
    assertThat(results.get(at).result()).isEqualTo(Result.FAILED);
    assertThat(results.get(at).text()).contains(words);
    assertThat(results.stream().skip(at + 1L)).allMatch(it -> it.result() == Result.SKIPPED);
  }

  private static String slip(String part) {
    return (part.startsWith("A") ? "B" : "A") + part.substring(1);
  }

  private static List<CheckResult> make(String link, String code) {
    List<CheckResult> results = new ArrayList<>();
    ConnectionCheck.run(link, code, results::add);
    return results;
  }

  private static void greetAsMail(ServerSocket server) {
    for (int i = 0; i < 2; i++) {
      try (Socket caller = server.accept()) {
        caller.getOutputStream().write("220 mail ready\r\n".getBytes(UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
