package org.overlook.core.world.boulders;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.overlook.network.replica.ObjectType;
import org.overlook.terrain.geo.Vector3;

/**
 * A checkpoint as bytes (docs/reference/messages.md). It is all doubles, so that no bit is lost.
 */
public final class BoulderFieldType implements ObjectType<BoulderField> {
  public static final String OBJECT = "instructor/boulders";

  private static final int BOULDER_BYTES = Integer.BYTES + 1 + 6 * Double.BYTES;
  private static final double LARGEST = 1e9;

  @Override
  public String name() {
    return "boulders";
  }

  @Override
  public ByteBuffer encode(BoulderField field) {
    ByteBuffer out = ByteBuffer.allocate(Long.BYTES + 2 + BOULDER_BYTES * field.boulders().size());
    out.putLong(field.tick())
        .put(flag(field.studentsMayDrop()))
        .put((byte) field.boulders().size());
    for (Boulder boulder : field.boulders()) {
      out.putInt(boulder.id()).put(flag(boulder.asleep()));
      for (Vector3 vector : List.of(boulder.position(), boulder.velocity())) {
        out.putDouble(vector.east()).putDouble(vector.north()).putDouble(vector.up());
      }
    }
    return out.flip();
  }

  @Override
  public Optional<BoulderField> decode(ByteBuffer in) {
    try {
      long tick = in.getLong();
      boolean studentsMayDrop = in.get() != 0;
      List<Boulder> boulders = new ArrayList<>();
      for (int left = Byte.toUnsignedInt(in.get()); left > 0; left--) {
        int id = in.getInt();
        boolean asleep = in.get() != 0;
        boulders.add(new Boulder(id, vector(in), vector(in), asleep));
      }
      boolean usable =
          tick >= 0
              && boulders.size() <= BoulderField.MOST_BOULDERS
              && boulders.stream()
                  .allMatch(each -> each.position().length() + each.velocity().length() <= LARGEST);
      return usable
          ? Optional.of(new BoulderField(tick, boulders, studentsMayDrop))
          : Optional.empty();
    } catch (BufferUnderflowException cutShort) {
      return Optional.empty();
    }
  }

  @Override
  public boolean atRest(BoulderField field) {
    return field.asleep();
  }

  private static Vector3 vector(ByteBuffer in) {
    return new Vector3(in.getDouble(), in.getDouble(), in.getDouble());
  }

  private static byte flag(boolean on) {
    return (byte) (on ? 1 : 0);
  }
}
