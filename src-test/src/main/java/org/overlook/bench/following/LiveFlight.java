package org.overlook.bench.following;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.core.world.flight.View;
import org.overlook.lab.measure.DelayingProxy;
import org.overlook.lab.measure.FollowingStats;
import org.overlook.lab.measure.RecordedTrack;
import org.overlook.network.replica.Replica;
import org.overlook.network.session.ClassClient;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Link;
import org.overlook.network.transport.NetworkLoop;

/** A test flight in a real host, followed over every link at once by real students. */
final class LiveFlight {
  private LiveFlight() {}

  static List<FollowingComparison> run(TestFlight.Kind kind, int seconds, Path folder)
      throws IOException, InterruptedException {
    List<Route> routes = new ArrayList<>();
    try (HeadlessProcess host =
        HeadlessProcess.host(folder, "--fly", kind.name(), "--seconds", "" + seconds)) {
      JoinLink direct = JoinLink.parse(host.readLine(), "");
      for (Link link : Link.values()) {
        routes.add(new Route(link, direct, folder));
      }
      host.exitStatus();
      List<FollowingComparison> results = new ArrayList<>();
      for (Route route : routes) {
        results.add(route.compare(kind, host.track()));
      }
      return results;
    } finally {
      for (Route route : routes) {
        route.close();
      }
    }
  }

  /**
   * One simulated link with two students on it: a real process, and the baseline student, who runs
   * in this process.
   */
  private static final class Route {
    private final Link link;
    private final DelayingProxy proxy;
    private final HeadlessProcess student;
    private final NetworkLoop loop = new NetworkLoop();
    private final ScheduledExecutorService frames = Executors.newSingleThreadScheduledExecutor();
    private final Replica<View> view = new Replica<>(ViewType.INSTRUCTOR_VIEW, new ViewType());
    private final RecordedTrack asItCame = new RecordedTrack();

    @SuppressWarnings(
        "FutureReturnValueIgnored") // The frame task ends when its executor is shut down.
    Route(Link link, JoinLink direct, Path folder) throws IOException {
      this.link = link;
      this.proxy = new DelayingProxy(direct.port(), link, 1);
      JoinLink via = proxy.via(direct);
      student = HeadlessProcess.student(folder, via, link.name());
      loop.everyTick(
          new ClassClient(loop.dialer(via), via, "baseline", List.of(view), System.nanoTime())
              ::tick);
      frames.scheduleAtFixedRate(this::draw, 0, 1_000_000 / 30, TimeUnit.MICROSECONDS);
    }

    private void draw() {
      double millis = Duration.between(Instant.EPOCH, Instant.now()).toNanos() / 1e6;
      view.newest().ifPresent(newest -> asItCame.add(millis, newest.state().pose()));
    }

    FollowingComparison compare(TestFlight.Kind kind, RecordedTrack led)
        throws IOException, InterruptedException {
      frames.shutdown();
      if (student.exitStatus() != 0 || !frames.awaitTermination(1, TimeUnit.MINUTES)) {
        throw new IOException("The student on " + link + " failed: " + student.errors());
      }
      return new FollowingComparison(
          kind, link, FollowingStats.of(led, student.track()), FollowingStats.of(led, asItCame));
    }

    void close() throws IOException {
      frames.shutdown();
      student.close();
      loop.close();
      proxy.close();
    }
  }
}
