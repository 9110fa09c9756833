package org.overlook.lab.sync;

import java.io.EOFException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;
import org.overlook.network.wire.FrameCodec;

/** A non-blocking socket, which the thread that draws asks once a frame for what has come. */
final class PollingReceiver implements LiveWhiskey.PacketSource {
  private final SyncQueue queue;
  private final SocketChannel channel;
  private final Selector selector;

  /** The paper's dst buffer, where part of a packet waits for the rest. */
  private final ByteBuffer bytes = ByteBuffer.allocate(FrameCodec.MOST_BYTES);

  PollingReceiver(InetSocketAddress server, SyncQueue queue) throws IOException {
    this.queue = queue;
    channel = SocketChannel.open(server);
    selector = Selector.open();
    channel.configureBlocking(false).register(selector, SelectionKey.OP_READ);
  }

  @Override
  public void poll() throws IOException {
    if (selector.selectNow() == 0) {
      return;
    }
    selector.selectedKeys().clear();
    if (channel.read(bytes) < 0) {
      throw new EOFException("The lab's own connection broke. Run it again.");
    }
    queue.receive(wholePackets(bytes));
  }

  @Override
  public void close() throws IOException {
    try (selector) {
      channel.close();
    }
  }

  /** Takes the whole packets out of a buffer that is being filled, and leaves it ready for more. */
  static List<FlightPacket> wholePackets(ByteBuffer bytes) throws IOException {
    List<FlightPacket> packets = new ArrayList<>();
    bytes.flip();
    while (bytes.remaining() >= Integer.BYTES
        && bytes.remaining() - Integer.BYTES >= bytes.getInt(bytes.position())) {
      byte[] frame = new byte[bytes.getInt()];
      bytes.get(frame);
      packets.add(FlightPacket.of(FrameCodec.decode(frame).orElseThrow()));
    }
    bytes.compact();
    return packets;
  }
}
