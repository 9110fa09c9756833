package org.overlook.network.nats;

import io.nats.client.Message;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.overlook.network.transport.Tunnel;
import org.overlook.network.wire.ConnectionError;

/**
 * Carries one end of a TLS tunnel over NATS. TLS needs every byte, and NATS may lose a message, so
 * packets are numbered and a gap ends the connection. The student then reconnects as after any
 * break.
 */
final class TunnelPipe implements Tunnel.Carrier {
  /** One byte for the packet's kind, and four for its number. */
  static final int HEADER_BYTES = 5;

  private static final byte DATA = 0;
  private static final byte PROBE = 1;
  private static final byte CLOSE = 2;
  private static final int MOST_DATA_BYTES = 32 * 1024;

  private final NatsConnection natsConnection;
  private final String subject;
  private final Runnable closed;
  private @Nullable String replyTo;
  private int sent;
  private int taken;

  /** The first packet alone carries {@code replyTo}. */
  TunnelPipe(
      NatsConnection natsConnection, String subject, @Nullable String replyTo, Runnable closed) {
    this.natsConnection = natsConnection;
    this.subject = subject;
    this.replyTo = replyTo;
    this.closed = closed;
  }

  /** Whether a packet is the first of a tunnel. */
  static boolean opens(byte[] packet) {
    return packet.length > HEADER_BYTES && packet[0] == DATA && number(packet) == 0;
  }

  /** Answers a packet for a tunnel that is not known here. */
  static void refuse(NatsConnection natsConnection, String subject, byte[] packet) {
    if (packet.length >= HEADER_BYTES && packet[0] != CLOSE) {
      natsConnection.publish(subject, null, new byte[] {CLOSE, 0, 0, 0, 0});
    }
  }

  @Override
  public void carry(byte[] bytes) {
    for (int from = 0; from < bytes.length; from += MOST_DATA_BYTES) {
      send(DATA, ByteBuffer.wrap(bytes, from, Math.min(MOST_DATA_BYTES, bytes.length - from)));
    }
  }

  @Override
  public void hangUp() {
    send(CLOSE, ByteBuffer.allocate(0));
    closed.run();
  }

  /**
   * Makes both ends send a packet, whose number shows the receiver whether it missed the one
   * before.
   */
  void probe() {
    send(PROBE, ByteBuffer.allocate(0));
  }

  void take(Message message, Tunnel tunnel) {
    byte[] packet = message.getData();
    if (message.isStatusMessage()) {
      tunnel.fail(ConnectionError.CLOSED_PORT); // No responders.
    } else if (packet.length < HEADER_BYTES || packet[0] == CLOSE || number(packet) != taken++) {
      tunnel.fail(ConnectionError.LOST);
    } else if (packet[0] == PROBE) {
      send(DATA, ByteBuffer.allocate(0));
    } else if (packet[0] == DATA) {
      tunnel.take(packet, HEADER_BYTES);
    }
  }

  private static int number(byte[] packet) {
    return ByteBuffer.wrap(packet).getInt(1);
  }

  private void send(byte kind, ByteBuffer data) {
    ByteBuffer packet = ByteBuffer.allocate(HEADER_BYTES + data.remaining());
    natsConnection.publish(subject, replyTo, packet.put(kind).putInt(sent++).put(data).array());
    replyTo = null;
  }
}
