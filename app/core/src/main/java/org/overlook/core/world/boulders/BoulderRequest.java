package org.overlook.core.world.boulders;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.overlook.network.replica.ObjectType;
import org.overlook.terrain.geo.MapPoint;

/** Where a student last asked for a boulder. The serial tells each request from the one before. */
public record BoulderRequest(int serial, MapPoint point) {
  public static final String OBJECT = "student/drop";

  /** A request as bytes (docs/reference/messages.md). */
  public static final class Type implements ObjectType<BoulderRequest> {
    private static final double LARGEST = 1e9;

    @Override
    public String name() {
      return "drop";
    }

    @Override
    public ByteBuffer encode(BoulderRequest boulderRequest) {
      return ByteBuffer.allocate(Integer.BYTES + 2 * Double.BYTES)
          .putInt(boulderRequest.serial())
          .putDouble(boulderRequest.point().east())
          .putDouble(boulderRequest.point().north())
          .flip();
    }

    @Override
    public Optional<BoulderRequest> decode(ByteBuffer in) {
      try {
        return Optional.of(
                new BoulderRequest(in.getInt(), new MapPoint(in.getDouble(), in.getDouble())))
            .filter(
                boulderRequest -> boulderRequest.point().distanceTo(new MapPoint(0, 0)) <= LARGEST);
      } catch (BufferUnderflowException cutShort) {
        return Optional.empty();
      }
    }

    @Override
    public boolean atRest(BoulderRequest boulderRequest) {
      return true;
    }

    @Override
    public boolean studentsMayMaster() {
      return true;
    }
  }
}
