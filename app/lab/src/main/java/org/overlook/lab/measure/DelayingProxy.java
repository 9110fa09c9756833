package org.overlook.lab.measure;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongUnaryOperator;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Link;

/** Stands between students and a host on loopback, and delays their bytes as a test link would. */
public final class DelayingProxy implements Closeable {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  private final ServerSocket server = new ServerSocket(0, 50, LOOPBACK);
  private final ExecutorService readers = Executors.newCachedThreadPool();
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private final SplittableRandom random;
  private final int hostPort;
  private final Link link;

  public DelayingProxy(int hostPort, Link link, long seed) throws IOException {
    this.hostPort = hostPort;
    this.random = new SplittableRandom(seed);
    this.link = link;
    readers.execute(this::acceptAll);
  }

  public InetSocketAddress address() {
    return new InetSocketAddress(LOOPBACK, server.getLocalPort());
  }

  /** A class's link, by way of this proxy. */
  public JoinLink via(JoinLink host) {
    return new JoinLink(LOOPBACK.getHostAddress(), server.getLocalPort(), host.code());
  }

  /** Breaks every connection. New ones are still taken. */
  public void cut() {
    sockets.forEach(this::drop);
  }

  @Override
  public void close() throws IOException {
    server.close();
    cut();
    readers.shutdown();
  }

  private void acceptAll() {
    try {
      while (true) {
        Socket student = server.accept();
        Socket instructor = new Socket(LOOPBACK, hostPort);
        carry(student, instructor);
        carry(instructor, student);
      }
    } catch (IOException closedOrHostGone) {
      cut();
    }
  }

  private void carry(Socket from, Socket to) throws IOException {
    sockets.add(from);
    to.setTcpNoDelay(true);
    InputStream in = from.getInputStream();
    LongUnaryOperator arrival = link.direction(random.split());
    ExecutorService writer = Executors.newSingleThreadExecutor();
    readers.execute(
        () -> {
          byte[] buffer = new byte[1 << 16];
          for (int count = read(in, buffer); count > 0; count = read(in, buffer)) {
            byte[] bytes = Arrays.copyOf(buffer, count);
            long dueNanos = arrival.applyAsLong(System.nanoTime());
            writer.execute(() -> write(to, bytes, dueNanos));
          }
          writer.execute(() -> drop(to));
          writer.shutdown();
        });
  }

  private static int read(InputStream in, byte[] buffer) {
    try {
      return in.read(buffer);
    } catch (IOException broken) {
      return -1;
    }
  }

  private void write(Socket to, byte[] bytes, long dueNanos) {
    while (dueNanos - System.nanoTime() > 0) {
      LockSupport.parkNanos(dueNanos - System.nanoTime());
    }
    try {
      to.getOutputStream().write(bytes);
    } catch (IOException broken) {
      drop(to);
    }
  }

  private void drop(Socket socket) {
    sockets.remove(socket);
    try {
      socket.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
