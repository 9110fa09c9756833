package org.overlook.terrain.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.crs.Coordinates;
import org.overlook.terrain.format.crs.LikelySystems;
import org.overlook.terrain.format.crs.SystemText;

/** The same hill, as GDAL saves it in each format and encoding. */
class EncodingsTest {
  private static final String UTM = "-a_srs EPSG:32610 ";
  @TempDir private Path folder;
  private Gdal gdal;

  @BeforeEach
  void makeHill() throws IOException {
    gdal = new Gdal(folder).withHill();
  }

  @ParameterizedTest
  @CsvSource({
    "a.tif, -ot UInt32 -a_nodata none -co COMPRESS=PACKBITS -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16",
    "a.tif, -ot Float64 -co COMPRESS=PACKBITS -co PHOTOMETRIC=MINISWHITE -co BIGTIFF=YES",
    "a.tif, -ot Int64 -co COMPRESS=LZW",
    "a.tif, -ot Int16 -b 1 -b 1 -co COMPRESS=DEFLATE -co PREDICTOR=2 -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16",
    "a.tif, -co PROFILE=BASELINE",
    "a.nc, -co FORMAT=NC",
    "a.nc, -ot Float32 -co FORMAT=NC2 -co WRITE_BOTTOMUP=NO",
    "a.nc, -ot Int16 -co FORMAT=NC4",
    "a.nc, -ot Float32 -co FORMAT=NC4C -co COMPRESS=DEFLATE",
    "a.nc, -ot Int16 -scale 1000 2000 0 10000 -a_scale 0.1 -a_offset 1000 -co FORMAT=NC4",
    "a.nc, -ot Int16 -scale 1000 2000 0 10000 -a_scale 0.1 -a_offset 1000",
    "a.png, -ot UInt16 -a_nodata none",
    "a.bil, -of EHdr -ot Int16 -scale 1000 2000 0 10000 -a_scale 0.1 -a_offset 1000"
  })
  void heightsAndPlaceAreTheHills(String name, String options) throws IOException {
    Path file = gdal.translate(UTM + options, name);
    OpenedTerrain opened = TerrainFiles.read(file);

    assertThat(Grids.heights(opened)).isDeepEqualTo(Gdal.HILL);
    // From gdaltransform, for 562015, 5116885.
    assertThat(Grids.metresOff(opened, 0, 0, 46.2027157, -122.1961653)).isLessThan(0.5);
    assertThat(Fixtures.assumptions(opened)).isEmpty();
    OpenedTerrain part =
        Grids.read(
            ReadOptions.DEFAULTS.withArea(new ReadArea.Fractions(0.25, 0.5, 0.75, 0.9)), file);
    assertThat(Grids.heights(part))
        .isDeepEqualTo(Writers.grid(20, 12, (column, row) -> Gdal.HILL[15 + row][10 + column]));
  }

  @ParameterizedTest
  @CsvSource({
    "a.tif, -mask 1 --config GDAL_TIFF_INTERNAL_MASK YES",
    "a.tif, -of COG -mask 1 -co BLOCKSIZE=16",
    "a.tif, -mask 1 --config GDAL_TIFF_INTERNAL_MASK NO",
    "a.bil, -of EHdr -mask 1",
    "a.tif, -b 1 -b mask -co ALPHA=YES",
    "a.tif, -a_nodata 1000 -co PROFILE=BASELINE",
    "a.png, -a_nodata 1000",
    "a.nc, -a_nodata 1000 -co FORMAT=NC4"
  })
  void aCellThatIsMaskedInAnyWayIsAVoid(String name, String options) throws IOException {
    gdal.translate("-ot UInt16 -a_nodata 1000", "marked.tif");
    Path file =
        gdal.run(
            "gdal_translate "
                + UTM
                + (options.contains("nodata") ? "" : "-a_nodata none ")
                + options.replace("-mask 1", "-mask mask")
                + " marked.tif "
                + name);

    assertThat(Grids.heights(TerrainFiles.read(file)))
        .isDeepEqualTo(
            Writers.grid(
                40,
                30,
                (column, row) -> column + row == 0 ? Writers.VOID : Gdal.HILL[row][column]));
  }

