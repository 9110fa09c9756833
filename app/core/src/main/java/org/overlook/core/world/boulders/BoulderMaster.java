package org.overlook.core.world.boulders;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.overlook.network.replica.Replica.Snapshot;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;

/**
 * The master of the boulders. It makes a new checkpoint only when a person changes something, as by
 * a drop or a strike.
 */
public final class BoulderMaster {
  /**
   * A change takes effect this many ticks ahead, so that on a good link every station has it in
   * time.
   */
  static final int LEAD_TICKS = 6;

  private static final double AIRCRAFT_RADIUS_METRES = 5;
  private static final long STRIKE_PAUSE_NANOS = 1_500_000_000;
  private static final double GOLDEN_ANGLE_DEGREES = 137.5;

  private final BoulderPhysics physics;
  private final BoulderSimulation boulderSimulation;
  private Snapshot<BoulderField> checkpoint;
  private int dropped;
  private int lastStruck = -1;
  private long lastStrikeNanos;

  public BoulderMaster(BoulderPhysics physics, long nowNanos) {
    this.physics = physics;
    this.boulderSimulation = new BoulderSimulation(physics);
    this.checkpoint = new Snapshot<>(BoulderField.EMPTY, nowNanos, 0);
  }

  public Snapshot<BoulderField> checkpoint() {
    return checkpoint;
  }

  public List<Boulder> at(long frameNanos) {
    return boulderSimulation.at(checkpoint, frameNanos);
  }

  /**
   * Drops boulders round a point, where there is ground. Past the limit, the oldest are removed.
   */
  public void drop(MapPoint point, int count, long nowNanos) {
    if (!Double.isNaN(physics.groundAt(point))) {
      makeCheckpoint(
          nowNanos, field -> field.at(field.tick(), withDropped(field.boulders(), point, count)));
    }
  }

  public void clear(long nowNanos) {
    makeCheckpoint(nowNanos, field -> field.at(field.tick(), List.of()));
  }

  public void letStudentsDrop(boolean allowed, long nowNanos) {
    makeCheckpoint(nowNanos, field -> new BoulderField(field.tick(), field.boulders(), allowed));
  }

  /** Takes an aircraft's travel in one frame, and knocks away the first boulder in its path. */
  public void fly(Vector3 from, Vector3 to, double metresPerSecond, long nowNanos) {
    Vector3 travel = to.minus(from);
    for (Boulder boulder : boulderSimulation.present().boulders()) {
      Vector3 offset = boulder.position().minus(from);
      double share = Math.max(0, Math.min(1, offset.dot(travel) / travel.dot(travel)));
      boolean touching =
          offset.minus(travel.times(share)).length()
              < physics.radiusMetres() + AIRCRAFT_RADIUS_METRES;
      boolean again = boulder.id() == lastStruck && nowNanos - lastStrikeNanos < STRIKE_PAUSE_NANOS;
      if (touching && !again && offset.dot(travel) > 0) {
        lastStruck = boulder.id();
        lastStrikeNanos = nowNanos;
        // The boulder leaves upwards, and faster than the aircraft, so that it is struck only once.
        Vector3 line = travel.unit().plus(offset.unit()).unit();
        strike(
            boulder.id(),
            line.withUp(Math.max(0, line.up()) + 0.3).times(1.3 * metresPerSecond),
            nowNanos);
        return;
      }
    }
  }

  private void strike(int id, Vector3 kick, long nowNanos) {
    UnaryOperator<Boulder> kicked =
        each -> each.id() == id ? each.moving(each.position(), kick) : each;
    makeCheckpoint(
        nowNanos, field -> field.at(field.tick(), field.boulders().stream().map(kicked).toList()));
  }

  private List<Boulder> withDropped(List<Boulder> before, MapPoint point, int count) {
    double radius = physics.radiusMetres();
    List<Boulder> boulders = new ArrayList<>(before);
    for (int i = 0; i < count; i++) {
      // Offset each boulder, since on the very same spot they would balance on each other.
      Vector3 aside =
          Vector3.towards(GOLDEN_ANGLE_DEGREES * dropped, 0)
              .times(radius * (0.1 + 1.7 * Math.sqrt(i)));
      Vector3 over = new Vector3(point.east(), point.north(), 0).plus(aside);
      double ground = physics.groundAt(over.onMap());
      if (!Double.isNaN(ground)) {
        boulders.add(
            new Boulder(
                dropped++,
                clearOf(boulders, over.withUp(ground + 3 * radius)),
                Vector3.ZERO,
                false));
      }
    }
    return boulders.subList(
        Math.max(0, boulders.size() - BoulderField.MOST_BOULDERS), boulders.size());
  }

  private Vector3 clearOf(List<Boulder> boulders, Vector3 position) {
    double radius = physics.radiusMetres();
    boolean taken =
        boulders.stream().anyMatch(each -> each.position().minus(position).length() < 2 * radius);
    return taken ? clearOf(boulders, position.withUp(position.up() + radius)) : position;
  }

  private void makeCheckpoint(long nowNanos, UnaryOperator<BoulderField> change) {
    BoulderField last = checkpoint.state();
    long tick = Math.max(last.tick(), BoulderSimulation.tickAt(checkpoint, nowNanos) + LEAD_TICKS);
    long timeNanos = checkpoint.timeNanos() + (tick - last.tick()) * BoulderField.TICK_NANOS;
    checkpoint = new Snapshot<>(change.apply(boulderSimulation.predict(last, tick)), timeNanos, 0);
  }
}
