package org.overlook.terrain.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.TerrainFileException;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.overlay.read.OverlayFiles;
import org.overlook.terrain.overlay.read.TerrainHint;

/** The files are GDAL's, from tools/make-overlay-fixtures.sh, which has the expected values. */
class GisFormatsTest {
  /** About two metres, by which NAD83 and WGS84 may differ. */
  private static final double NEAR_DEGREES = 2e-5;

  @TempDir Path folder;

  private Path unzip(String archive, String member) throws IOException {
    for (var file : Samples.unzipped(archive).entrySet()) {
      Files.write(folder.resolve(file.getKey()), file.getValue());
    }
    return folder.resolve(member);
  }

  private static void assertNear(Place place, double latitude, double longitude) {
    assertThat(place.latitudeDegrees()).isCloseTo(latitude, within(NEAR_DEGREES));
    assertThat(place.longitudeDegrees()).isCloseTo(longitude, within(NEAR_DEGREES));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "shapefile",
        "shapefile-utm",
        "shapefile-feet",
        "geopackage",
        "geopackage-albers",
        "geopackage-surface",
        "geojson-utm",
        "geojson-mercator",
        "wkt-feet"
      })
  void everyFormatAndSystemGivesTheSameUnit(String kind) throws IOException {
    Path file = Samples.FILES.resolve("units-" + kind + ".zip");

    Overlay overlay = OverlayFiles.read(file);

    assertThat(OverlayFiles.isOverlay(file)).isTrue();
    assertThat(overlay.notices()).isEmpty();
    assertThat(overlay.features()).hasSize(1);
    Feature unit = overlay.features().get(0);
    assertThat(unit.name()).isEqualTo("Coulée");
    assertThat(unit.description()).matches("age: 12.5\nmapped: 2020.05.18");
    assertThat(unit.style().fill()).hasValue(0xff8800);
    List<List<List<Place>>> polygons = unit.shapes().polygons();
    assertThat(polygons).extracting(List::size).containsExactly(2, 1);
    assertNear(polygons.get(0).get(0).get(2), 46.21, -122.19);
    assertNear(polygons.get(0).get(1).get(0), 46.203, -122.197);
    assertNear(polygons.get(1).get(0).get(0), 46.2, -122.18);
  }

  @ParameterizedTest
  @ValueSource(strings = {"shapefile", "geopackage"})
  void everyLayerIsReadWithoutItsHeightsAndMeasures(String kind) throws IOException {
    List<Place> both = Samples.path(-122.2, 46.2, -122.19, 46.21);

    Overlay overlay = OverlayFiles.read(Samples.FILES.resolve("layers-" + kind + ".zip"));

    assertThat(overlay.features())
        .extracting(Feature::name, Feature::shapes)
        .contains(
            tuple("Fault", new FeatureGeometry(List.of(), List.of(both), List.of())),
            tuple("Springs", new FeatureGeometry(both, List.of(), List.of())),
            tuple("Vent", FeatureGeometry.point(both.get(0))));
    assertThat(overlay.notices()).contains("Left out 1 feature with no place on the map.");
    assertThat(overlay.losses()).isEmpty();
  }

  @Test
  void anArcIsDrawnThroughItsPointsAndMentioned() throws IOException {
    Overlay overlay = OverlayFiles.read(Samples.FILES.resolve("layers-geopackage.zip"));

    assertThat(overlay.features())
        .filteredOn(it -> it.name().equals("Arc"))
        .flatExtracting(it -> it.shapes().vertices().distinct().toList())
        .isEqualTo(Samples.path(-122.2, 46.2, -122.19, 46.21, -122.18, 46.2, -122.17, 46.2));
    assertThat(overlay.notices()).anyMatch(it -> it.startsWith("Its arcs"));
  }

  @Test
  void anyPartOfALooseShapefileOpensItAll() throws IOException {
    Path dbf = unzip("units-shapefile.zip", "units.dbf");
    Path shp = folder.resolve("units.shp");

    assertThat(OverlayFiles.isOverlay(dbf)).isTrue();
    assertThat(OverlayFiles.read(dbf).features())
        .extracting(Feature::name)
        .containsExactly("Coulée");
    assertThat(OverlayFiles.withoutCompanions(List.of(dbf, folder.resolve("units.prj"), shp)))
        .containsExactly(shp);
    Files.delete(dbf);
    assertThat(OverlayFiles.read(shp).notices())
        .containsExactly("units.dbf is not beside it, so its features have no names.");
  }

  @Test
  void aShapefileWithoutItsPrjAndCpgLeansOnTheTerrainAndItsOwnText() throws IOException {
    Path shp = unzip("units-shapefile-utm.zip", "units.shp");
    Files.delete(folder.resolve("units.prj"));
    Files.delete(folder.resolve("units.cpg"));
    var hint = new TerrainHint(Samples.ground(46.2, -122.2), Optional.empty());

    Overlay overlay = OverlayFiles.read(shp, Optional.of(hint), Progress.NONE);

    assertThat(overlay.features().get(0).name()).isEqualTo("Coulée");
    assertNear(overlay.features().get(0).shapes().polygons().get(0).get(0).get(0), 46.2, -122.2);
    assertThat(overlay.notices()).singleElement().asString().contains("UTM zone 10N", "assumed");
    assertThatThrownBy(() -> OverlayFiles.read(shp)).hasMessageContaining("put a .prj file");
  }

  @Test
  void aRowThatIsMarkedDeletedTakesItsShapeWithIt() throws IOException {
    Path dbf = unzip("units-shapefile.zip", "units.dbf");
    byte[] bytes = Files.readAllBytes(dbf);
    // The first row starts after the 32-byte header, four 32-byte columns and a terminator.
    bytes[32 + 4 * 32 + 1] = '*';
    Files.write(dbf, bytes);

    assertThatThrownBy(() -> OverlayFiles.read(dbf)).hasMessageContaining("holds no points");
  }

  @ParameterizedTest
  @CsvSource({
    "units-shapefile.zip, units.shp, 200, cut short",
    "units-shapefile.zip, units.dbf, 40, units.dbf beside it",
    "units-geopackage.zip, units.gpkg, 5000, damaged GeoPackage"
  })
  void aFileThatIsCutShortIsRefused(String archive, String member, int bytes, String cause)
      throws IOException {
    Path file = unzip(archive, member);
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), bytes));

    assertThatThrownBy(() -> OverlayFiles.read(file))
        .isInstanceOf(TerrainFileException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aDamagedLayerBesideAKmlIsOnlyMentioned() throws IOException {
    Path zip =
        Samples.zip(
            folder.resolve("all.zip"), Map.of("a.kml", Samples.KML, "a.gpkg", "SQLite format 3\0"));

    Overlay overlay = OverlayFiles.read(zip);

    assertThat(overlay.features()).hasSize(2);
    assertThat(overlay.notices()).anyMatch(it -> it.startsWith("a.gpkg in all.zip is a damaged"));
  }

  @Test
  void aLayerThatComputesForEverIsRefused() throws IOException, SQLException {
    Path file = unzip("units-geopackage.zip", "units.gpkg");
    try (var database = DriverManager.getConnection("jdbc:sqlite:" + file);
        var statement = database.createStatement()) {
      statement.execute("DROP TABLE units");
      statement.execute(
          "CREATE VIEW units AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n)"
              + " SELECT max(i) AS geom FROM n");
    }

    assertThatThrownBy(() -> OverlayFiles.read(file)).hasMessageContaining("too large");
  }

  @Test
  void aGeoPackageIsLeftAsItWasWhateverItsName() throws IOException {
    Path file =
        Files.move(unzip("units-geopackage.zip", "units.gpkg"), folder.resolve("50% #1.gpkg"));

    assertThat(OverlayFiles.read(file).features()).hasSize(1);
    assertThat(folder.toFile().list()).containsExactly("50% #1.gpkg");
  }

  @Test
  void geoJsonMayNameItsSystemAfterItsFeatures() throws IOException {
    String json =
        """
        {"features": [{"type": "Feature", "geometry": {"type": "Point", "coordinates": [562900, 5116100]}}],
         "crs": {"type": "EPSG", "properties": {"code": 32610}}}""";

    Overlay overlay = Samples.read(folder, "a.json", json);

    assertNear(overlay.features().get(0).shapes().points().get(0), 46.195570, -122.184800);
  }

  /** The photo's tags say 46°11′45″N, 122°11′06″W. */
  @Test
  void aFolderOfPhotosIsOneOverlay() throws IOException {
    Path placed = Files.copy(Samples.FILES.resolve("photo.jpg"), folder.resolve("Vent.JPG"));
    Path unplaced = folder.resolve("scan.jpg");
    ImageIO.write(new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB), "jpeg", unplaced.toFile());

    Overlay overlay = OverlayFiles.read(folder);

    assertThat(overlay.features()).extracting(Feature::name).containsExactly("Vent");
    assertNear(overlay.features().get(0).shapes().points().get(0), 46.195833, -122.185);
    assertThat(overlay.notices()).containsExactly("Left out 1 photo with no GPS position.");
    assertThat(List.of(folder, placed)).allMatch(OverlayFiles::isOverlay);
    assertThat(OverlayFiles.isOverlay(unplaced)).isFalse();
    Files.writeString(folder.resolve("Vent.jgw"), "1 0 0 -1 0 0");
    assertThat(OverlayFiles.isOverlay(placed)).as("a drape").isFalse();
  }

  @Test
  void photosBesideAKmlAreNotPlaces() throws IOException {
    Files.copy(Samples.FILES.resolve("photo.jpg"), folder.resolve("photo.jpg"));
    Files.writeString(folder.resolve("doc.kml"), Samples.KML);

    assertThat(OverlayFiles.read(folder).features())
        .extracting(Feature::name)
        .containsExactly("Lava field", "Walk");
  }
}
