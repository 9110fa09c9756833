package org.overlook.network.transport;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.SingleThreadEventLoop;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.SslHandshakeCompletionEvent;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.FrameCodec;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Receiver;

/** A connection that sends length-prefixed frames over TLS 1.3 on one socket. */
@SuppressWarnings(
    "FutureReturnValueIgnored") // A write or close that fails ends in channelInactive.
final class TlsConnection extends SimpleChannelInboundHandler<ByteBuf> implements Connection {
  /**
   * How long a close waits. Closing with unread data resets the socket, and the peer could lose the
   * goodbye.
   */
  static final long LINGER_MILLIS = 1000;

  private static final int LENGTH_BYTES = 4;
  private static final int MOST_UNSENT_BYTES = 1 << 20;

  private final Channel channel;
  private final Receiver receiver;
  private final List<Message> held = new ArrayList<>();
  private boolean secure;
  private boolean closed;
  private boolean flushDue;

  private TlsConnection(Channel channel, Function<Connection, Receiver> receivers) {
    this.channel = channel;
    this.receiver = receivers.apply(this);
  }

  static TlsConnection attach(
      Channel channel, SSLContext tls, boolean dialling, Function<Connection, Receiver> receivers) {
    TlsConnection connection = new TlsConnection(channel, receivers);
    channel.config().setOption(ChannelOption.TCP_NODELAY, true);
    // A write that fails must not stop the reading: the peer's goodbye may be waiting.
    channel.config().setAutoClose(false);
    channel.config().setWriteBufferWaterMark(new WriteBufferWaterMark(1, MOST_UNSENT_BYTES));
    LengthFieldBasedFrameDecoder framing =
        new LengthFieldBasedFrameDecoder(
            LENGTH_BYTES + FrameCodec.MOST_BYTES, 0, LENGTH_BYTES, 0, LENGTH_BYTES);
    channel.pipeline().addLast(encryption(tls, dialling), framing, connection);
    return connection;
  }

  @Override
  public void send(Message message) {
    if (closed) {
      return;
    }
    if (!secure) {
      held.add(message);
    } else if (channel.isWritable()) {
      byte[] frame = FrameCodec.encode(message);
      channel.write(
          channel
              .alloc()
              .buffer(LENGTH_BYTES + frame.length)
              .writeInt(frame.length)
              .writeBytes(frame));
      flushSoon();
    } else if (channel instanceof SocketChannel socket && !socket.isOutputShutdown()) {
      // The protocol's windows are far smaller than this buffer, so the peer is asking for data and
      // not reading it.
      channel.pipeline().firstContext().close();
    }
  }

  @Override
  public boolean hasReached() {
    return channel.isActive();
  }

  @Override
  public void close() {
    closed = true;
    if (channel.isRegistered()) {
      flush();
      channel.close();
    }
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, ByteBuf frame)
      throws ProtocolException {
    if (!closed) {
      long nowNanos = System.nanoTime();
      FrameCodec.decode(ByteBufUtil.getBytes(frame))
          .ifPresentOrElse(
              message -> receiver.received(message, nowNanos),
              () -> receiver.frameIgnored(nowNanos));
    }
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof SslHandshakeCompletionEvent handshake) {
      if (handshake.isSuccess()) {
        secure = true;
        held.forEach(this::send);
        held.clear();
      } else {
        exceptionCaught(context, handshake.cause());
      }
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    fail(ConnectionError.LOST);
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (!(cause instanceof IOException || cause instanceof DecoderException)) {
      NetworkLoop.report(cause);
    }
    fail(afterConnecting(cause));
  }

  InetAddress localAddress() {
    return ((InetSocketAddress) channel.localAddress()).getAddress();
  }

  void failToConnect(Throwable cause) {
    if (cause instanceof UnknownHostException) {
      fail(ConnectionError.UNKNOWN_HOST);
    } else {
      fail(
          cause instanceof ConnectException
              ? ConnectionError.CLOSED_PORT
              : ConnectionError.SILENCE);
    }
  }

  void fail(ConnectionError connectionError) {
    if (!closed) {
      receiver.failed(connectionError, System.nanoTime());
      close();
    }
  }

  /**
   * Flushes at the end of the loop's turn, so that all it sent to a peer goes in one TLS record and
   * one write. The busier the host, the less each message costs, and it still reads between writes.
   */
  private void flushSoon() {
    if (!(channel.eventLoop() instanceof SingleThreadEventLoop loop) || loop.isShuttingDown()) {
      channel.flush();
    } else if (!flushDue) {
      flushDue = true;
      loop.executeAfterEventLoopIteration(this::flush);
    }
  }

  private void flush() {
    if (flushDue) {
      flushDue = false;
      channel.flush();
    }
  }

  private static ConnectionError afterConnecting(Throwable thrown) {
    for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
      // The student finds that the key is wrong, and the host learns it from the student's alert.
      if (cause instanceof CertificateException
          || String.valueOf(cause.getMessage()).endsWith("alert: certificate_unknown")) {
        return ConnectionError.WRONG_KEY;
      }
    }
    boolean unreadable =
        thrown instanceof DecoderException
            || thrown instanceof ProtocolException
            || thrown instanceof SSLException;
    return unreadable ? ConnectionError.GARBAGE : ConnectionError.LOST;
  }

  private static SslHandler encryption(SSLContext tls, boolean dialling) {
    // An engine that knows no peer's name resumes no session, so the pin is checked every time.
    SSLEngine engine = tls.createSSLEngine();
    engine.setUseClientMode(dialling);
    engine.setEnabledProtocols(new String[] {"TLSv1.3"});
    SslHandler handler = new SslHandler(engine);
    handler.setHandshakeTimeoutMillis(0); // The protocol has its own deadlines.
    handler.setCloseNotifyFlushTimeoutMillis(LINGER_MILLIS);
    handler.setCloseNotifyReadTimeoutMillis(LINGER_MILLIS);
    return handler;
  }
}