  @ParameterizedTest
  @CsvSource({
    "a.tif, -a_srs EPSG:26910+5715, -1000",
    "a.tif, -a_srs EPSG:26910+6358, -304.8006",
    "a.asc, -a_srs EPSG:26910+5715, -1000",
    "a.tif, -a_srs EPSG:26910+5703 -a_scale 0.2 -a_offset -100, 100",
    "a.tif, -a_srs EPSG:26910+5754, 304.8007"
  })
  void whatASystemSaysOfHeightsIsHeeded(String name, String options, float metres)
      throws IOException {
    assertThat(TerrainFiles.read(gdal.translate(options, name)).terrain().heights().at(0, 0))
        .isCloseTo(metres, within(0.001f));
  }

  @ParameterizedTest
  @CsvSource({"ft, 304.8, false", "fathoms, 1828.8, false", "furlong, 1000, true"})
  void aUnitInAnAuxFileIsUsedOrReported(String unit, float metres, boolean reported)
      throws IOException {
    Path file = gdal.translate(UTM + "-of EHdr", "a.bil");
    Files.writeString(
        folder.resolve("a.bil.aux.xml"),
        "<PAMDataset><PAMRasterBand band=\"1\"><UnitType>"
            + unit
            + "</UnitType></PAMRasterBand></PAMDataset>");
    OpenedTerrain opened = TerrainFiles.read(file);

    assertThat(opened.terrain().heights().at(0, 0)).isCloseTo(metres, within(0.001f));
    assertThat(Grids.kinds(opened).contains(ReadNotice.Kind.HEIGHT_UNIT)).isEqualTo(reported);
  }

  @ParameterizedTest
  @CsvSource({
    "NC, standard_name=depth, -1000",
    "NC4, long_name=elevation [feet], 304.8",
    "NC, valid_min=1001, NaN",
    "NC4, valid_min=1001, NaN"
  })
  void aNetCdfVariablesAttributesAreHeeded(String format, String attribute, float metres)
      throws IOException {
    Path vrt = gdal.translate(UTM + "-of VRT", "a.vrt");
    String[] pair = attribute.split("=", 2);
    Files.writeString(
        vrt,
        Files.readString(vrt)
            .replace(
                "<NoDataValue",
                "<Metadata><MDI key=\"NETCDF_VARNAME\">z</MDI><MDI key=\"%s\">%s</MDI></Metadata><NoDataValue"
                    .formatted(pair[0], pair[1])));
    float first =
        TerrainFiles.read(gdal.run("gdal_translate -co FORMAT=" + format + " a.vrt a.nc"))
            .terrain()
            .heights()
            .at(0, 0);

    assertThat(first).isCloseTo(metres, within(0.001f));
  }

  @Test
  void aSystemInAnotherUnitIsWrittenOutInThatUnit() throws Exception {
    CoordinateSystem inFeet =
        SystemText.parse(CoordinateSystem.epsg(32610).inUnitsOf(0.3048).definition());
    var meridian = new Coordinates(500_000 / 0.3048, 0);

    assertThat(inFeet.around(meridian).toPlace(meridian).longitudeDegrees())
        .isCloseTo(-123, within(1e-7));
  }

  @Test
  void aGridWithNoSystemIsOfferedThoseInWhichItMakesSense() throws IOException {
    Coordinates centre =
        TerrainFiles.read(folder.resolve("hill.asc")).unplacedCentre().orElseThrow();

    assertThat(LikelySystems.of(centre))
        .map(LikelySystems.Candidate::name)
        .contains("WGS 84 / UTM zone 10N")
        .doesNotContain("OSGB36 / British National Grid");
    assertThat(LikelySystems.of(new Coordinates(321_500, 507_200)))
        .map(LikelySystems.Candidate::name)
        .contains("OSGB36 / British National Grid");
  }
}
