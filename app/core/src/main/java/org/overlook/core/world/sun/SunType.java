package org.overlook.core.world.sun;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.overlook.network.replica.ObjectType;

/** The sun as bytes (docs/reference/messages.md). */
public final class SunType implements ObjectType<Sun> {
  /** The instructor has this object while the real sun is on. */
  public static final String OBJECT = "instructor/sun";

  @Override
  public String name() {
    return "sun";
  }

  @Override
  public ByteBuffer encode(Sun sun) {
    return ByteBuffer.allocate(Short.BYTES + 2 * Double.BYTES)
        .putShort((short) sun.dayOfYear())
        .putDouble(sun.solarHours())
        .putDouble(sun.pace())
        .flip();
  }

  @Override
  public Optional<Sun> decode(ByteBuffer in) {
    try {
      return Optional.of(new Sun(in.getShort(), in.getDouble(), in.getDouble()));
    } catch (BufferUnderflowException | IllegalArgumentException unusable) {
      return Optional.empty();
    }
  }

  @Override
  public boolean atRest(Sun sun) {
    return sun.pace() == 0;
  }
}
