package org.overlook.network.sim;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.LongConsumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.overlook.network.wire.Acceptor;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Dialer;
import org.overlook.network.wire.Message;

/** A simulated computer. Its clock is hours away from any other's, and drifts. */
public final class SimulatedMachine {
  private static final long MOST_OFFSET_NANOS = Duration.ofHours(100).toNanos();
  private static final double MOST_DRIFT = 100e-6;

  /** Hears of each message: as it is sent, or once it has been dealt with. */
  public interface Tap {
    void passed(Message message, boolean sent);
  }

  private final Simulation simulation;
  private final String address;

  private final double drift;
  private final List<SimulatedSocket> sockets = new ArrayList<>();
  private final Queue<LongConsumer> backlog = new ArrayDeque<>();
  private @Nullable Acceptor acceptor;
  private Tap tap = (message, sent) -> {};
  private long offsetNanos;
  private int boots;
  private boolean stalled;
  private boolean killed;
  private boolean plugged = true;
  private long bytesReceived;
  private double nanosPerByte;
  private long uplinkFreeNanos;

  public SimulatedMachine(Simulation simulation, String address) {
    RandomGenerator random = simulation.random();
    this.simulation = simulation;
    this.address = address;
    this.offsetNanos = random.nextLong(-MOST_OFFSET_NANOS, MOST_OFFSET_NANOS);
    this.drift = random.nextDouble(-MOST_DRIFT, MOST_DRIFT);
  }

  /** What this machine's clock shows. */
  public long nowNanos() {
    return offsetNanos + simulation.nowNanos() + (long) (simulation.nowNanos() * drift);
  }

  /** Runs a task again and again from a random moment on, with this machine's time. */
  public void every(Duration period, LongConsumer task) {
    long periodNanos = period.toNanos();
    repeat(simulation.nowNanos() + simulation.random().nextLong(periodNanos), periodNanos, task);
  }

  /** Accepts connections, or with null refuses them. */
  public void listen(@Nullable Acceptor listener) {
    acceptor = listener;
  }

  public Dialer dialer(SimulatedMachine host, Link link) {
    return receiver -> {
      SimulatedSocket near = open(link);
      SimulatedSocket far = host.open(link);
      near.join(far);
      far.join(near);
      near.deliverTo(receiver);
      near.carry(0, nowNanos -> host.accept(far, address, nowNanos));
      return near;
    };
  }

  /** Freezes the machine, as SIGSTOP does. What falls due or arrives waits until it wakes. */
  public void stallFor(Duration duration) {
    stalled = true;
    simulation.at(
        simulation.nowNanos() + duration.toNanos(),
        () -> {
          stalled = false;
          while (!backlog.isEmpty()) {
            run(backlog.remove());
          }
        });
  }

  /** Ends the program, as SIGKILL does. The system closes its connections. */
  public void kill() {
    killed = true;
    List.copyOf(sockets).forEach(SimulatedSocket::close);
  }

  /** Starts again after {@link #kill}, with another clock and nothing running. */
  public void reboot() {
    List.copyOf(sockets).forEach(SimulatedSocket::close);
    boots++;
    killed = false;
    acceptor = null;
    backlog.clear();
    offsetNanos = simulation.random().nextLong(-MOST_OFFSET_NANOS, MOST_OFFSET_NANOS);
  }

  /** Moves its clock on at a stroke, as a virtual machine's does when it is moved. */
  public void jumpClock(Duration ahead) {
    offsetNanos += ahead.toNanos();
  }

  /** Freezes the machine and its clock, as closing a laptop's lid does. */
  public void sleepFor(Duration duration) {
    if (!stalled) {
      simulation.at(
          simulation.nowNanos() + duration.toNanos(), () -> offsetNanos -= duration.toNanos());
      stallFor(duration);
      unplugFor(duration);
    }
  }

  /** From now on all that it sends, on any connection, waits in one queue for a link this fast. */
  public void limitUplink(double bitsPerSecond) {
    nanosPerByte = 8e9 / bitsPerSecond;
  }

  public void tap(Tap listener) {
    tap = listener;
  }

  /** Resets all of its connections; both ends are told. */
  public void resetConnections() {
    List.copyOf(sockets).forEach(SimulatedSocket::reset);
  }

  /** Pulls the cable. Every connection that tries to use it goes dead, and nobody is told. */
  public void unplugFor(Duration duration) {
    plugged = false;
    simulation.at(simulation.nowNanos() + duration.toNanos(), () -> plugged = true);
  }

  /** The bytes of all frames sent to the machine, read or not. */
  public long bytesReceived() {
    return bytesReceived;
  }

  String address() {
    return address;
  }

  void passed(Message message, boolean sent) {
    tap.passed(message, sent);
  }

  /** When, in true time, so many bytes that are sent now will have left. */
  long depart(int bytes) {
    uplinkFreeNanos =
        Math.max(uplinkFreeNanos, simulation.nowNanos()) + (long) (bytes * nanosPerByte);
    return uplinkFreeNanos;
  }

  boolean isPlugged() {
    return plugged;
  }

  void count(int bytes) {
    bytesReceived += bytes;
  }

  void forget(SimulatedSocket socket) {
    sockets.remove(socket);
  }

  void run(LongConsumer task) {
    if (killed) {
      return;
    }
    if (stalled) {
      backlog.add(task);
    } else {
      task.accept(nowNanos());
    }
  }

  private SimulatedSocket open(Link link) {
    SimulatedSocket socket =
        new SimulatedSocket(simulation, this, link.direction(simulation.random()));
    sockets.add(socket);
    return socket;
  }

  private void accept(SimulatedSocket socket, String from, long nowNanos) {
    if (acceptor == null) {
      socket.closeWith(ConnectionError.CLOSED_PORT);
    } else {
      socket.deliverTo(acceptor.accepted(socket, from, nowNanos));
    }
  }

  private void repeat(long dueNanos, long periodNanos, LongConsumer task) {
    int boot = boots;
    simulation.at(
        dueNanos,
        () ->
            run(
                nowNanos -> {
                  if (boot != boots) {
                    return;
                  }
                  task.accept(nowNanos);
                  repeat(simulation.nowNanos() + periodNanos, periodNanos, task);
                }));
  }
}
