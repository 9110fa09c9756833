package org.overlook.bench.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;

/**
 * As much of a WebSocket client as the page's protocol needs. Unlike the JDK's, it works on any
 * socket, so a test can choose its address, record it, or stop reading it.
 */
public final class PlainWebSocket implements AutoCloseable {
  private static final int FINAL_BINARY = 0x82;
  private static final int MASKED = 0x80;
  private static final int SHORT_LENGTH = 126;
  private static final int LONG_LENGTH = 127;

  private final Socket socket;
  private final DataInputStream in;

  /** Opens the WebSocket of the page at an address, or throws with the host's status line. */
  public PlainWebSocket(Socket socket, URI page, String origin) throws IOException {
    this.socket = socket;
    socket.setTcpNoDelay(true);
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    String request =
        String.join(
            "\r\n",
            "GET /socket HTTP/1.1",
            "Host: " + page.getAuthority(),
            "Origin: " + origin,
            "Connection: Upgrade",
            "Upgrade: websocket",
            "Sec-WebSocket-Version: 13",
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
            "\r\n");
    socket.getOutputStream().write(request.getBytes(ISO_8859_1));
    StringBuilder head = new StringBuilder();
    while (head.indexOf("\r\n\r\n") < 0) {
      head.append((char) in.readUnsignedByte());
    }
    if (head.indexOf("HTTP/1.1 101") != 0) {
      socket.close();
      throw new IOException(head.substring(0, head.indexOf("\r\n")));
    }
  }

  /** Sends a message. Its mask is zero, so a recording shows just what a listener could unmask. */
  public synchronized void send(byte[] message) throws IOException {
    ByteBuffer frame = ByteBuffer.allocate(14 + message.length).put((byte) FINAL_BINARY);
    if (message.length < SHORT_LENGTH) {
      frame.put((byte) (MASKED | message.length));
    } else if (message.length <= 0xffff) {
      frame.put((byte) (MASKED | SHORT_LENGTH)).putShort((short) message.length);
    } else {
      frame.put((byte) (MASKED | LONG_LENGTH)).putLong(message.length);
    }
    frame.putInt(0).put(message);
    socket.getOutputStream().write(frame.array(), 0, frame.position());
  }

  /** Waits for a message, and throws once the host has hung up. */
  public byte[] receive() throws IOException {
    if (in.readUnsignedByte() != FINAL_BINARY) {
      throw new EOFException("The host closed the WebSocket");
    }
    int length = in.readUnsignedByte();
    if (length == SHORT_LENGTH) {
      length = in.readUnsignedShort();
    } else if (length == LONG_LENGTH) {
      length = Math.toIntExact(in.readLong());
    }
    byte[] message = new byte[length];
    in.readFully(message);
    return message;
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
