package org.overlook.core.classroom.leading;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.View;
import org.overlook.terrain.geo.Vector3;

/** Where a member who flies freely is. On the wire it is rounded to 20 bytes. */
public record MemberPosition(int member, Pose pose) {
  private static final int BYTES = 20;
  private static final double HEADING_STEPS_PER_DEGREE = 65536 / 360.0;

  /**
   * The pose at which to draw a member's aircraft. It is level while they orbit, wherever they
   * look.
   */
  public static Pose aircraftOf(View view) {
    Pose pose = view.pose();
    return view instanceof AircraftView
        ? pose
        : new Pose(pose.position(), pose.headingDegrees(), 0, 0);
  }

  static ByteBuffer write(List<MemberPosition> positions) {
    ByteBuffer out = ByteBuffer.allocate(BYTES * positions.size());
    for (MemberPosition each : positions) {
      Vector3 at = each.pose.position();
      out.putInt(each.member)
          .putFloat((float) at.east())
          .putFloat((float) at.north())
          .putFloat((float) at.up())
          .putShort((short) Math.round(each.pose.headingDegrees() * HEADING_STEPS_PER_DEGREE))
          .put((byte) Math.round(each.pose.pitchDegrees()))
          .put((byte) Math.round(each.pose.rollDegrees()));
    }
    return out.flip();
  }

  /** Decodes positions, and skips any that is NaN or impossibly far away. */
  static List<MemberPosition> read(ByteBuffer payload) {
    ByteBuffer in = payload.duplicate();
    List<MemberPosition> positions = new ArrayList<>();
    while (in.remaining() >= BYTES) {
      int member = in.getInt();
      Vector3 at = new Vector3(in.getFloat(), in.getFloat(), in.getFloat());
      Pose pose =
          new Pose(at, Pose.compass(in.getShort() / HEADING_STEPS_PER_DEGREE), in.get(), in.get());
      if (at.length() < PointerCodec.FARTHEST_METRES) {
        positions.add(new MemberPosition(member, pose));
      }
    }
    return positions;
  }
}
