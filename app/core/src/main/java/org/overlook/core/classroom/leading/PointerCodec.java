package org.overlook.core.classroom.leading;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.overlook.terrain.geo.MapPoint;

/** The pointer's place as bytes: two floats, or nothing once it is off. */
final class PointerCodec {
  /** Farther than any terrain reaches. A test of "less than this" also rejects NaN. */
  static final double FARTHEST_METRES = 1e8;

  private PointerCodec() {}

  static ByteBuffer write(Optional<MapPoint> point) {
    ByteBuffer out = ByteBuffer.allocate(2 * Float.BYTES);
    point.ifPresent(at -> out.putFloat((float) at.east()).putFloat((float) at.north()));
    return out.flip();
  }

  static Optional<MapPoint> read(ByteBuffer payload) {
    ByteBuffer in = payload.duplicate();
    return in.remaining() < 2 * Float.BYTES
        ? Optional.empty()
        : Optional.of(new MapPoint(in.getFloat(), in.getFloat())).filter(PointerCodec::isSomewhere);
  }

  static boolean isSomewhere(MapPoint point) {
    return Math.hypot(point.east(), point.north()) < FARTHEST_METRES;
  }
}
