package org.overlook.lab.sync;

import java.nio.ByteBuffer;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.View;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.State;

/** Whiskey's flight packet, as a state in Overlook's codec: the resync flag, and then the view. */
record FlightPacket(View view, boolean resync) {
  private static final ViewType VIEW = new ViewType();

  /** What the server sends for one of its frames, which are numbered from 1. */
  static State message(SyncCondition condition, int frame, View view, long nowNanos) {
    boolean resync = condition.method().serverResyncs() && frame % condition.resyncInterval() == 0;
    ByteBuffer bytes = VIEW.encode(view);
    ByteBuffer payload = ByteBuffer.allocate(1 + bytes.remaining());
    payload.put((byte) (resync ? 1 : 0)).put(bytes).flip();
    return new State(0, 0, frame, nowNanos, (short) 0, payload);
  }

  static FlightPacket of(Message message) {
    ByteBuffer payload = ((State) message).payload().duplicate();
    boolean resync = payload.get() != 0;
    return new FlightPacket(VIEW.decode(payload).orElseThrow(), resync);
  }
}
