package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

class TerrainPackTest {
  private static Terrain terrain(int side, long seed, boolean wholeMetres) {
    var random = new Random(seed);
    float[] metres = new float[side * side];
    for (int i = 1; i < metres.length; i++) {
      float height = random.nextFloat(-11_000, 9000);
      metres[i] = random.nextInt(30) == 0 ? Float.NaN : wholeMetres ? Math.round(height) : height;
    }
    return new Terrain(
        "Mont Sainte-Hélène",
        new HeightGrid(side, side, metres),
        Placement.even(side, side, 7.5, 10),
        seed % 2 == 0 ? Optional.of(new LocalFrame(new Place(46.2, -122.2))) : Optional.empty());
  }

  @Property(tries = 20, seed = "1")
  void nothingIsLost(
      @ForAll @IntRange(min = 1, max = 320) int side,
      @ForAll long seed,
      @ForAll boolean wholeMetres)
      throws IOException {
    Terrain terrain = terrain(side, seed, wholeMetres);

    byte[] pack = TerrainPack.pack(terrain);
    Terrain unpacked = TerrainPack.unpack(pack);

    assertThat(unpacked.name()).isEqualTo(terrain.name());
    assertThat(unpacked.frame()).isEqualTo(terrain.frame());
    assertThat(unpacked.placement().anchors()).isEqualTo(terrain.placement().anchors());
    assertThat(bits(unpacked.heights())).isEqualTo(bits(terrain.heights()));
    assertThat(TerrainPack.pack(unpacked)).isEqualTo(pack);
  }

  private static int[] bits(HeightGrid grid) {
    return IntStream.range(0, grid.columns() * grid.rows())
        .map(cell -> Float.floatToIntBits(grid.at(cell % grid.columns(), cell / grid.columns())))
        .toArray();
  }

  @Property(tries = 100, seed = "2")
  void aCutOrAChangedByteIsNoticed(
      @ForAll @IntRange(max = 999) int thousandths, @ForAll boolean cut) {
    byte[] pack = TerrainPack.pack(terrain(20, 2, true));
    int at = pack.length * thousandths / 1000;
    pack[at] ^= 0x55;

    assertThatThrownBy(() -> TerrainPack.unpack(cut ? Arrays.copyOf(pack, at) : pack))
        .isInstanceOf(TerrainFileException.class);
  }

  /** The first release packed this file. Never change it. */
  @Test
  void aVersionOnePackOpensWhole() throws IOException {
    Terrain terrain =
        TerrainPack.unpack(
            Files.readAllBytes(Path.of("src/test/resources/packs/version-1.terrain")));

    float[] metres = {100, 101.5f, 103.25f, Float.NaN, -12, 0, 2950.125f, 7, 8, 9, 10, 11};
    assertThat(terrain.name()).isEqualTo("Côte d'Essai");
    assertThat(terrain.heights().columns()).isEqualTo(4);
    assertThat(bits(terrain.heights())).isEqualTo(bits(new HeightGrid(4, 3, metres)));
    assertThat(terrain.frame().orElseThrow().origin()).isEqualTo(new Place(45.5, -10.25));
    assertThat(terrain.placement().toMap(0, 0).east()).isCloseTo(-45, within(1e-9));
    assertThat(terrain.placement().toMap(0, 0).north()).isCloseTo(20, within(1e-9));
  }

  @Test
  void aLaterVersionAsksForAnUpdate() {
    assertThatThrownBy(() -> TerrainPack.unpack(Writers.bytes("OVTP\3")))
        .hasMessageContaining("newer Overlook");
  }

  @Test
  void aRealTerrainTakesLessThanHalfAByteACell() throws IOException {
    Terrain helens = TerrainFiles.read(Fixtures.real("terrain/mtsthelens_after.zip")).terrain();

    assertThat(TerrainPack.pack(helens).length).isLessThan(979 * 1400 / 2);
  }
}
