package org.overlook.web.transport;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMessage;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import io.netty.handler.stream.ChunkedWriteHandler;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;

/** One browser's HTTP connection. It answers requests in order, or becomes a WebSocket. */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the connection.
final class HttpConnection extends SimpleChannelInboundHandler<FullHttpRequest> {
  static final Duration REQUEST_DEADLINE = Duration.ofSeconds(20);

  private static final Duration REPLY_DEADLINE = Duration.ofMinutes(2);
  private static final int MOST_LINE_BYTES = 2048;
  private static final int MOST_HEADER_BYTES = 16 * 1024;
  private static final int MOST_PIPELINED = 8;
  private static final String SOCKET_PATH = "/socket";

  /** What a connection needs of its server. */
  interface Server {
    boolean allowsRequest();

    /** Where to send the browser instead, if it came by HTTP to a server that has HTTPS. */
    Optional<String> redirect();

    /** {@code http} or {@code https}. */
    String scheme();

    CompletableFuture<HttpReply> get(HttpRequest request);

    void takeSocket(ConnectionDeadline deadline);
  }

  private final Channel channel;
  private final Server server;
  private final ConnectionDeadline deadline;

  /** The request that is being answered, and any behind it. */
  private final Queue<HttpRequest> requests = new ArrayDeque<>();

  private HttpConnection(Channel channel, Server server) {
    this.channel = channel;
    this.server = server;
    this.deadline = new ConnectionDeadline(channel);
    deadline.set(REQUEST_DEADLINE);
  }

  static void attach(Channel channel, Server server) {
    channel
        .pipeline()
        .addLast(
            new HttpServerCodec(MOST_LINE_BYTES, MOST_HEADER_BYTES, MOST_LINE_BYTES),
            new NoBodies(),
            new ChunkedWriteHandler(),
            new HttpConnection(channel, server));
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
    if (!channel.isOpen() || requests.size() >= MOST_PIPELINED) {
      channel.close();
    } else if (request.decoderResult().isFailure()) {
      refuse(HttpResponseStatus.BAD_REQUEST);
    } else if (!server.allowsRequest()) {
      refuse(HttpResponseStatus.TOO_MANY_REQUESTS);
    } else if (request.uri().equals(SOCKET_PATH) && requests.isEmpty()) {
      upgrade(request);
    } else {
      requests.add(request);
      if (requests.size() == 1) {
        answer(request);
      }
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    WebServer.hangUp(channel, cause);
  }

  private void answer(HttpRequest request) {
    deadline.set(REPLY_DEADLINE);
    boolean withBody = !request.method().equals(HttpMethod.HEAD);
    replyTo(request)
        .thenAcceptAsync(
            reply ->
                reply.sendTo(channel, withBody).addListener(sent -> answered(sent.isSuccess())),
            channel.eventLoop());
  }

  private CompletableFuture<HttpReply> replyTo(HttpRequest request) {
    if (!request.method().equals(HttpMethod.GET) && !request.method().equals(HttpMethod.HEAD)) {
      return completedFuture(
          HttpReply.of(HttpResponseStatus.METHOD_NOT_ALLOWED)
              .with(HttpHeaderNames.ALLOW, "GET, HEAD"));
    }
    return server
        .redirect()
        .map(
            address ->
                completedFuture(
                    HttpReply.of(HttpResponseStatus.TEMPORARY_REDIRECT)
                        .with(HttpHeaderNames.LOCATION, address)))
        .orElseGet(() -> server.get(request));
  }

  private void answered(boolean sent) {
    HttpRequest done = requests.remove();
    if (!sent || !HttpUtil.isKeepAlive(done)) {
      channel.close();
    } else if (requests.isEmpty()) {
      deadline.set(REQUEST_DEADLINE);
    } else {
      answer(requests.element());
    }
  }

  /**
   * Only the class's own page may open a socket: a browser sets Origin, and no page can alter it.
   */
  private void upgrade(FullHttpRequest request) {
    String own = server.scheme() + "://" + request.headers().get(HttpHeaderNames.HOST, "");
    if (server.redirect().isPresent()
        || !own.equalsIgnoreCase(request.headers().get(HttpHeaderNames.ORIGIN, ""))) {
      refuse(HttpResponseStatus.FORBIDDEN);
      return;
    }
    WebSocketDecoderConfig frames =
        WebSocketDecoderConfig.newBuilder()
            .maxFramePayloadLength(SealedSocket.MOST_MESSAGE_BYTES)
            .build();
    new WebSocketServerHandshaker13(SOCKET_PATH, null, frames).handshake(channel, request);
    channel.pipeline().remove(ChunkedWriteHandler.class);
    channel.pipeline().remove(this);
    deadline.set(REQUEST_DEADLINE);
    server.takeSocket(deadline);
  }

  private void refuse(HttpResponseStatus status) {
    HttpReply.of(status).with(HttpHeaderNames.CONNECTION, "close").sendTo(channel, true);
    channel.close();
  }

  /** Nothing is ever posted to the host, so a request with a body is refused without reading it. */
  private static final class NoBodies extends HttpObjectAggregator {
    NoBodies() {
      super(0, true);
    }

    @Override
    protected void handleOversizedMessage(ChannelHandlerContext context, HttpMessage oversized) {
      HttpReply.of(HttpResponseStatus.REQUEST_ENTITY_TOO_LARGE)
          .with(HttpHeaderNames.CONNECTION, "close")
          .sendTo(context.channel(), true);
      context.channel().close();
    }
  }
}
