package org.overlook.lab.tree;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.sim.Simulation;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Relayed;
import org.overlook.network.wire.Message.State;

/** Counts one station's messages, and notes by the true time when each update reached it. */
final class TrafficMeter implements SimulatedMachine.Tap {
  private final Simulation simulation;
  private final NavigableMap<Integer, Long> arrivals = new TreeMap<>();
  private int updatesIn;
  private int updatesOut;
  private int messages;

  TrafficMeter(Simulation simulation, SimulatedMachine machine) {
    this.simulation = simulation;
    machine.tap(this);
  }

  @Override
  public void passed(Message message, boolean sent) {
    messages++;
    if ((message instanceof Relayed relayed ? relayed.state() : message) instanceof State state) {
      if (sent) {
        updatesOut++;
      } else {
        updatesIn++;
        arrivals.putIfAbsent(state.sequence(), simulation.nowNanos());
      }
    }
  }

  /** When this update, or else the one that replaced it, arrived. */
  Optional<Long> arrivalNanos(int sequence) {
    return Optional.ofNullable(arrivals.ceilingEntry(sequence)).map(Map.Entry::getValue);
  }

  int updatesIn() {
    return updatesIn;
  }

  int updatesOut() {
    return updatesOut;
  }

  int messages() {
    return messages;
  }
}
