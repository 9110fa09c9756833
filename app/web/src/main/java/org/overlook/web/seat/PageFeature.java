package org.overlook.web.seat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;

/**
 * The host's half of one feature of one student's page. Only the gateway's thread calls it, so it
 * must not block. If it throws, that browser loses its connection, and comes back to a new seat as
 * the same member.
 */
public interface PageFeature {
  /** Called after the session's frame, about 15 times a second while the page is connected. */
  default void frame(long nowNanos) {}

  /** Every feature is given every message, and ignores the types that are not its own. */
  default void received(String type, JsonNode message, long nowNanos) {}

  default void receivedBytes(int channel, ByteBuffer bytes) {}

  default void close() {}
}
