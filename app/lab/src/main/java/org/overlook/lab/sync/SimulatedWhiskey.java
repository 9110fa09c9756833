package org.overlook.lab.sync;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.overlook.core.world.flight.View;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Receiver;

/** One of the paper's methods between two simulated machines, where a thread costs nothing. */
final class SimulatedWhiskey implements EndpointPair, Receiver {
  private final SyncCondition condition;
  private final SyncQueue queue;
  private final List<FlightPacket> unread = new ArrayList<>();
  private final List<Connection> clients = new ArrayList<>();
  private int frame;

  SimulatedWhiskey(SyncCondition condition, SimulatedMachine server, SimulatedMachine client) {
    this.condition = condition;
    this.queue = new SyncQueue(condition.method(), condition.resyncInterval());
    server.listen(
        (connection, address, nowNanos) -> {
          clients.add(connection);
          return this; // The client never speaks, so only the server's packets are received.
        });
    client.dialer(server, condition.link()).dial(this);
  }

  @Override
  public void send(View view, long serverNanos) {
    Message packet = FlightPacket.message(condition, ++frame, view, serverNanos);
    clients.forEach(client -> client.send(packet));
  }

  @Override
  public void received(Message message, long nowNanos) {
    unread.add(FlightPacket.of(message));
    if (condition.method().readsOnThread()) {
      read();
    }
  }

  @Override
  public void failed(ConnectionError connectionError, long nowNanos) {
    throw new IllegalStateException("A simulated link failed: " + connectionError);
  }

  @Override
  public Optional<ClientFrame> draw(long clientNanos) {
    read();
    return queue.draw();
  }

  private void read() {
    queue.receive(unread);
    unread.clear();
  }
}
