package org.overlook.web.transport;

import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import java.security.GeneralSecurityException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.overlook.network.rate.RateLimit;

/** The host's end of a page's WebSocket: the key exchange, the cipher, and the page's quotas. */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails ends in channelInactive.
final class SealedSocket extends SimpleChannelInboundHandler<WebSocketFrame> implements PageSocket {
  static final int MOST_MESSAGE_BYTES = 64 * 1024;

  /** Small, so that a slow browser's backlog waits where newer states can replace it. */
  private static final int SOCKET_BUFFER_BYTES = 64 * 1024;

  private final Channel channel;
  private final String address;
  private final Listener listener;
  private final ConnectionDeadline deadline;
  private final AtomicLong unsentBytes = new AtomicLong();
  private @Nullable SocketCipher cipher;

  private SealedSocket(
      Channel channel, String address, Listener listener, ConnectionDeadline deadline) {
    this.channel = channel;
    this.address = address;
    this.listener = listener;
    this.deadline = deadline;
  }

  /** Takes over a connection that has become a WebSocket. The first message lifts the deadline. */
  static void attach(
      Channel channel, String address, Listener listener, ConnectionDeadline deadline) {
    channel.config().setOption(ChannelOption.SO_SNDBUF, SOCKET_BUFFER_BYTES);
    channel
        .pipeline()
        .addLast(
            new Quota(),
            new WebSocketFrameAggregator(MOST_MESSAGE_BYTES),
            new SealedSocket(channel, address, listener, deadline));
  }

  @Override
  public String address() {
    return address;
  }

  @Override
  public void send(byte[] message) {
    unsentBytes.addAndGet(message.length);
    onLoop(
        () -> {
          if (cipher != null && channel.isActive()) {
            channel
                .writeAndFlush(binary(cipher.seal(message)))
                .addListener(written -> unsentBytes.addAndGet(-message.length));
          }
        });
  }

  @Override
  public long unsentBytes() {
    return unsentBytes.get();
  }

  @Override
  public void close() {
    onLoop(
        () -> {
          channel.writeAndFlush(new CloseWebSocketFrame()).addListener(ChannelFutureListener.CLOSE);
          channel.eventLoop().schedule(() -> channel.close(), 1, TimeUnit.SECONDS);
        });
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame)
      throws GeneralSecurityException {
    if (frame instanceof PingWebSocketFrame) {
      if (channel.isWritable()) {
        channel.writeAndFlush(new PongWebSocketFrame(frame.content().retain()));
      }
    } else if (frame instanceof BinaryWebSocketFrame) {
      receive(ByteBufUtil.getBytes(frame.content()));
    } else if (!(frame instanceof PongWebSocketFrame)) {
      channel.close();
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    listener.closed(this);
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    WebServer.hangUp(channel, cause);
  }

  private void receive(byte[] bytes) throws GeneralSecurityException {
    if (cipher == null) {
      SocketCipher.Exchange exchange = new SocketCipher.Exchange();
      cipher = exchange.asHost(bytes);
      channel.writeAndFlush(binary(exchange.publicKey()));
    } else {
      byte[] message = cipher.open(bytes);
      deadline.lift();
      listener.received(this, message);
    }
  }

  private static BinaryWebSocketFrame binary(byte[] bytes) {
    return new BinaryWebSocketFrame(Unpooled.wrappedBuffer(bytes));
  }

  private void onLoop(Runnable task) {
    try {
      channel.eventLoop().execute(task);
    } catch (RejectedExecutionException stopped) {
      // The server has closed, and its sockets with it.
    }
  }

  /**
   * Hangs up on a page that sends too much. The rates are several times what flying, speaking and
   * drawing at once need, and the bursts allow for what queues while Wi-Fi stalls.
   */
  private static final class Quota extends ChannelInboundHandlerAdapter {
    private final RateLimit frames = RateLimit.perSecond(200, 1000);
    private final RateLimit bytes = RateLimit.perSecond(128 * 1024, 1024 * 1024);

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
      long nowNanos = System.nanoTime();
      if (!(message instanceof WebSocketFrame frame)) {
        context.fireChannelRead(message);
      } else if (context.channel().isOpen()
          && frames.tryTake(nowNanos)
          && bytes.tryTake(frame.content().readableBytes(), nowNanos)) {
        context.fireChannelRead(frame);
      } else {
        frame.release();
        context.close();
      }
    }
  }
}
