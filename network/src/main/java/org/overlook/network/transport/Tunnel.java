package org.overlook.network.transport;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.ssl.SslHandler;
import java.util.function.Function;
import javax.net.ssl.SSLContext;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Receiver;

/**
 * The same TLS and frames as on a socket, for bytes that something else carries. Use it on a loop.
 */
public final class Tunnel {
  /** Takes the bytes to the other end, in order. */
  public interface Carrier {
    void carry(byte[] bytes);

    /** Called once, after the last bytes. */
    void hangUp();
  }

  private final EmbeddedChannel channel;
  private final TlsConnection connection;

  /** The end that dials sends its first bytes at once. */
  @SuppressWarnings("FutureReturnValueIgnored") // It is the future that it was called on.
  public Tunnel(
      SSLContext tls, boolean dialling, Carrier carrier, Function<Connection, Receiver> receivers) {
    channel =
        new EmbeddedChannel() {
          @Override
          protected void handleOutboundMessage(Object written) {
            ByteBuf bytes = (ByteBuf) written;
            if (bytes.isReadable()) {
              carrier.carry(ByteBufUtil.getBytes(bytes));
            }
            bytes.release();
          }
        };
    channel.closeFuture().addListener(closed -> carrier.hangUp());
    connection = TlsConnection.attach(channel, tls, dialling, receivers);
    // There is no socket to be reset, and so no need to wait for the other end's close_notify.
    channel.pipeline().get(SslHandler.class).setCloseNotifyReadTimeoutMillis(0);
  }

  public Connection connection() {
    return connection;
  }

  /** Takes the next bytes from the other end. */
  public void take(byte[] bytes, int offset) {
    if (channel.isOpen()) {
      channel.writeInbound(Unpooled.wrappedBuffer(bytes, offset, bytes.length - offset));
    }
  }

  /** Tells the receiver, unless it has closed the connection already. */
  public void fail(ConnectionError connectionError) {
    connection.fail(connectionError);
  }
}
