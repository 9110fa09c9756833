package org.overlook.lab.tree;

import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Optional;
import org.overlook.network.replica.ObjectType;

/** The paper's two objects. Each moves along one line, and its state is one number. */
public enum TestObject implements ObjectType<Double> {
  /** Its state is its position, where it stays until its user moves it. */
  AVATAR,
  /** Its state is the speed at which it left the floor. Every station works out the bounces. */
  BALL;

  private static final double GRAVITY = 9.81;

  /** The speed that takes the ball 2 m up. It loses none in a bounce. */
  static final double BALL_SPEED = Math.sqrt(2 * GRAVITY * 2);

  static double flightSeconds(double speed) {
    return 2 * speed / GRAVITY;
  }

  /** The behaviour function: where the object is, so long after its state's time. */
  double position(double state, long elapsedNanos) {
    if (this == AVATAR) {
      return state;
    }
    double seconds = Math.abs(elapsedNanos / 1e9) % flightSeconds(state);
    return state * seconds - GRAVITY * seconds * seconds / 2;
  }

  @Override
  public ByteBuffer encode(Double state) {
    return ByteBuffer.allocate(Double.BYTES).putDouble(state).flip();
  }

  @Override
  public Optional<Double> decode(ByteBuffer payload) {
    return Optional.of(payload.getDouble());
  }

  @Override
  public boolean atRest(Double state) {
    return this == AVATAR;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
