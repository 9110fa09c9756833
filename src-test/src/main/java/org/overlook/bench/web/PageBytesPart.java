package org.overlook.bench.web;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.overlook.bench.following.HeadlessProcess;
import org.overlook.core.classroom.StudentStation;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.JoinStatus;

/** What a new browser downloads, beside what a new desktop student does. */
final class PageBytesPart implements WebBenchPart {
  private static final long FIRST_GROUND_BYTES = 1_500_000;
  private static final long FULL_DETAIL_BYTES = 5_000_000;
  private static final double POLL_MILLIS = 100;

  private static final String WATCH =
      """
      performance.setResourceTimingBufferSize(100000);
      new MutationObserver(() => {
        if (document.querySelector(".land:is([data-ground=rough], [data-ground=sharp])")) {
          window.firstGroundMs ??= performance.now();
        }
      }).observe(document, {subtree: true, attributeFilter: ["data-ground"]});
      window.bytesBegunBy = (ms) => performance.getEntries()
        .filter((entry) => entry.transferSize > 0 && entry.startTime <= ms)
        .reduce((sum, entry) => sum + entry.transferSize, 0);
      """;

  record Download(String target, long firstGroundBytes, long fullDetailBytes, long desktopBytes) {}

  record ByteFigures(boolean meetsTargets, List<Download> downloads) implements Figures {}

  @Override
  public Figures run(Duration length, Path folder) throws IOException {
    List<String> targets =
        List.of(
            "mount-st-helens",
            "grand-canyon",
            PageFramesPart.terrainFile("mtsthelens_after.zip").toString(),
            PageFramesPart.terrainFile("N44W072.hgt").toString());
    List<Download> downloads = new ArrayList<>();
    try (Chromium chromium = new Chromium(Chromium.Graphics.SYSTEM)) {
      for (String target : targets) {
        downloads.add(measure(chromium, target, folder));
        chromium.closeDevices();
      }
    }
    return new ByteFigures(
        downloads.stream()
            .allMatch(
                it ->
                    it.firstGroundBytes() <= FIRST_GROUND_BYTES
                        && it.fullDetailBytes() <= FULL_DETAIL_BYTES),
        downloads);
  }

  private static Download measure(Chromium chromium, String target, Path folder)
      throws IOException {
    try (HeadlessProcess host = HeadlessProcess.hosting(target, folder, "--web", "--port", "0")) {
      JoinLink link = JoinLink.parse(host.readLine(), "");
      Page page = chromium.device(1366, 768);
      AtomicLong socketBytes = new AtomicLong();
      page.onWebSocket(
          socket ->
              socket.onFrameReceived(
                  frame -> socketBytes.addAndGet(requireNonNull(frame.binary()).length)));
      page.addInitScript(WATCH);
      Chromium.join(page, host.readLine(), "Page");
      // A lesson's look and pictures come a moment after the terrain's, so wait for quiet.
      long full = 0;
      for (long before = -1; full != before; full = bytes(page, "Infinity")) {
        before = full;
        page.waitForTimeout(10 * POLL_MILLIS);
        PageTrace.awaitSharp(page);
      }
      return new Download(
          String.valueOf(Path.of(target).getFileName()),
          bytes(page, "firstGroundMs") + socketBytes.get(),
          full + socketBytes.get(),
          desktopBytes(link, page));
    }
  }

  private static long bytes(Page page, String untilMs) {
    return ((Number) requireNonNull(page.evaluate("bytesBegunBy(" + untilMs + ")"))).longValue();
  }

  private static long desktopBytes(JoinLink link, Page timer) throws IOException {
    try (StudentStation student = StudentStation.join(link, "Desktop")) {
      do {
        timer.waitForTimeout(POLL_MILLIS);
        if (student.status() instanceof JoinStatus.Failed failed) {
          throw new IOException(failed.message());
        }
      } while (!(student.status() instanceof JoinStatus.Following) || student.handoutShare() < 1);
      return student.traffic().bytesReceived();
    }
  }
}
