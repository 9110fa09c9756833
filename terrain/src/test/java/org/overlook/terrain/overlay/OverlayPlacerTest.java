package org.overlook.terrain.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;

class OverlayPlacerTest {
  /** A thousandth of a degree at the equator, on the WGS84 ellipsoid. */
  private static final double EAST_METRES = 111.319;

  private static final double NORTH_METRES = 110.574;

  private static PlacedOverlay place(Terrain terrain, FeatureGeometry... shapes) {
    return new Overlay(
            "Trip",
            Stream.of(shapes)
                .map(each -> new Feature("It", "", "", FeatureStyle.PLAIN, each))
                .toList(),
            List.of())
        .placeOn(terrain, Samples.PLAIN);
  }

  private static FeatureGeometry line(double... degrees) {
    return new FeatureGeometry(List.of(), List.of(Samples.path(degrees)), List.of());
  }

  private static void assertNear(MapPoint point, double east, double north) {
    assertThat(point.distanceTo(new MapPoint(east, north))).as("%s", point).isLessThan(0.05);
  }

  @Test
  void countsWhatFallsOutside() {
    PlacedOverlay placed =
        place(
            Samples.ground(0, 10),
            FeatureGeometry.point(new Place(0.002, 10.001)),
            FeatureGeometry.point(new Place(0, 10.009)),
            line(-170, 0, -171, 1));

    assertThat(List.of(placed.inside(), placed.outside())).containsExactly(1, 2);
    assertThat(placed.labels()).hasSize(1);
    assertNear(placed.labels().get(0).at(), EAST_METRES, 2 * NORTH_METRES);
  }

  @Test
  void aLineThatLeavesAndComesBackIsCutAtTheEdges() {
    PlacedOverlay placed = place(Samples.ground(0, 10), line(9, 0, 11, 0, 11, 0.001, 10, 0.001));

    assertThat(placed.lines()).hasSize(2).allMatch(line -> line.rgb() == Samples.PLAIN);
    assertNear(placed.lines().get(0).points().get(0), -1000, 0);
    assertNear(placed.lines().get(1).points().get(0), 1000, NORTH_METRES);
    assertThat(placed.labels().get(0).isPoint()).isFalse();
    assertNear(placed.labels().get(0).at(), 0, 0);
  }

  @Test
  void aLineMayCrossThe180thMeridian() {
    PlacedOverlay placed = place(Samples.ground(0, -179.999), line(179.999, 0, -179.998, 0));

    assertThat(placed.lines()).hasSize(1);
    assertNear(placed.lines().get(0).points().get(0), -2 * EAST_METRES, 0);
    assertNear(placed.lines().get(0).points().get(1), EAST_METRES, 0);
  }

  @Test
  void aPolygonAroundTheTerrainFillsItWithoutAnOutlineUnlessItLiesInAHole() {
    List<Place> world = Samples.path(-180, -80, 180, -80, 180, 80, -180, 80);
    List<Place> hole = Samples.path(9, -1, 11, -1, 11, 1, 9, 1);

    PlacedOverlay placed =
        place(
            Samples.ground(0, 10),
            new FeatureGeometry(List.of(), List.of(), List.of(List.of(world))),
            new FeatureGeometry(List.of(), List.of(), List.of(List.of(world, hole))));

    assertThat(List.of(placed.inside(), placed.outside(), placed.fills().size()))
        .containsExactly(1, 1, 1);
    assertThat(placed.lines()).isEmpty();
    assertNear(placed.labels().get(0).at(), 0, 0);
  }

  @ParameterizedTest
  @CsvSource({
    "8, 46, swapped",
    "46, -8, longitudes seem to have the wrong sign",
    "-46, 8, latitudes seem to have the wrong sign",
    "47, 8, about 112 km"
  })
  void saysWhyNothingShows(double latitude, double longitude, String cause) {
    assertThat(
            place(Samples.ground(46, 8), FeatureGeometry.point(new Place(latitude, longitude)))
                .notices())
        .singleElement()
        .asString()
        .contains(cause);
  }

  @Test
  void anUnplacedTerrainTakesNoOverlay() {
    Terrain ground = Samples.ground(0, 0);
    PlacedOverlay placed =
        place(
            new Terrain("Gully", ground.heights(), ground.placement(), Optional.empty()),
            FeatureGeometry.point(new Place(0, 0)));

    assertThat(placed.outside()).isOne();
    assertThat(placed.notices().get(0)).contains("does not say where");
  }

  @Test
  void labelsComeByRankAndThenByHeight(@TempDir Path folder) throws IOException {
    Overlay overlay =
        Samples.read(
            folder,
            "a.csv",
            "name,class,lat,lon\nSeep,Spring,0,0.003\nLow,Summit,0,-0.001\nHigh,Summit,0,0.001\nOurs,,0,0");

    assertThat(overlay.placeOn(Samples.ground(0, 0), 0).labels())
        .extracting(OverlayLabel::name)
        .containsExactly("Ours", "High", "Low", "Seep");
  }

  @ParameterizedTest
  @CsvSource({
    "KILAUEA, Kīlauea;Kīlauea Iki;Little Kilauea", "iki kil, Kīlauea Iki", "puu oo, Puʻu ʻŌʻō",
        "puuoo, Puʻu ʻŌʻō",
    "mt st helens, Mount Saint Helens", "st, Stone Gap;Mount Saint Helens", "zzz, ''", "' ', ''"
  })
  void searchForgivesAndPutsTheBestFirst(String query, String expected) {
    List<OverlayLabel> labels =
        Stream.of(
                "Little Kilauea",
                "Kīlauea Iki",
                "Kīlauea",
                "Puʻu ʻŌʻō",
                "Stone Gap",
                "Mount Saint Helens",
                "")
            .map(name -> new OverlayLabel(name, "", "", new MapPoint(0, 0), true, 0, 0))
            .toList();

    assertThat(
            new NameSearch(labels)
                .find(query, 5).stream().map(OverlayLabel::name).collect(Collectors.joining(";")))
        .isEqualTo(expected);
  }
}
