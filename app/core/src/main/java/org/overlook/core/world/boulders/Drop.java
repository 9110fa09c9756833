package org.overlook.core.world.boulders;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.overlook.network.replica.ObjectType;
import org.overlook.terrain.geo.MapPoint;

/** Where a student last asked for a boulder. The serial tells each request from the one before. */
public record Drop(int serial, MapPoint point) {
  public static final String OBJECT = "student/drop";

  /** A request as bytes (docs/reference/messages.md). */
  public static final class Type implements ObjectType<Drop> {
    private static final double LARGEST = 1e9;

    @Override
    public String name() {
      return "drop";
    }

    @Override
    public ByteBuffer encode(Drop drop) {
      return ByteBuffer.allocate(Integer.BYTES + 2 * Double.BYTES)
          .putInt(drop.serial())
          .putDouble(drop.point().east())
          .putDouble(drop.point().north())
          .flip();
    }

    @Override
    public Optional<Drop> decode(ByteBuffer in) {
      try {
        return Optional.of(new Drop(in.getInt(), new MapPoint(in.getDouble(), in.getDouble())))
            .filter(drop -> drop.point().distanceTo(new MapPoint(0, 0)) <= LARGEST);
      } catch (BufferUnderflowException cutShort) {
        return Optional.empty();
      }
    }

    @Override
    public boolean atRest(Drop drop) {
      return true;
    }

    @Override
    public boolean studentsMayMaster() {
      return true;
    }
  }
}
