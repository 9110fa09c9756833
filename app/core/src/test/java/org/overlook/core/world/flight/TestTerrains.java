package org.overlook.core.world.flight;

import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/** Made-up terrains, 10 km square, with cells of 50 m. */
public final class TestTerrains {
  private static final int SIDE = 201;

  /** Level at 100 m, with one ridge 1,500 m higher that runs east and west through the middle. */
  public static final Terrain RIDGE =
      of((east, north) -> 100 + Math.max(0, 1500 - Math.abs(north)));

  public static final Terrain PLAIN = of((east, north) -> 100);

  private TestTerrains() {}

  public static Terrain of(DoubleBinaryOperator heightAtEastNorth) {
    float[] metres = new float[SIDE * SIDE];
    for (int i = 0; i < metres.length; i++) {
      metres[i] =
          (float) heightAtEastNorth.applyAsDouble(50 * (i % SIDE - 100), 50 * (100 - i / SIDE));
    }
    return new Terrain(
        "Made up",
        new HeightGrid(SIDE, SIDE, metres),
        Placement.even(SIDE, SIDE, 50, 50),
        Optional.empty());
  }
}
