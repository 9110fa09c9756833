package org.overlook.bench.web;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.overlook.bench.following.HeadlessProcess;
import org.overlook.lab.measure.DelayingProxy;
import org.overlook.lab.measure.FollowingStats;
import org.overlook.lab.measure.RecordedTrack;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Link;

/** A browser and a desktop student follow the same wandering flight over the wifi link. */
final class PageFollowingPart implements WebBenchPart {
  record FollowingFigures(boolean meetsTargets, FollowingStats browser, FollowingStats desktop)
      implements Figures {}

  @Override
  public Figures run(Duration length, Path folder) throws IOException {
    try (HeadlessProcess host =
            HeadlessProcess.host(folder, "--web", "--port", "0", "--fly", "wander");
        Chromium chromium = new Chromium(Chromium.Graphics.NONE)) {
      JoinLink direct = JoinLink.parse(host.readLine(), "");
      String address = host.readLine();
      try (DelayingProxy proxy = new DelayingProxy(direct.port(), Link.WIFI, 1);
          HeadlessProcess student = HeadlessProcess.student(folder, proxy.via(direct), "Desktop")) {
        String delayed =
            address.replace(":" + direct.port() + "/", ":" + proxy.address().getPort() + "/");
        Page page = Chromium.join(chromium.device(1280, 720), PageTrace.tracing(delayed), "Page");
        PageTrace.awaitSharp(page);
        page.waitForTimeout((double) length.toMillis());
        RecordedTrack drawn = PageTrace.read(page, HeadlessProcess.FRAME, Integer.MAX_VALUE);
        RecordedTrack led = host.track();
        FollowingStats browser = FollowingStats.of(led, drawn);
        return new FollowingFigures(
            browser.divergenceP99() <= 1, browser, FollowingStats.of(led, student.track()));
      }
    }
  }
}
