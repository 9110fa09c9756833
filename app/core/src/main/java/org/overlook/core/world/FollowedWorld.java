package org.overlook.core.world;

import java.util.List;
import java.util.Optional;
import org.overlook.core.world.boulders.Boulder;
import org.overlook.core.world.boulders.Drop;
import org.overlook.core.world.boulders.Field;
import org.overlook.core.world.boulders.FieldType;
import org.overlook.core.world.boulders.Physics;
import org.overlook.core.world.boulders.Rolling;
import org.overlook.core.world.sun.Sun;
import org.overlook.core.world.sun.SunType;
import org.overlook.network.replica.Replica;
import org.overlook.network.replica.Replicas;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;

/** The instructor's world as a student works it out, from states that may be long past. */
public final class FollowedWorld implements World {
  private final Replica<Sun> sun;
  private final Replica<Field> field;
  private final Rolling rolling;
  private final Outlet outlet;
  private int requests;

  public FollowedWorld(Terrain terrain, Replicas instructor, Outlet outlet) {
    this.sun = instructor.subscribe(SunType.OBJECT, new SunType());
    this.field = instructor.subscribe(FieldType.OBJECT, new FieldType());
    this.rolling = new Rolling(new Physics(terrain));
    this.outlet = outlet;
  }

  @Override
  public Optional<Sun> sunAt(long frameNanos) {
    return OwnWorld.sunAt(sun.newest(), frameNanos);
  }

  @Override
  public List<Boulder> bouldersAt(long frameNanos) {
    return field.newest().map(newest -> rolling.at(newest, frameNanos)).orElse(List.of());
  }

  @Override
  public boolean mayDrop() {
    return field.newest().filter(newest -> newest.state().studentsMayDrop()).isPresent();
  }

  /** Asks the instructor, whose machine decides. */
  @Override
  public void drop(MapPoint point, long nowNanos) {
    outlet.publish(Drop.OBJECT, new Drop.Type(), new Drop(++requests, point), nowNanos);
  }
}
