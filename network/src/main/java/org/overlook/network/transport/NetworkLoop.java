package org.overlook.network.transport;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelPromise;
import io.netty.channel.EventLoop;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.util.ResourceLeakDetector;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.internal.logging.InternalLoggerFactory;
import io.netty.util.internal.logging.JdkLoggerFactory;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.net.ssl.SSLContext;
import org.overlook.network.session.JoinLink;
import org.overlook.network.trust.PinnedTrust;
import org.overlook.network.wire.Acceptor;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Dialer;
import org.overlook.network.wire.PeerRoutes;
import org.overlook.network.wire.Receiver;

/** A station's loop on real sockets, and on {@link System#nanoTime}. */
@SuppressWarnings("FutureReturnValueIgnored") // Failures reach a receiver or the log instead.
public final class NetworkLoop implements StationLoop {
  /** Finds where to connect to, on the loop. */
  interface Destination {
    InetSocketAddress find() throws UnknownHostException;
  }

  private static final long TICK_MILLIS = 50;

  /** Held here because a logger that nobody holds forgets its level. */
  private static final Logger NETTY_LOG = Logger.getLogger("io.netty");

  static {
    // Left to itself Netty tries SLF4J, which complains on standard error that it has no binding.
    InternalLoggerFactory.setDefaultFactory(JdkLoggerFactory.INSTANCE);
    NETTY_LOG.setLevel(Level.OFF);
    // The leak detector takes a stack trace for one buffer in 128, and reports only to the silenced
    // log.
    ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
  }

  private final EventLoop loop =
      new MultiThreadIoEventLoopGroup(
              1, new DefaultThreadFactory("network", true), NioIoHandler.newFactory())
          .next();
  private final ChannelGroup channels = new DefaultChannelGroup(loop);
  private final AtomicLong bytesReceived = new AtomicLong();
  private final AtomicLong bytesSent = new AtomicLong();
  private final List<LongSupplier> otherReceived = new CopyOnWriteArrayList<>();
  private final List<LongSupplier> otherSent = new CopyOnWriteArrayList<>();
  private final List<Runnable> closingTasks = new CopyOnWriteArrayList<>();
  private final PortSorter portSorter = new PortSorter();
  private final SlicedQueue behind = new SlicedQueue(this::inNextTurn, System::nanoTime);
  private volatile Optional<PortGuest> portGuest = Optional.empty();

  @Override
  public long nowNanos() {
    return System.nanoTime();
  }

  @Override
  public int listen(InetSocketAddress address, SSLContext tls, Acceptor acceptor)
      throws IOException {
    ChannelFuture binding = bind(address, tls, acceptor).awaitUninterruptibly();
    if (!binding.isSuccess()) {
      throw new IOException(binding.cause().getMessage(), binding.cause());
    }
    return ((InetSocketAddress) binding.channel().localAddress()).getPort();
  }

  @Override
  public void sharePort(PortGuest guest) {
    portGuest = Optional.of(guest);
  }

  @Override
  public Dialer dialer(JoinLink link) {
    SSLContext tls = PinnedTrust.tls(link.code());
    return receiver ->
        dial(
            () -> new InetSocketAddress(InetAddress.getByName(link.host()), link.port()),
            tls,
            receiver);
  }

  @Override
  public PeerRoutes classmates() {
    return new PeerTls(this);
  }

  @Override
  public void execute(LongConsumer task) {
    try {
      loop.execute(() -> run(task));
    } catch (RejectedExecutionException e) {
      if (!loop.isShuttingDown()) {
        throw e;
      }
    }
  }

  @Override
  public void executeBehind(LongConsumer task) {
    behind.add(() -> run(task));
  }

  @Override
  public void everyTick(LongConsumer task) {
    loop.scheduleWithFixedDelay(() -> run(task), 0, TICK_MILLIS, TimeUnit.MILLISECONDS);
  }

  @Override
  public long bytesReceived() {
    return bytesReceived.get() + otherReceived.stream().mapToLong(LongSupplier::getAsLong).sum();
  }

