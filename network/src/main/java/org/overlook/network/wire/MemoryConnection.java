package org.overlook.network.wire;

import java.net.ProtocolException;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One end of a connection between two loops in one process. Messages cross as the frames that a
 * socket would carry, so the two ends share no buffer and keep the same limits.
 */
public final class MemoryConnection implements Connection {
  private final Consumer<LongConsumer> loop;
  private MemoryConnection peer = this;
  private @Nullable Receiver receiver;
  private boolean closed;

  private MemoryConnection(Consumer<LongConsumer> loop) {
    this.loop = loop;
  }

  /**
   * Connects a receiver to an acceptor. Each loop runs tasks in order on one thread, and gives them
   * the time.
   *
   * @param address where the acceptor is told that the connection comes from
   */
  public static Connection dial(
      Receiver receiver,
      Consumer<LongConsumer> ownLoop,
      String address,
      Acceptor acceptor,
      Consumer<LongConsumer> acceptorLoop) {
    MemoryConnection near = new MemoryConnection(ownLoop);
    MemoryConnection far = new MemoryConnection(acceptorLoop);
    near.peer = far;
    far.peer = near;
    near.receiver = receiver;
    acceptorLoop.accept(nowNanos -> far.receiver = acceptor.accepted(far, address, nowNanos));
    return near;
  }

  @Override
  public void send(Message message) {
    if (!closed) {
      byte[] frame = FrameCodec.encode(message);
      peer.loop.accept(nowNanos -> peer.deliver(frame, nowNanos));
    }
  }

  @Override
  public boolean hasReached() {
    return true;
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      peer.loop.accept(nowNanos -> peer.fail(ConnectionError.LOST, nowNanos));
    }
  }

  private void deliver(byte[] frame, long nowNanos) {
    Receiver own = receiver;
    if (closed || own == null) {
      return;
    }
    try {
      FrameCodec.decode(frame)
          .ifPresentOrElse(
              message -> own.received(message, nowNanos), () -> own.frameIgnored(nowNanos));
    } catch (ProtocolException unreadable) {
      fail(ConnectionError.GARBAGE, nowNanos);
    }
  }

  private void fail(ConnectionError connectionError, long nowNanos) {
    if (!closed && receiver != null) {
      receiver.failed(connectionError, nowNanos);
      close();
    }
  }
}
