package org.overlook.lab.sync;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.overlook.network.wire.FrameCodec;

/** A thread that waits on a blocking socket, and queues each packet the moment that it is whole. */
final class BlockingReceiver implements LiveWhiskey.PacketSource {
  private final Socket socket;
  private volatile @Nullable IOException failure;

  BlockingReceiver(InetSocketAddress server, SyncQueue queue) throws IOException {
    socket = new Socket(server.getAddress(), server.getPort());
    DataInputStream in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    Thread reader = new Thread(() -> read(in, queue), "lab reader");
    reader.setDaemon(true);
    reader.start();
  }

  @Override
  public void poll() throws IOException {
    if (failure != null) {
      throw new IOException("The lab's own connection broke. Run it again.", failure);
    }
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }

  private void read(DataInputStream in, SyncQueue queue) {
    try {
      while (true) {
        byte[] frame = new byte[in.readInt()];
        in.readFully(frame);
        queue.receive(List.of(FlightPacket.of(FrameCodec.decode(frame).orElseThrow())));
      }
    } catch (IOException brokenOrClosed) {
      failure = brokenOrClosed;
    }
  }
}
