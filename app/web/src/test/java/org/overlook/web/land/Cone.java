package org.overlook.web.land;

import java.util.Optional;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/** A cone on 101 x 101 cells of 10 m, 1,000 m high, whose ten western columns are void. */
final class Cone {
  static final Landscape LANDSCAPE = Landscape.of(terrain());

  private Cone() {}

  static double heightAt(double column, double row) {
    return 1000 - 5 * Math.hypot(column - 50, row - 50);
  }

  private static Terrain terrain() {
    float[] metres = new float[101 * 101];
    for (int i = 0; i < metres.length; i++) {
      metres[i] = i % 101 < 10 ? Float.NaN : (float) heightAt(i % 101, Math.floorDiv(i, 101));
    }
    return new Terrain(
        "Cone",
        new HeightGrid(101, 101, metres),
        Placement.even(101, 101, 10, 10),
        Optional.of(new LocalFrame(new Place(45, 7))));
  }
}
