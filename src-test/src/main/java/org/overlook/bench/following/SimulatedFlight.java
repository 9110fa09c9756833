package org.overlook.bench.following;

import java.time.Duration;
import java.util.List;
import java.util.function.LongConsumer;
import org.overlook.core.world.ViewPredictor;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.Pilot;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.core.world.flight.View;
import org.overlook.lab.measure.FollowingStats;
import org.overlook.lab.measure.RecordedTrack;
import org.overlook.network.replica.Master;
import org.overlook.network.replica.MasterCatalogue;
import org.overlook.network.replica.Replica;
import org.overlook.network.session.Blob;
import org.overlook.network.session.ClassClient;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;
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
  private final RecordedTrack led = new RecordedTrack();
  private final RecordedTrack predicted = new RecordedTrack();
  private final RecordedTrack asItCame = new RecordedTrack();

  /** The student always draws 30 frames a second, and the instructor at any rate. */
  public SimulatedFlight(
      Airspace airspace, TestFlight.Kind kind, Link link, int instructorFps, long seed) {
    this.simulation = new Simulation(seed);
    this.airspace = airspace;
    this.kind = kind;
    this.link = link;
    follow(lead(instructorFps, seed));
  }

  public FollowingComparison runFor(Duration duration) {
    simulation.runFor(duration);
    return new FollowingComparison(
        kind, link, FollowingStats.of(led, predicted), FollowingStats.of(led, asItCame));
  }

  private SimulatedMachine lead(int fps, long seed) {
    SimulatedMachine machine = new SimulatedMachine(simulation, "instructor");
    MasterCatalogue catalogue = new MasterCatalogue(1);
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

  private void follow(SimulatedMachine host) {
    SimulatedMachine machine = new SimulatedMachine(simulation, "student");
    Replica<View> view = new Replica<>(ViewType.INSTRUCTOR_VIEW, new ViewType());
    ViewPredictor viewPredictor = new ViewPredictor(airspace);
    ClassClient classClient =
        new ClassClient(machine.dialer(host, link), LINK, "Ada", List.of(view), machine.nowNanos());
    machine.every(TICK, classClient::tick);
    everyFrame(
        machine,
        30,
        nowNanos ->
            view.newest()
                .ifPresent(
                    newest -> {
                      record(predicted, viewPredictor.draw(newest, nowNanos));
                      record(asItCame, newest.state());
                    }));
  }

  private static void everyFrame(SimulatedMachine machine, int fps, LongConsumer frame) {
    machine.every(Duration.ofSeconds(1).dividedBy(fps), frame);
  }

  private void record(RecordedTrack track, View view) {
    track.add(simulation.nowNanos() / 1e6, view.pose());
  }
}
