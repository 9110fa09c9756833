package org.overlook.terrain.drape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.shade.PixelWindow;
import org.overlook.terrain.shade.Relief;
import org.overlook.terrain.shade.ShadeLayer;

/** Flat ground, 2 km square, at the middle of the scene that make-drape-fixtures.py describes. */
final class DrapeFixture {
  static final Path PICTURES = Path.of("src/test/resources/drapes");
  static final Terrain GROUND = ground(Optional.of(new Place(46.2, -122.2)));
  static final int RED = 0xc80028;
  static final int GREEN = 0x1ea03c;
  static final int BLUE = 0x143cdc;
  static final int YELLOW = 0xf0dc32;

  /** What shows where a drape has nothing. */
  static final int BARE = 0x646464;

  private DrapeFixture() {}

  static Terrain ground(Optional<Place> middle) {
    return new Terrain(
        "Flat",
        new HeightGrid(100, 100, new float[100 * 100]),
        Placement.even(100, 100, 20, 20),
        middle.map(LocalFrame::new));
  }

  static Drape drape(Path picture) throws IOException {
    return DrapeBuilder.read(picture, GROUND, "WGS 84", Progress.NONE);
  }

  static int[] bake(Terrain terrain, Drape drape, PixelWindow window) {
    ShadeLayer bare =
        patch ->
            IntStream.range(0, window.width() * window.height())
                .forEach(pixel -> patch.blend(pixel, BARE, 1));
    return Arrays.stream(new Relief(terrain).bake(window, List.of(bare, drape)))
        .map(argb -> argb & 0xffffff)
        .toArray();
  }

  /** The colours 250 m each way from the middle: north-west, north-east, south-west, south-east. */
  static int[] quarters(Drape drape) {
    int[] pixels = bake(GROUND, drape, new PixelWindow(37, 37, 1, 1, 26, 26));
    return new int[] {pixels[0], pixels[25], pixels[25 * 26], pixels[26 * 26 - 1]};
  }

  /** Allows for JPEG's losses. */
  static void assertColours(int[] actual, int... expected) {
    assertThat(actual).hasSameSizeAs(expected);
    for (int i = 0; i < expected.length; i++) {
      for (int shift = 0; shift < 24; shift += 8) {
        assertThat((actual[i] >> shift) & 255)
            .as("colour %d is %06x, and should be %06x", i, actual[i], expected[i])
            .isCloseTo((expected[i] >> shift) & 255, within(8));
      }
    }
  }
}