  @Override
  public long bytesSent() {
    return bytesSent.get() + otherSent.stream().mapToLong(LongSupplier::getAsLong).sum();
  }

  @Override
  public void alsoCount(LongSupplier received, LongSupplier sent) {
    otherReceived.add(received);
    otherSent.add(sent);
  }

  @Override
  public void afterClosing(Runnable task) {
    closingTasks.add(task);
  }

  @Override
  public void close() {
    execute(
        nowNanos ->
            channels
                .flush()
                .close()
                .addListener(done -> loop.parent().shutdownGracefully(0, 0, TimeUnit.SECONDS)));
    loop.terminationFuture().awaitUninterruptibly(2 * TlsConnection.LINGER_MILLIS);
    closingTasks.forEach(Runnable::run);
  }

  static void report(Throwable bug) {
    Logger.getLogger(NetworkLoop.class.getName()).log(Level.SEVERE, "A network task failed", bug);
  }

  /** A task that the loop schedules waits for its next turn. One that it executes does not. */
  private void inNextTurn(Runnable task) {
    execute(nowNanos -> loop.schedule(task, 0, TimeUnit.NANOSECONDS));
  }

  private static void run(LongConsumer task) {
    try {
      task.accept(System.nanoTime());
    } catch (RuntimeException e) {
      report(e);
    }
  }

  ChannelFuture bind(InetSocketAddress address, SSLContext tls, Acceptor acceptor) {
    ChannelFuture binding =
        new ServerBootstrap()
            .group(loop)
            .channel(NioServerSocketChannel.class)
            .childHandler(
                new ChannelInitializer<SocketChannel>() {
                  @Override
                  protected void initChannel(SocketChannel channel) {
                    accept(channel, tls, acceptor);
                  }
                })
            .bind(address);
    channels.add(binding.channel());
    return binding;
  }

  Connection dial(Destination destination, SSLContext tls, Receiver receiver) {
    SocketChannel channel = new NioSocketChannel();
    channel.config().setConnectTimeoutMillis(0); // The protocol has its own deadlines.
    loop.register(channel);
    track(channel);
    TlsConnection connection = TlsConnection.attach(channel, tls, true, it -> receiver);
    // Connect in a later task, so that the receiver is not called before dial has returned.
    execute(nowNanos -> connect(channel, connection, destination));
    return connection;
  }

  private void accept(SocketChannel channel, SSLContext tls, Acceptor acceptor) {
    String from = channel.remoteAddress().getAddress().getHostAddress();
    track(channel);
    Runnable asStudent =
        () ->
            TlsConnection.attach(
                channel, tls, false, it -> acceptor.accepted(it, from, System.nanoTime()));
    if (portGuest.isEmpty()) {
      asStudent.run();
      return;
    }
    portSorter.sort(
        channel,
        firstBytes -> {
          channels.remove(channel);
          portGuest.orElseThrow().take(new BrowserConnection(channel, from, firstBytes));
        },
        asStudent);
  }

  private static void connect(Channel channel, TlsConnection connection, Destination destination) {
    try {
      channel
          .connect(destination.find())
          .addListener(
              attempt -> {
                if (!attempt.isSuccess()) {
                  connection.failToConnect(attempt.cause());
                }
              });
    } catch (UnknownHostException e) {
      connection.failToConnect(e);
    }
  }

  private void track(Channel channel) {
    channels.add(channel);
    channel
        .pipeline()
        .addLast(
            new ChannelDuplexHandler() {
              @Override
              public void write(
                  ChannelHandlerContext context, Object bytes, ChannelPromise promise) {
                bytesSent.addAndGet(((ByteBuf) bytes).readableBytes());
                context.write(bytes, promise);
              }

              @Override
              public void channelRead(ChannelHandlerContext context, Object bytes) {
                bytesReceived.addAndGet(((ByteBuf) bytes).readableBytes());
                context.fireChannelRead(bytes);
              }
            });
  }
}
