package org.overlook.lab.sync;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.overlook.core.world.flight.View;
import org.overlook.lab.measure.DelayingProxy;
import org.overlook.network.wire.Frames;
import org.overlook.network.wire.Message;

/** One of the paper's methods on real loopback sockets. Each frame goes behind its length. */
final class LiveWhiskey implements Ends {
  private final Condition condition;
  private final SyncQueue queue;
  private final DelayingProxy proxy;
  private final Inlet inlet;
  private final Socket server;
  private int frame;

  /** The client's socket, which feeds its queue. */
  interface Inlet extends Closeable {
    /** Called before each frame. It never waits. */
    void poll() throws IOException;
  }

  LiveWhiskey(Condition condition, long seed) throws IOException {
    this.condition = condition;
    queue = new SyncQueue(condition.method(), condition.resyncInterval());
    try (ServerSocket door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      door.setSoTimeout(60_000);
      proxy = new DelayingProxy(door.getLocalPort(), condition.link(), seed);
      inlet =
          condition.method().readsOnThread()
              ? new BlockingInlet(proxy.address(), queue)
              : new PolledInlet(proxy.address(), queue);
      server = door.accept();
    }
    server.setTcpNoDelay(true);
  }

  static byte[] framed(Message message) {
    byte[] body = Frames.encode(message);
    return ByteBuffer.allocate(Integer.BYTES + body.length).putInt(body.length).put(body).array();
  }

  @Override
  public void send(View view, long serverNanos) {
    try {
      server.getOutputStream().write(framed(Packet.message(condition, ++frame, view, serverNanos)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Optional<Frame> draw(long clientNanos) {
    try {
      inlet.poll();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return queue.draw();
  }

  @Override
  public void close() throws IOException {
    try (proxy;
        inlet) {
      server.close();
    }
  }
}
