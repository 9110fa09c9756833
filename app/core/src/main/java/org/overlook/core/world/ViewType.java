package org.overlook.core.world;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.FlightControls;
import org.overlook.core.world.flight.FlyTo;
import org.overlook.core.world.flight.FlyToView;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.View;
import org.overlook.network.replica.ObjectType;
import org.overlook.terrain.geo.Vector3;

/**
 * A view as bytes: its mode, a position in doubles and the rest in floats
 * (docs/reference/protocol.md).
 */
public final class ViewType implements ObjectType<View> {
  /** The name of the object that a class follows. */
  public static final String INSTRUCTOR_VIEW = "instructor/view";

  private static final byte BEHIND = 1;
  private static final byte COCKPIT = 2;
  private static final byte ORBIT = 3;
  private static final byte FLY_TO = 4;

  /** Beyond any real view, and small enough that arithmetic on it stays finite. */
  private static final double LARGEST = 1e9;

  @Override
  public String name() {
    return "view";
  }

  @Override
  public boolean atRest(View view) {
    return view.atRest();
  }

  @Override
  public boolean studentsMayMaster() {
    return true;
  }

  @Override
  public ByteBuffer encode(View view) {
    if (view instanceof FlyToView flyToView) {
      return encodeFlyTo(flyToView);
    }
    return view instanceof AircraftView aircraftView
        ? encodeAircraft(aircraftView)
        : encodeOrbit((OrbitView) view);
  }

  @Override
  public Optional<View> decode(ByteBuffer in) {
    try {
      byte mode = in.get();
      Vector3 at = new Vector3(sane(in.getDouble()), sane(in.getDouble()), sane(in.getDouble()));
      return switch (mode) {
        case BEHIND, COCKPIT -> Optional.of(decodeAircraft(at, in, mode == COCKPIT));
        case ORBIT -> Optional.of(decodeOrbit(at, in));
        case FLY_TO ->
            Optional.of(decodeFlyTo(at, in))
                .filter(glide -> glide.path().seconds() > 0)
                .map(View.class::cast);
        default -> Optional.empty();
      };
    } catch (BufferUnderflowException | ArithmeticException unusable) {
      return Optional.empty();
    }
  }

  private static ByteBuffer encodeAircraft(AircraftView aircraftView) {
    Pose pose = aircraftView.pose();
    FlightControls held = aircraftView.controls();
    return bytes(
        aircraftView.cockpit() ? COCKPIT : BEHIND,
        pose.position(),
        pose.headingDegrees(),
        pose.pitchDegrees(),
        pose.rollDegrees(),
        aircraftView.speedMetresPerSecond(),
        aircraftView.yawRate(),
        aircraftView.pitchRate(),
        held.pitch(),
        held.roll(),
        held.yaw(),
        held.throttle());
  }

  private static AircraftView decodeAircraft(Vector3 position, ByteBuffer in, boolean cockpit) {
    return new AircraftView(
        new Pose(position, Pose.compass(next(in)), next(in), next(in)),
        next(in),
        next(in),
        next(in),
        new FlightControls(next(in), next(in), next(in), next(in)),
        cockpit);
  }

  private static ByteBuffer encodeOrbit(OrbitView orbit) {
    OrbitView.Rates rates = orbit.rates();
    return bytes(
        ORBIT,
        orbit.focus(),
        orbit.headingDegrees(),
        orbit.pitchDegrees(),
        orbit.rangeMetres(),
        rates.focus().east(),
        rates.focus().north(),
        rates.focus().up(),
        rates.heading(),
        rates.pitch(),
        rates.range(),
        orbit.stretch());
  }

  private static OrbitView decodeOrbit(Vector3 focus, ByteBuffer in) {
    return new OrbitView(
        focus,
        Pose.compass(next(in)),
        next(in),
        next(in),
        new OrbitView.Rates(
            new Vector3(next(in), next(in), next(in)), next(in), next(in), next(in)),
        stretch(in));
  }

  private static ByteBuffer encodeFlyTo(FlyToView flyToView) {
    FlyTo path = flyToView.path();
    Vector3 back = path.from().focus().minus(path.to().focus());
    return bytes(
        FLY_TO,
        path.to().focus(),
        path.to().headingDegrees(),
        path.to().pitchDegrees(),
        path.to().rangeMetres(),
        back.east(),
        back.north(),
        back.up(),
        path.from().headingDegrees(),
        path.from().pitchDegrees(),
        path.from().rangeMetres(),
        path.seconds(),
        path.riseMetres(),
        flyToView.elapsedSeconds(),
        path.to().stretch());
  }

  private static FlyToView decodeFlyTo(Vector3 destination, ByteBuffer in) {
    OrbitView to = OrbitView.still(destination, next(in), next(in), next(in));
    Vector3 start = destination.plus(new Vector3(next(in), next(in), next(in)));
    OrbitView from = OrbitView.still(start, next(in), next(in), next(in));
    double seconds = next(in);
    double rise = next(in);
    double elapsed = next(in);
    double stretch = stretch(in);
    return FlyToView.along(
        new FlyTo(from.under(stretch), to.under(stretch), seconds, rise), elapsed);
  }

  private static double stretch(ByteBuffer in) {
    return Math.max(1, Math.min(View.GREATEST_EXAGGERATION, next(in)));
  }

  private static ByteBuffer bytes(byte mode, Vector3 at, double... rest) {
    ByteBuffer out = ByteBuffer.allocate(1 + 3 * Double.BYTES + rest.length * Float.BYTES);
    out.put(mode).putDouble(at.east()).putDouble(at.north()).putDouble(at.up());
    DoubleStream.of(rest).forEachOrdered(value -> out.putFloat((float) value));
    return out.flip();
  }

  private static double next(ByteBuffer in) {
    return sane(in.getFloat());
  }

  private static double sane(double value) {
    if (!(Math.abs(value) <= LARGEST)) {
      throw new ArithmeticException("Not a usable number: " + value);
    }
    return value;
  }
}
