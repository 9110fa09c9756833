package org.overlook.network.replica;

import java.nio.ByteBuffer;
import java.util.Optional;

/** The simplest object type: a number, which moves if it is positive and is otherwise at rest. */
public final class TestGauge implements ObjectType<Double> {
  @Override
  public String name() {
    return "gauge";
  }

  @Override
  public ByteBuffer encode(Double state) {
    return ByteBuffer.allocate(Double.BYTES).putDouble(state).flip();
  }

  @Override
  public Optional<Double> decode(ByteBuffer payload) {
    return Optional.of(payload.getDouble()).filter(Double::isFinite);
  }

  @Override
  public boolean atRest(Double state) {
    return state <= 0;
  }

  @Override
  public boolean studentsMayMaster() {
    return true;
  }
}
