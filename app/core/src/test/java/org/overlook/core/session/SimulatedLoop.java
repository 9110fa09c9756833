package org.overlook.core.session;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import javax.net.ssl.SSLContext;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.sim.SimulatedPeerRoutes;
import org.overlook.network.transport.StationLoop;
import org.overlook.network.wire.Acceptor;
import org.overlook.network.wire.Dialer;
import org.overlook.network.wire.PeerRoutes;

/** A station's loop on a simulated computer. A student's dials the host over Wi-Fi. */
final class SimulatedLoop implements StationLoop {
  private final SimulatedMachine machine;
  private final SimulatedMachine host;
  private final Queue<LongConsumer> tasks = new ArrayDeque<>();

  SimulatedLoop(SimulatedMachine machine, SimulatedMachine host) {
    this.machine = machine;
    this.host = host;
    machine.every(Duration.ofMillis(5), nowNanos -> runTasks());
  }

  @Override
  public long nowNanos() {
    return machine.nowNanos();
  }

  @Override
  public int listen(InetSocketAddress address, SSLContext tls, Acceptor acceptor) {
    machine.listen(acceptor);
    return address.getPort();
  }

  @Override
  public Dialer dialer(JoinLink link) {
    return machine.dialer(host, Link.WIFI);
  }

  @Override
  public PeerRoutes classmates() {
    return new SimulatedPeerRoutes(Link.WIFI).around(machine);
  }

  @Override
  public void execute(LongConsumer task) {
    tasks.add(task);
  }

  @Override
  public void everyTick(LongConsumer task) {
    machine.every(Duration.ofMillis(50), task);
  }

  @Override
  public long bytesReceived() {
    return machine.bytesReceived();
  }

  @Override
  public long bytesSent() {
    throw new UnsupportedOperationException("The simulator does not count what is sent");
  }

  @Override
  public void alsoCount(LongSupplier received, LongSupplier sent) {
    throw new UnsupportedOperationException("NATS is not simulated");
  }

  @Override
  public void afterClosing(Runnable task) {
    throw new UnsupportedOperationException("NATS is not simulated");
  }

  @Override
  public void close() {
    runTasks();
    machine.kill();
  }

  private void runTasks() {
    while (!tasks.isEmpty()) {
      tasks.remove().accept(machine.nowNanos());
    }
  }
}
