package org.overlook.web.transport;

import io.netty.channel.Channel;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.handler.codec.CodecException;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.overlook.network.transport.BrowserConnection;
import org.overlook.web.seat.ClassFiles;

/**
 * Answers the browsers that connect to a class's port. It has a thread of its own, so that nothing
 * a browser sends can delay the class's.
 */
@SuppressWarnings("FutureReturnValueIgnored") // There is nothing to do about a close that fails.
public final class WebServer {
  private static final Logger LOG = Logger.getLogger(WebServer.class.getName());

  private final EventLoop loop =
      new MultiThreadIoEventLoopGroup(
              1, new DefaultThreadFactory("web", true), NioIoHandler.newFactory())
          .next();
  private final ChannelGroup sockets = new DefaultChannelGroup(loop);
  private final AddressQuotas<Channel> quotas = new AddressQuotas<>();
  private final Optional<SchoolCertificate> certificate;
  private final Supplier<String> origin;
  private final PageSocket.Listener listener;
  private final WebSite site;

  /**
   * Makes a server.
   *
   * @param certificate if there is one, only HTTPS is served
   * @param origin the scheme, host and port to which plain HTTP is then sent
   */
  public WebServer(
      Optional<SchoolCertificate> certificate,
      Supplier<String> origin,
      ClassFiles files,
      PageSocket.Listener listener) {
    this.certificate = certificate;
    this.origin = origin;
    this.listener = listener;
    this.site = new WebSite(files, listener::permits);
  }

  /** Takes over a connection. Any thread may call it. */
  public void take(BrowserConnection connection) {
    if (connection.isTls() && certificate.isEmpty()) {
      connection.close();
    } else {
      connection.moveTo(loop, channel -> serve(channel, connection.address(), connection.isTls()));
    }
  }

  /** Waits up to a second for the WebSockets to finish closing, and stops. */
  public void close() {
    sockets.newCloseFuture().awaitUninterruptibly(1, TimeUnit.SECONDS);
    loop.parent().shutdownGracefully(0, 0, TimeUnit.SECONDS);
  }

  /** Closes a connection after an error, which is logged unless the browser caused it. */
  static void hangUp(Channel channel, Throwable cause) {
    if (!(cause instanceof IOException
        || cause instanceof CodecException
        || cause instanceof WebSocketHandshakeException
        || cause instanceof GeneralSecurityException
        || !channel.isOpen())) {
      LOG.log(Level.SEVERE, "A browser's connection failed", cause);
    }
    channel.close();
  }

  void serve(Channel channel, String address, boolean tls) {
    channel.closeFuture().addListener(closed -> quotas.release(address, channel));
    if (channel.isOpen()) {
      quotas.opened(address, channel, System.nanoTime()).ifPresent(Channel::close);
    }
    channel.config().setOption(ChannelOption.TCP_NODELAY, true);
    if (tls) {
      channel.pipeline().addLast(certificate.orElseThrow().newHandler(channel));
    }
    HttpConnection.attach(channel, new Visit(channel, address, tls));
  }

  /** The server as one connection sees it. */
  private final class Visit implements HttpConnection.Server, PageSocket.Listener {
    private final Channel channel;
    private final String address;
    private final boolean tls;

    Visit(Channel channel, String address, boolean tls) {
      this.channel = channel;
      this.address = address;
      this.tls = tls;
    }

    @Override
    public boolean allowsRequest() {
      return quotas.allowsRequest(address, System.nanoTime());
    }

    @Override
    public Optional<String> redirect() {
      return certificate.filter(it -> !tls).map(it -> origin.get() + "/");
    }

    @Override
    public String scheme() {
      return tls ? "https" : "http";
    }

    @Override
    public CompletableFuture<HttpReply> get(HttpRequest request) {
      return site.get(request.uri(), request.headers());
    }

    @Override
    public void takeSocket(ConnectionDeadline deadline) {
      SealedSocket.attach(channel, address, this, deadline);
    }

    /** A page that has spoken is given a seat or sent away, so it is not dropped to make room. */
    @Override
    public void received(PageSocket socket, byte[] message) {
      if (sockets.add(channel)) {
        quotas.release(address, channel);
      }
      listener.received(socket, message);
    }

    @Override
    public void closed(PageSocket socket) {
      listener.closed(socket);
    }

    @Override
    public boolean permits(String permission) {
      return listener.permits(permission);
    }
  }
}
