package org.overlook.core.classroom;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import javax.net.ssl.SSLContext;
import org.overlook.network.session.JoinLink;
import org.overlook.network.wire.Cbor;
import org.overlook.network.wire.FrameCodec;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Hello;

/** A test's own connection to a class on loopback, which sends whatever it is told to. */
final class MisbehavingStudent implements AutoCloseable {
  private final Socket socket;
  private final DataInputStream in;
  private final DataOutputStream out;
  private long letters;

  MisbehavingStudent(SSLContext tls, JoinLink link) throws IOException {
    socket = tls.getSocketFactory().createSocket(InetAddress.getLoopbackAddress(), link.port());
    socket.setSoTimeout(60_000);
    in = new DataInputStream(socket.getInputStream());
    out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
  }

  /** Gives the host's answer. */
  Message hello(String purpose, String secret, String token) throws IOException {
    send(new Hello(Message.PROTOCOL, purpose, "Mal", secret, token));
    return read();
  }

  void send(Message message) throws IOException {
    frame(FrameCodec.encode(message));
  }

  void post(String topic, Object content) throws IOException {
    send(new Message.Letter(1, ++letters, topic, ByteBuffer.wrap(Cbor.write(content))));
  }

  void frame(byte[] frame) throws IOException {
    part(frame.length, frame);
  }

  /** A frame's length, and then some bytes that need not be that many. */
  void part(int length, byte[] bytes) throws IOException {
    out.writeInt(length);
    out.write(bytes);
    out.flush();
  }

  /** Sends a frame over and over, until the host hangs up or it has gone so many times. */
  void flood(byte[] frame, int times) {
    try {
      for (int i = 0; i < times; i++) {
        out.writeInt(frame.length);
        out.write(frame);
      }
      out.flush();
    } catch (IOException hungUp) {
      // The goodbye is still there to be read.
    }
  }

  <M extends Message> M next(Class<M> kind) throws IOException {
    while (true) {
      Message message = read();
      if (kind.isInstance(message)) {
        return kind.cast(message);
      }
    }
  }

  /** Waits until the host has dealt with all that was sent. */
  void sync() throws IOException {
    send(new Message.Ping(7));
    next(Message.Pong.class);
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }

  private Message read() throws IOException {
    return FrameCodec.decode(in.readNBytes(in.readInt())).orElseThrow();
  }
}
