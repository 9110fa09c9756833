package org.overlook.core.world;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.overlook.core.world.boulders.Boulder;
import org.overlook.core.world.boulders.BoulderMaster;
import org.overlook.core.world.boulders.BoulderPhysics;
import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.View;
import org.overlook.core.world.sun.Sun;
import org.overlook.network.replica.Replica.Snapshot;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;

/** The world of someone who explores alone or leads: they are master of everything in it. */
public final class OwnWorld implements World {
  private final BoulderMaster boulderMaster;
  private Optional<Snapshot<Sun>> sun = Optional.empty();
  private @Nullable Vector3 aircraft;

  public OwnWorld(Terrain terrain, long nowNanos) {
    this.boulderMaster = new BoulderMaster(new BoulderPhysics(terrain), nowNanos);
  }

  static Optional<Sun> sunAt(Optional<Snapshot<Sun>> set, long frameNanos) {
    return set.map(clock -> clock.state().after((frameNanos - clock.timeNanos()) / 1e9));
  }

  @Override
  public Optional<Sun> sunAt(long frameNanos) {
    return sunAt(sun, frameNanos);
  }

  @Override
  public List<Boulder> bouldersAt(long frameNanos) {
    return boulderMaster.at(frameNanos);
  }

  @Override
  public boolean mayDrop() {
    return true;
  }

  @Override
  public void drop(MapPoint point, long nowNanos) {
    boulderMaster.drop(point, 1, nowNanos);
  }

  public BoulderMaster boulderMaster() {
    return boulderMaster;
  }

  public void setSun(Optional<Sun> clock, long nowNanos) {
    sun = clock.map(state -> new Snapshot<>(state, nowNanos, 0));
  }

  /** Takes the master's view for a frame, since their aircraft can strike a boulder. */
  public void pass(View view, boolean jump, long frameNanos) {
    Vector3 before = jump ? null : aircraft;
    aircraft = view instanceof AircraftView ? view.pose().position() : null;
    if (before != null && aircraft != null) {
      boulderMaster.fly(before, aircraft, view.speedMetresPerSecond(), frameNanos);
    }
  }

  Optional<Snapshot<Sun>> sunAsSet() {
    return sun;
  }
}
