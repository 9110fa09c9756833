package org.overlook.bench.following;

import java.time.Duration;
import java.util.List;
import java.util.function.LongConsumer;
import org.overlook.core.world.Follower;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.Pilot;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.core.world.flight.View;
import org.overlook.lab.measure.Figures;
import org.overlook.lab.measure.Track;
import org.overlook.network.replica.Catalogue;
import org.overlook.network.replica.Master;
import org.overlook.network.replica.Replica;
import org.overlook.network.session.Attendance;
import org.overlook.network.session.Blob;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.Machine;
import org.overlook.network.sim.Simulation;
import org.overlook.network.trust.JoinCode;

/** A test flight and one student, on virtual time, with the protocol that real classes use. */
public final class SimulatedFlight {
  private static final Duration TICK = Duration.ofMillis(50);
  private static final JoinLink LINK = new JoinLink("host", 1, JoinCode.parse("K7QF-2M9X-HT4B"));

  private final Simulation simulation;
  private final Airspace airspace;
  private final TestFlight.Kind kind;
  private final Link link;
  private final Track led = new Track();
  private final Track predicted = new Track();
  private final Track asItCame = new Track();

  /** The student always draws 30 frames a second, and the instructor at any rate. */
  public SimulatedFlight(
      Airspace airspace, TestFlight.Kind kind, Link link, int instructorFps, long seed) {
    this.simulation = new Simulation(seed);
    this.airspace = airspace;
    this.kind = kind;
    this.link = link;
    follow(lead(instructorFps, seed));
  }

  public Comparison runFor(Duration duration) {
    simulation.runFor(duration);
    return new Comparison(kind, link, Figures.of(led, predicted), Figures.of(led, asItCame));
  }

  private Machine lead(int fps, long seed) {
    Machine machine = new Machine(simulation, "instructor");
    Catalogue catalogue = new Catalogue(1);
    Master<View> view = catalogue.add(ViewType.INSTRUCTOR_VIEW, new ViewType());
    ClassHost host =
        new ClassHost(
            LINK.code().secret(),
            new Blob(new byte[100_000]),
            catalogue,
            simulation.random(),
            notice -> {},
            machine.nowNanos());
    Pilot pilot = new Pilot(airspace);
    TestFlight flight = new TestFlight(kind, pilot, seed);
    machine.listen(host);
    machine.every(TICK, host::tick);
    everyFrame(
        machine,
        fps,
        nowNanos -> {
          flight.advance(1.0 / fps);
          view.set(pilot.view(), pilot.takeJump(), nowNanos);
          host.publish(nowNanos);
          record(led, pilot.view());
        });
    return machine;
  }

  private void follow(Machine host) {
    Machine machine = new Machine(simulation, "student");
    Replica<View> view = new Replica<>(ViewType.INSTRUCTOR_VIEW, new ViewType());
    Follower follower = new Follower(airspace);
    Attendance attendance =
        new Attendance(machine.dialer(host, link), LINK, "Ada", List.of(view), machine.nowNanos());
    machine.every(TICK, attendance::tick);
    everyFrame(
        machine,
        30,
        nowNanos ->
            view.newest()
                .ifPresent(
                    newest -> {
                      record(predicted, follower.draw(newest, nowNanos));
                      record(asItCame, newest.state());
                    }));
  }

  private static void everyFrame(Machine machine, int fps, LongConsumer frame) {
    machine.every(Duration.ofSeconds(1).dividedBy(fps), frame);
  }

  private void record(Track track, View view) {
    track.add(simulation.nowNanos() / 1e6, view.pose());
  }
}
