package org.overlook.core.world.boulders;

import java.util.ArrayList;
import java.util.List;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;

/**
 * One tick of boulders on a terrain. Every station must get the same bits, so this uses only
 * arithmetic and square roots, which Java fixes exactly, in a fixed order.
 *
 * <p>These rules are part of the wire protocol: a change needs a new name for {@link
 * BoulderFieldType}.
 */
public final class BoulderPhysics {
  private static final double SECONDS = BoulderField.TICK_NANOS / 1e9;

  private static final double BOUNCE = 0.45;

  /** As a share of the push from the ground: a boulder comes to rest on slopes under 10 degrees. */
  private static final double ROLLING_RESISTANCE = 0.18;

  /** A collision that is slower than this causes no bounce, and wakes no boulder. */
  private static final double GENTLE_METRES_PER_SECOND = 0.6;

  private final Terrain terrain;
  private final Vector3 fallPerTick;
  private final double radius;
  private final double lostBelowMetres;

  public BoulderPhysics(Terrain terrain) {
    this.terrain = terrain;
    this.fallPerTick = new Vector3(0, 0, -terrain.body().gravity() * SECONDS);
    // A boulder is sized to be seen, from the terrain's diagonal.
    MapPoint from = terrain.corners().get(0);
    MapPoint to = terrain.corners().get(2);
    this.radius =
        Math.max(
            0.1, new Vector3(to.east() - from.east(), to.north() - from.north(), 0).length() / 600);
    this.lostBelowMetres = terrain.heights().summary().minMetres() - 12 * radius;
  }

  public double radiusMetres() {
    return radius;
  }

  /** The ground's height; NaN in a void or off the terrain. */
  double groundAt(MapPoint point) {
    return terrain.heightAt(point);
  }

  /** Advances one tick. A boulder that has fallen off the edge, or through a void, is removed. */
  BoulderField step(BoulderField field) {
    List<Boulder> boulders = new ArrayList<>(field.boulders());
    for (int i = 0; i < boulders.size(); i++) {
      for (int j = i + 1; j < boulders.size(); j++) {
        collide(boulders, i, j);
      }
    }
    boulders.replaceAll(boulder -> boulder.asleep() ? boulder : move(boulder));
    boulders.removeIf(boulder -> !(boulder.position().up() > lostBelowMetres));
    return field.at(field.tick() + 1, boulders);
  }

  private Boulder move(Boulder boulder) {
    Vector3 velocity = boulder.velocity().plus(fallPerTick);
    Vector3 position = boulder.position().plus(velocity.times(SECONDS));
    double ground = groundAt(position.onMap());
    if (!(position.up() - ground < 4 * radius)) {
      return boulder.moving(position, velocity);
    }
    Vector3 normal = normalAt(position.onMap(), ground);
    double depth = radius - (position.up() - ground) * normal.up();
    if (depth <= 0) {
      return boulder.moving(position, velocity);
    }
    Vector3 touching = position.plus(normal.times(depth));
    double approach = -velocity.dot(normal);
    if (approach <= 0) {
      return boulder.moving(touching, velocity);
    }
    double rebound = approach > GENTLE_METRES_PER_SECOND ? BOUNCE * approach : 0;
    Vector3 along = velocity.plus(normal.times(approach));
    double speed = along.length();
    double kept = speed - ROLLING_RESISTANCE * (approach + rebound);
    if (kept <= 0) {
      return rebound == 0
          ? boulder.moving(touching, Vector3.ZERO).sleeping()
          : boulder.moving(touching, normal.times(rebound));
    }
    return boulder.moving(touching, along.times(kept / speed).plus(normal.times(rebound)));
  }

  /**
   * The ground's normal, measured over the boulder's radius, since smaller bumps do not deflect it.
   */
  private Vector3 normalAt(MapPoint point, double ground) {
    return new Vector3(
            -slope(point, radius / 2, 0, ground), -slope(point, 0, radius / 2, ground), 1)
        .unit();
  }

  private double slope(MapPoint point, double east, double north, double ground) {
    double ahead = groundAt(new MapPoint(point.east() + east, point.north() + north));
    double behind = groundAt(new MapPoint(point.east() - east, point.north() - north));
    return ((Double.isNaN(ahead) ? ground : ahead) - (Double.isNaN(behind) ? ground : behind))
        / radius;
  }

  /**
   * Collides two boulders of equal mass. A sleeping one that is touched only gently stays put, so
   * that heaps come to rest.
   */
  private void collide(List<Boulder> boulders, int i, int j) {
    Boulder first = boulders.get(i);
    Boulder second = boulders.get(j);
    if ((first.asleep() && second.asleep())
        || Math.abs(second.position().east() - first.position().east()) > 2 * radius) {
      return;
    }
    Vector3 apart = second.position().minus(first.position());
    double distance = apart.length();
    if (distance >= 2 * radius || distance == 0) {
      return;
    }
    Vector3 line = apart.times(1 / distance);
    double closing = Math.max(0, first.velocity().minus(second.velocity()).dot(line));
    boolean gentle = closing < GENTLE_METRES_PER_SECOND;
    double firstShare = gentle && first.asleep() ? 0 : gentle && second.asleep() ? 1 : 0.5;
    Vector3 parting = line.times(2 * radius - distance);
    Vector3 impulse = line.times(gentle ? closing : (1 + BOUNCE) * closing);
    boulders.set(i, pushed(first, parting, impulse, -firstShare));
    boulders.set(j, pushed(second, parting, impulse, 1 - firstShare));
  }

  private static Boulder pushed(Boulder boulder, Vector3 parting, Vector3 impulse, double share) {
    return share == 0
        ? boulder
        : boulder.moving(
            boulder.position().plus(parting.times(share)),
            boulder.velocity().plus(impulse.times(share)));
  }
}
