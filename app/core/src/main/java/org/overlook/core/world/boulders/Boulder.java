package org.overlook.core.world.boulders;

import org.overlook.terrain.geo.Vector3;

/** A ball of rock. One that is asleep stays where it is until something strikes it. */
public record Boulder(int id, Vector3 position, Vector3 velocity, boolean asleep) {
  Boulder moving(Vector3 newPosition, Vector3 newVelocity) {
    return new Boulder(id, newPosition, newVelocity, false);
  }

  Boulder sleeping() {
    return new Boulder(id, position, Vector3.ZERO, true);
  }
}
