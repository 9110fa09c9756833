package org.overlook.core.authoring.worksheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.lesson.model.Viewpoint;
import org.overlook.lesson.worksheet.StopPicture;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.mesh.TerrainBlock;

/** Over level ground at 100 m, 2 km square, with a wall 50 m high from 500 to 600 m north. */
class RayMarcherTest {
  private static final LocalFrame FRAME = new LocalFrame(new Place(46, -122));

  private static RayMarcher camera(double heading, double pitch, double exaggeration) {
    float[] metres = new float[201 * 201];
    Arrays.fill(metres, 100);
    Arrays.fill(metres, 40 * 201, 51 * 201, 150);
    var terrain =
        new Terrain(
            "Wall",
            new HeightGrid(201, 201, metres),
            Placement.even(201, 201, 10, 10),
            Optional.of(FRAME));
    return new RayMarcher(
        new TerrainBlock(terrain),
        new Viewpoint(FRAME.origin(), 200, heading, pitch),
        exaggeration,
        400,
        200);
  }

  @ParameterizedTest
  @CsvSource({"1, 110", "3, 130"})
  void theMiddleOfThePictureIsWhereTheEyeLooks(double exaggeration, double column) {
    RayMarcher.Hit hit = camera(90, -45, exaggeration).behind(200, 100).orElseThrow();

    assertThat(hit.column()).isCloseTo(column, within(0.01));
    assertThat(hit.row()).isCloseTo(100, within(0.01));
  }

  @Test
  void thePictureIs38DegreesTallWithEastOnTheRight() {
    double half = 100 * Math.tan(Math.toRadians(19));
    RayMarcher down = camera(0, -90, 1);

    StopPicture.Spot spot = down.spotOf(new MapPoint(half, half / 2)).orElseThrow();

    assertThat(spot.across()).isCloseTo(0.75, within(1e-4));
    assertThat(spot.down()).isCloseTo(0.25, within(1e-4));
    assertThat(down.behind(200, 0).orElseThrow().row()).isCloseTo(100 - half / 10, within(0.01));
  }

  @Test
  void theWallHidesWhatIsBehindIt() {
    RayMarcher north = camera(0, 0, 1);

    assertThat(north.sees(new MapPoint(0, 450))).isTrue();
    assertThat(north.sees(new MapPoint(0, 800))).isFalse();
    assertThat(north.behind(200, 90)).isEmpty();
    assertThat(north.spotOf(new MapPoint(0, -800))).isEmpty();
  }
}
