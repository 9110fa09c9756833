package org.overlook.network.sim;

import java.io.UncheckedIOException;
import java.net.ProtocolException;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.FrameCodec;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Receiver;

/** One end of a simulated connection. Messages cross it as the frames that a real one carries. */
final class SimulatedSocket implements Connection {
  private final Simulation simulation;
  private final SimulatedMachine machine;
  private final LongUnaryOperator arrival;
  private SimulatedSocket peer = this;
  private @Nullable Receiver receiver;
  private boolean closed;
  private boolean dead;

  SimulatedSocket(Simulation simulation, SimulatedMachine machine, LongUnaryOperator arrival) {
    this.simulation = simulation;
    this.machine = machine;
    this.arrival = arrival;
  }

  void join(SimulatedSocket other) {
    peer = other;
  }

  void deliverTo(Receiver listener) {
    receiver = listener;
  }

  @Override
  public void send(Message message) {
    if (!closed) {
      byte[] frame = FrameCodec.encode(message);
      peer.machine.count(frame.length);
      machine.passed(message, true);
      carry(frame.length, nowNanos -> peer.read(frame, nowNanos));
    }
  }

  @Override
  public void close() {
    closeWith(ConnectionError.LOST);
  }

  void closeWith(ConnectionError connectionError) {
    if (!closed) {
      closed = true;
      machine.forget(this);
      carry(0, nowNanos -> peer.fail(connectionError, nowNanos));
    }
  }

  void reset() {
    machine.run(nowNanos -> fail(ConnectionError.LOST, nowNanos));
  }

  /** Runs something at the other end, when it gets there. */
  void carry(int bytes, LongConsumer there) {
    simulation.at(
        arrival.applyAsLong(machine.depart(bytes)),
        () -> {
          dead |= peer.dead || !machine.isPlugged() || !peer.machine.isPlugged();
          if (!dead) {
            peer.machine.run(there);
          }
        });
  }

  private void read(byte[] frame, long nowNanos) {
    Receiver listener = receiver;
    if (closed || listener == null) {
      return;
    }
    try {
      FrameCodec.decode(frame)
          .ifPresent(
              message -> {
                listener.received(message, nowNanos);
                machine.passed(message, false);
              });
    } catch (ProtocolException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void fail(ConnectionError connectionError, long nowNanos) {
    if (!closed && receiver != null) {
      receiver.failed(connectionError, nowNanos);
    }
    close();
  }
}
