package org.overlook.network.transport;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import java.util.function.Consumer;

/** A connection to the class's port that began as a browser's does. Nothing is reading it. */
@SuppressWarnings("FutureReturnValueIgnored") // A move that fails closes the connection.
public final class BrowserConnection {
  private final Channel channel;
  private final String address;
  private final byte[] firstBytes;

  BrowserConnection(Channel channel, String address, byte[] firstBytes) {
    this.channel = channel;
    this.address = address;
    this.firstBytes = firstBytes;
  }

  public String address() {
    return address;
  }

  /** Whether it began with TLS, rather than with plain HTTP. */
  public boolean isTls() {
    return firstBytes[0] == FirstBytes.TLS_HANDSHAKE;
  }

  /**
   * Moves the connection to another thread, so that browsers cost the class's own thread nothing.
   * {@code setUp} adds handlers there, which then read the connection from its first byte.
   */
  public void moveTo(EventLoop loop, Consumer<Channel> setUp) {
    channel
        .deregister()
        .addListener(
            left ->
                loop.register(channel)
                    .addListener(
                        arrived -> {
                          if (arrived.isSuccess()) {
                            resume(setUp);
                          }
                        }));
  }

  public void close() {
    channel.close();
  }

  private void resume(Consumer<Channel> setUp) {
    setUp.accept(channel);
    if (channel.isOpen()) {
      channel.pipeline().fireChannelRead(Unpooled.wrappedBuffer(firstBytes));
      channel.pipeline().fireChannelReadComplete();
      channel.config().setAutoRead(true);
    }
  }
}
