package org.overlook.bench.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.overlook.bench.classroom.Ticker;
import org.overlook.bench.following.HeadlessProcess;
import org.overlook.core.world.flight.Pose;
import org.overlook.lab.measure.FollowingStats;
import org.overlook.lab.measure.RecordedTrack;
import org.overlook.network.session.JoinLink;

/**
 * Measures a real host with a crowd of browsers in its class. The baseline is the same host and the
 * same desktop student, before the browsers come.
 *
 * @param browsers how many are still connected at the end
 * @param allAcknowledgedSeconds the run fails if any answer is not acknowledged within a minute
 * @param marked how many browsers have the right answer in the marks that the host writes at the
 *     end
 * @param desktopWhileJoining the desktop student's figures while the crowd joins
 */
record BrowserLoadRun(
    boolean meetsTargets,
    int browsers,
    double joinSeconds,
    double allAcknowledgedSeconds,
    int marked,
    double fewestTracksASecond,
    double kilobitsEach,
    FollowingStats desktopWhileJoining,
    Stretch without,
    Stretch with)
    implements WebBenchPart.Figures {
  private static final int BROWSERS = 200;
  private static final double MOST_MEGABYTES = 1000;

  /** A track reaches a second ahead, so a page that had fewer than this each second could stall. */
  private static final double FEWEST_TRACKS = 2;

  private static final Duration SETTLING = Duration.ofSeconds(5);

  /** The host and the desktop student over one measurement. The memory is the peak so far. */
  record Stretch(FollowingStats desktop, double hostCores, double hostResidentMegabytes) {}

  /** A moment in the run, on the traces' clock, and the processor time that the host had used. */
  private record Moment(long epochMillis, Duration hostTime) {}

  private record Processes(HeadlessProcess host, HeadlessProcess desktop) {
    ProcessHandle hostHandle() {
      return ProcessHandle.of(host.pid()).orElseThrow();
    }

    Moment now() {
      return new Moment(
          System.currentTimeMillis(), hostHandle().info().totalCpuDuration().orElseThrow());
    }

    Stretch since(Moment start) throws IOException {
      Moment end = now();
      RecordedTrack drawn = new RecordedTrack();
      desktop.track().fixes().stream()
          .filter(fix -> fix.millis() >= start.epochMillis() && fix.millis() < end.epochMillis())
          .forEach(
              fix -> drawn.add(fix.millis(), new Pose(fix.position(), fix.headingDegrees(), 0, 0)));
      return new Stretch(
          FollowingStats.of(host.track(), drawn),
          end.hostTime().minus(start.hostTime()).toMillis() / 1e3 / secondsSince(start),
          peakResidentMegabytes());
    }

    /** Linux keeps the most memory that a process has ever held. */
    private double peakResidentMegabytes() throws IOException {
      return Files.readAllLines(Path.of("/proc/" + host.pid() + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM:"))
          .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1e6)
          .findAny()
          .orElseThrow();
    }
  }

  static BrowserLoadRun run(Duration length, Path folder) throws IOException, InterruptedException {
    Path marks = folder.resolve("marks.csv");
    try (HeadlessProcess host =
            HeadlessProcess.hostingAsShipped(
                "reading-the-land",
                folder,
                "--web",
                "--port",
                "0",
                "--fly",
                "wander",
                "--marks",
                marks.toString());
        HeadlessProcess desktop =
            HeadlessProcess.student(folder, JoinLink.parse(host.readLine(), ""), "Desktop")) {
      String address = host.readLine();
      while (desktop.track().fixes().isEmpty()) {
        if (ProcessHandle.of(desktop.pid()).isEmpty()) {
          throw new IOException("The desktop student failed: " + desktop.errors());
        }
        Ticker.sleep(Duration.ofMillis(500));
      }
      Ticker.sleep(SETTLING);
      return measure(new Processes(host, desktop), address, length, marks);
    }
  }

  private static BrowserLoadRun measure(
      Processes processes, String address, Duration length, Path marks)
      throws IOException, InterruptedException {
    Moment alone = processes.now();
    Ticker.sleep(length);
    Stretch without = processes.since(alone);

    Moment joining = processes.now();
    try (BrowserCrowd crowd = new BrowserCrowd(address, BROWSERS)) {
      double joinSeconds = secondsSince(joining);
      FollowingStats whileJoining = processes.since(joining).desktop();
      Ticker.sleep(SETTLING);

      Moment start = processes.now();
      long bytesBefore = crowd.bytesReceived();
      crowd.takeFewestTracks();
      crowd.answer("lowest-side", "The south-east");
      double answerSeconds = secondsSince(start);
      Ticker.until(() -> secondsSince(start) >= length.toSeconds(), length);
      double tracks = crowd.takeFewestTracks() / secondsSince(start);
      double kilobits =
          (crowd.bytesReceived() - bytesBefore) * 8 / 1e3 / secondsSince(start) / BROWSERS;
      Stretch with = processes.since(start);
      int connected = crowd.connected();

      processes.hostHandle().destroy();
      processes.host().exitStatus();
      int marked =
          (int)
              Files.readAllLines(marks).stream()
                  .filter(row -> row.matches("\"?Browser \\d+\"?,1,.*"))
                  .count();
      boolean met =
          connected == BROWSERS
              && marked == BROWSERS
              && tracks >= FEWEST_TRACKS
              && whileJoining.meetTargets()
              && with.desktop().meetTargets()
              && with.hostResidentMegabytes() < MOST_MEGABYTES;
      return new BrowserLoadRun(
          met,
          connected,
          joinSeconds,
          answerSeconds,
          marked,
          tracks,
          kilobits,
          whileJoining,
          without,
          with);
    }
  }

  private static double secondsSince(Moment start) {
    return (System.currentTimeMillis() - start.epochMillis()) / 1e3;
  }
}
