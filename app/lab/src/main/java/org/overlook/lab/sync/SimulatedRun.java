package org.overlook.lab.sync;

import java.time.Duration;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.View;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.sim.Simulation;

/** One condition on virtual time. The same seed gives every method the same flight. */
final class SimulatedRun {
  private static final Duration LONGEST_STALL_PERIOD = Duration.ofSeconds(10);

  /** Long enough to join a class and agree on its clock over any link. */
  private static final Duration SETTLING = Duration.ofSeconds(4);

  private final Simulation simulation;

  /** Returns with the client drawing, at a random point in the link's cycle of stalls. */
  SimulatedRun(Airspace airspace, SyncCondition condition, long seed, FrameObserver observer) {
    simulation = new Simulation(seed);
    simulation.runFor(
        Duration.ofNanos(simulation.random().nextLong(LONGEST_STALL_PERIOD.toNanos())));
    SimulatedMachine server = new SimulatedMachine(simulation, "server");
    SimulatedMachine client = new SimulatedMachine(simulation, "client");
    EndpointPair endpointPair =
        condition.method() == SyncMethod.PREDICTED
            ? PredictedSync.simulated(airspace, condition.link(), server, client)
            : new SimulatedWhiskey(condition, server, client);
    LeaderFlight leader =
        new LeaderFlight(airspace, condition.flight(), seed, simulation.nowNanos());
    server.every(
        condition.serverPeriod(),
        serverNanos -> {
          View view = leader.flyUntil(simulation.nowNanos());
          endpointPair.send(view, serverNanos);
          observer.led(view, simulation.nowNanos());
        });
    client.every(
        condition.clientPeriod(),
        clientNanos ->
            endpointPair
                .draw(clientNanos)
                .ifPresent(frame -> observer.drew(frame, simulation.nowNanos())));
    simulation.runFor(SETTLING);
  }

  void runFor(Duration duration) {
    simulation.runFor(duration);
  }
}
