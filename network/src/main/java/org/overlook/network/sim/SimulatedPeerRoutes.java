package org.overlook.network.sim;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.overlook.network.wire.Acceptor;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Parent;
import org.overlook.network.wire.Message.Ready;
import org.overlook.network.wire.PeerRoutes;
import org.overlook.network.wire.Receiver;

/** Simulated students' routes to each other, each over the same kind of link. */
public final class SimulatedPeerRoutes {
  private final Link link;
  private final Map<String, SimulatedMachine> listening = new HashMap<>();
  private final Set<SimulatedMachine> isolated = new HashSet<>();

  public SimulatedPeerRoutes(Link link) {
    this.link = link;
  }

  /**
   * Makes new connections between this machine and its classmates silently lose all that they send.
   */
  public void isolate(SimulatedMachine machine) {
    isolated.add(machine);
  }

  public boolean isListening(SimulatedMachine machine) {
    return listening.containsKey(machine.address());
  }

  public PeerRoutes around(SimulatedMachine machine) {
    return new PeerRoutes() {
      @Override
      public Listener listen(Connection toHost, Acceptor acceptor) {
        machine.listen(acceptor);
        listening.put(machine.address(), machine);
        return new Port(machine);
      }

      @Override
      public Connection dial(Parent parent, Receiver receiver) {
        SimulatedMachine other = listening.get(parent.address());
        return other == null || isolated.contains(machine) || isolated.contains(other)
            ? new Nowhere()
            : machine.dialer(other, link).dial(receiver);
      }
    };
  }

  private final class Port implements PeerRoutes.Listener {
    private final SimulatedMachine machine;

    Port(SimulatedMachine machine) {
      this.machine = machine;
    }

    @Override
    public Optional<Ready> ready() {
      return Optional.of(new Ready(1, ""));
    }

    @Override
    public void close() {
      machine.listen(null);
      listening.remove(machine.address());
    }
  }

  private static final class Nowhere implements Connection {
    @Override
    public void send(Message message) {}

    @Override
    public void close() {}
  }
}
