package org.overlook.following;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.following.HeadlessProcess;
import org.overlook.lab.measure.DelayingProxy;
import org.overlook.lab.measure.RecordedTrack;
import org.overlook.lab.measure.RecordedTrack.Fix;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Link;
import org.overlook.network.trust.JoinCode;

/** Real processes on loopback. How closely they follow is for the benchmark to say. */
@Timeout(180)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It stops processes with signals.")
class HeadlessClassTest {
  private static final ConditionFactory SOON = await().atMost(Duration.ofSeconds(60));
  private static final double ONE_FRAME_METRES = 4.47;

  @TempDir private Path folder;

  @Test
  @Tag("long")
  void aClassOutlastsACutAndAStoppedStudentAndEndsTogether() throws Exception {
    try (HeadlessProcess host = HeadlessProcess.host(folder, "--fly", "wander")) {
      JoinLink link = JoinLink.parse(host.readLine(), "");
      try (DelayingProxy proxy = new DelayingProxy(link.port(), Link.LAN, 1);
          HeadlessProcess ada = HeadlessProcess.student(folder, link, "Ada", "--json");
          HeadlessProcess bo = HeadlessProcess.student(folder, proxy.via(link), "Bo", "--json")) {
        awaitInStep(host, ada);
        awaitInStep(host, bo);

        signal("STOP", ada);
        int framesAtStop = host.track().fixes().size();
        proxy.cut();
        SOON.until(() -> host.errors().contains("Ada is lagging."));
        SOON.until(() -> host.track().fixes().size() >= framesAtStop + 300);
        awaitInStep(host, bo);
        signal("CONT", ada);
        awaitInStep(host, ada);
        signal("STOP", bo);
        SOON.until(() -> host.errors().contains("Bo is lagging."));
        signal("TERM", host);
        host.exitStatus();
        signal("CONT", bo);

        assertThat(List.of(ada.exitStatus(), bo.exitStatus())).containsOnly(0);
        JsonNode stopped = new ObjectMapper().readTree(ada.readLine());
        assertThat(stopped.get("reconnects").asInt()).isZero();
        assertThat(stopped.get("statesReceived").asInt())
            .as("states made during the stop were dropped, not queued")
            .isBetween(1, framesSince(ada.track().fixes().get(0), host) - 200);
        assertThat(new ObjectMapper().readTree(bo.readLine()).get("reconnects").asInt()).isOne();
        assertThat(ada.errors()).endsWith("The instructor has ended the class.\n");
      }
    }
  }

  @Test
  void mistakesAreExplainedInOneLineAndAHostAtRestSendsOneState() throws Exception {
    JoinLink link;
    try (HeadlessProcess host = HeadlessProcess.host(folder, "--port", "0")) {
      String firstLine = host.readLine();
      assertThat(firstLine).matches("overlook://127\\.0\\.0\\.1:\\d+/\\w{4}-\\w{4}-\\w{4}");
      link = JoinLink.parse(firstLine, "");
      JoinLink wrong = new JoinLink(link.host(), link.port(), JoinCode.parse("0000-0000-0000"));

      assertRefused(HeadlessProcess.student(folder, wrong, "Cy"), "The join code is wrong");
      assertRefused(HeadlessProcess.host(folder, "--port", "" + link.port()), "is already in use");

      try (HeadlessProcess ada =
          HeadlessProcess.student(folder, link, "Ada", "--json", "--seconds", "2")) {
        assertThat(ada.exitStatus()).isZero();
        assertThat(ada.readLine())
            .matches(
                "\\{\"statesReceived\":1,\"bytesReceived\":\\d{5,},\"reconnects\":0,\"depth\":1,.*}");
        assertThat(ada.track().fixes()).isNotEmpty().hasSizeLessThanOrEqualTo(61);
        Fix resting = host.track().fixes().get(0);
        assertThat(ada.track().fixes()).allMatch(each -> metresApart(each, resting) < 0.05);
      }
    }
    assertRefused(HeadlessProcess.student(folder, link, "Ada"), "no class is running");
  }

  private static void assertRefused(HeadlessProcess headlessProcess, String cause)
      throws Exception {
    try (headlessProcess) {
      assertThat(headlessProcess.exitStatus()).isOne();
      assertThat(headlessProcess.errors()).contains(cause).hasLineCount(1);
      assertThat(headlessProcess.readLine()).isEmpty();
    }
  }

  /** Waits for the student to draw, from now on, a frame within one frame of the instructor's. */
  private static void awaitInStep(HeadlessProcess host, HeadlessProcess student) {
    long since = System.currentTimeMillis();
    SOON.until(
        () -> {
          RecordedTrack led = host.track();
          return student.track().fixes().stream()
              .filter(fix -> fix.millis() > since && led.covers(fix.millis()))
              .anyMatch(fix -> metresApart(fix, led.at(fix.millis())) < ONE_FRAME_METRES);
        });
  }

  private static int framesSince(Fix first, HeadlessProcess host) throws IOException {
    return (int) host.track().fixes().stream().filter(it -> it.millis() > first.millis()).count();
  }

  private static double metresApart(Fix one, Fix other) {
    return one.position().minus(other.position()).length();
  }

  private static void signal(String name, HeadlessProcess headlessProcess)
      throws IOException, InterruptedException {
    String command = "kill -" + name + " " + headlessProcess.pid();
    assertThat(new ProcessBuilder("sh", "-c", command).start().waitFor()).isZero();
  }
}
