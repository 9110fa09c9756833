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
import org.overlook.network.wire.FrameCodec;
import org.overlook.network.wire.Message;

/**
 * One of the Whiskey paper's methods on real loopback sockets. Each packet is prefixed with its
 * length.
 */
final class LiveWhiskey implements EndpointPair {
  private final SyncCondition condition;
  private final SyncQueue queue;
  private final DelayingProxy proxy;
  private final PacketSource packetSource;
  private final Socket server;
  private int frame;

  /** The client's socket, which feeds its queue. */
  interface PacketSource extends Closeable {
    /** Called before each frame. It never waits. */
    void poll() throws IOException;
  }

  LiveWhiskey(SyncCondition condition, long seed) throws IOException {
    this.condition = condition;
    queue = new SyncQueue(condition.method(), condition.resyncInterval());
    try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      listener.setSoTimeout(60_000);
      proxy = new DelayingProxy(listener.getLocalPort(), condition.link(), seed);
      packetSource =
          condition.method().readsOnThread()
              ? new BlockingReceiver(proxy.address(), queue)
              : new PollingReceiver(proxy.address(), queue);
      server = listener.accept();
    }
    server.setTcpNoDelay(true);
  }

  static byte[] framed(Message message) {
    byte[] body = FrameCodec.encode(message);
    return ByteBuffer.allocate(Integer.BYTES + body.length).putInt(body.length).put(body).array();
  }

  @Override
  public void send(View view, long serverNanos) {
    try {
      server
          .getOutputStream()
          .write(framed(FlightPacket.message(condition, ++frame, view, serverNanos)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Optional<ClientFrame> draw(long clientNanos) {
    try {
      packetSource.poll();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return queue.draw();
  }

  @Override
  public void close() throws IOException {
    try (proxy;
        packetSource) {
      server.close();
    }
  }
}
