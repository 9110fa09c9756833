package org.overlook.network.transport;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Holds each new connection to a shared port until its {@link FirstBytes} say whose it is. Use it
 * on the network's loop.
 */
@SuppressWarnings("FutureReturnValueIgnored") // There is nothing to do about a close that fails.
final class PortSorter {
  static final long DEADLINE_SECONDS = 20;

  /** Browsers open up to six connections each before they need them. */
  static final int MOST_UNDECIDED = 2048;

  private final Set<Channel> undecided = new LinkedHashSet<>();

  /**
   * Sorts a connection.
   *
   * @param browser is given the bytes that have been read; no more are read until it asks
   * @param other adds handlers, which then read the connection from its first byte
   */
  void sort(Channel channel, Consumer<byte[]> browser, Runnable other) {
    if (undecided.size() >= MOST_UNDECIDED) {
      // Drop the oldest rather than the newest, so that idle connections cannot keep students out.
      Channel oldest = undecided.iterator().next();
      undecided.remove(oldest);
      oldest.close();
    }
    undecided.add(channel);
    Future<?> deadline =
        channel.eventLoop().schedule(() -> channel.close(), DEADLINE_SECONDS, TimeUnit.SECONDS);
    channel.pipeline().addLast(new Reader(deadline, browser, other));
  }

  private final class Reader extends ByteToMessageDecoder {
    private final Future<?> deadline;
    private final Consumer<byte[]> browser;
    private final Runnable other;

    Reader(Future<?> deadline, Consumer<byte[]> browser, Runnable other) {
      this.deadline = deadline;
      this.browser = browser;
      this.other = other;
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf bytes, List<Object> out) {
      FirstBytes first = FirstBytes.of(bytes.nioBuffer());
      if (first == FirstBytes.BROWSER) {
        byte[] read = ByteBufUtil.getBytes(bytes);
        bytes.skipBytes(read.length);
        context.channel().config().setAutoRead(false);
        context.pipeline().remove(this);
        browser.accept(read);
      } else if (first == FirstBytes.OTHER) {
        other.run();
        context.pipeline().remove(this);
      }
    }

    @Override
    protected void handlerRemoved0(ChannelHandlerContext context) {
      deadline.cancel(false);
      undecided.remove(context.channel());
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      context.close();
    }
  }
}
