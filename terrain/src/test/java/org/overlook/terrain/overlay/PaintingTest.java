package org.overlook.terrain.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.overlay.paint.LineLayer;
import org.overlook.terrain.overlay.paint.OverlayLayer;
import org.overlook.terrain.shade.PixelWindow;
import org.overlook.terrain.shade.Relief;
import org.overlook.terrain.shade.ShadeLayer;

class PaintingTest {
  private static final Terrain GROUND = Samples.ground(0, 0);
  private static final Relief RELIEF = new Relief(GROUND);

  private static List<MapPoint> square(double half) {
    return List.of(
        new MapPoint(-half, -half),
        new MapPoint(half, -half),
        new MapPoint(half, half),
        new MapPoint(-half, half));
  }

  @ParameterizedTest
  @CsvSource({"0.01, 2.5", "0.3, 2.5", "1.5, 2.5", "0.3, 6"})
  void aLineIsAsWideAndInTheSamePlaceAtEveryScale(double step, double pixels) {
    // 200 m east of the middle is column 60.
    var line =
        new Polyline(List.of(new MapPoint(200, -1000), new MapPoint(200, 1000)), 0xff, pixels);

    int[] row =
        RELIEF.bake(
            new PixelWindow(60 - 10.25 * step, 50, step, step, 32, 1),
            List.of(LineLayer.plain(List.of(line), GROUND.placement())));

    double ink = Arrays.stream(row).map(argb -> argb & 255).sum();
    assertThat(ink / 255).isCloseTo(pixels, within(0.05));
    assertThat(IntStream.range(0, 32).map(x -> x * (row[x] & 255)).sum() / ink)
        .isCloseTo(10.25, within(0.1));
  }

  @Test
  void aFillIsTranslucentAndSparesItsHoleAndALineHasALightCasing() {
    var overlay =
        new PlacedOverlay(
            "",
            List.of(),
            List.of(new Polyline(square(900), 0x0000ff, 2.5)),
            List.of(new FilledPolygon(List.of(square(600), square(200)), 0xff0000, 0.2f)),
            2,
            0,
            List.of());

    int[] row =
        RELIEF.bake(
            new PixelWindow(0, 50, 1, 1, 101, 1),
            List.of(new OverlayLayer(overlay, GROUND.placement())));

    assertThat(new int[] {row[50], row[30], row[15], row[95]})
        .containsExactly(0xff000000, 0xff330000, 0xff000000, 0xff0000ff);
    assertThat(row[93] & 255).isGreaterThan(100).isEqualTo((row[93] >> 16) & 255);
  }

  @Test
  void patchesJoinWithoutASeam() {
    List<MapPoint> spiral =
        IntStream.range(0, 500)
            .mapToObj(i -> new MapPoint(2 * i * Math.cos(i / 20.0), 2 * i * Math.sin(i / 20.0)))
            .toList();
    List<ShadeLayer> layers =
        List.of(LineLayer.cased(List.of(new Polyline(spiral, 0xff, 2.5)), GROUND.placement()));

    int[] whole = RELIEF.bake(new PixelWindow(0, 0, 0.5, 0.5, 200, 200), layers);
    int[] lower = RELIEF.bake(new PixelWindow(0, 50, 0.5, 0.5, 200, 100), layers);

    assertThat(lower).contains(0xff0000ff);
    assertThat(
            IntStream.range(0, lower.length)
                .map(i -> Math.abs((lower[i] & 255) - (whole[i + 20_000] & 255)))
                .max()
                .orElseThrow())
        .isLessThan(12);
  }
}
