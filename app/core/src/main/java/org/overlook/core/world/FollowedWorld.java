package org.overlook.core.world;

import java.util.List;
import java.util.Optional;
import org.overlook.core.world.boulders.Boulder;
import org.overlook.core.world.boulders.BoulderField;
import org.overlook.core.world.boulders.BoulderFieldType;
import org.overlook.core.world.boulders.BoulderPhysics;
import org.overlook.core.world.boulders.BoulderRequest;
import org.overlook.core.world.boulders.BoulderSimulation;
import org.overlook.core.world.sun.Sun;
import org.overlook.core.world.sun.SunType;
import org.overlook.network.replica.Replica;
import org.overlook.network.replica.Replicas;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;

/** The instructor's world as a student works it out, from states that may be long past. */
public final class FollowedWorld implements World {
  private final Replica<Sun> sun;
  private final Replica<BoulderField> field;
  private final BoulderSimulation boulderSimulation;
  private final ObjectPublisher objectPublisher;
  private int requests;

  public FollowedWorld(Terrain terrain, Replicas instructor, ObjectPublisher objectPublisher) {
    this.sun = instructor.subscribe(SunType.OBJECT, new SunType());
    this.field = instructor.subscribe(BoulderFieldType.OBJECT, new BoulderFieldType());
    this.boulderSimulation = new BoulderSimulation(new BoulderPhysics(terrain));
    this.objectPublisher = objectPublisher;
  }

  @Override
  public Optional<Sun> sunAt(long frameNanos) {
    return OwnWorld.sunAt(sun.newest(), frameNanos);
  }

  @Override
  public List<Boulder> bouldersAt(long frameNanos) {
    return field.newest().map(newest -> boulderSimulation.at(newest, frameNanos)).orElse(List.of());
  }

  @Override
  public boolean mayDrop() {
    return field.newest().filter(newest -> newest.state().studentsMayDrop()).isPresent();
  }

  /** Asks for a boulder. The host decides whether to drop it. */
  @Override
  public void drop(MapPoint point, long nowNanos) {
    objectPublisher.publish(
        BoulderRequest.OBJECT,
        new BoulderRequest.Type(),
        new BoulderRequest(++requests, point),
        nowNanos);
  }
}
