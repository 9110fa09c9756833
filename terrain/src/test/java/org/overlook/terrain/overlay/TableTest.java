package org.overlook.terrain.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.overlay.read.OverlayFiles;
import org.overlook.terrain.overlay.read.TerrainHint;

class TableTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,latitude,longitude\nPeña,46.25,-122.125\n",
        "\ufeffNAME , Lat , LNG ,\r\n\r\n,,,\r\n Peña , 46.25 , -122.125 ,\r\n   \r\n",
        "name,lat,lon\rPen\u0303a,4.625E+01,−122.125",
        "sep=;\n\"Field\" trip, 2024\n\nSite name;Latitude (°);Longitude (°)\nPeña;46,25;-122,125",
        "Y\tX\tName\n46.25\t-122.125\tPeña",
        "a\tname\tlat\tlon\n\tPeña\t46.25\t-122.125",
        "\"Name\", \"Latitude\n(deg)\", \"Lon_DD\"\n\"Peña\", \"46,25\", \"(122.125)\"",
        "name,decimalLatitude,decimalLongitude\nPeña,４６.２５,122.125-",
        "name,lat,lon\nPeña,46°15'00\"N,122°07'30\"W",
        "name,lat,lon\nPeña,122°07.5′W,46º15′N",
        "name,lat,lon\nPeña,N 46 15,'-122 7 30",
        "name,lat,lon\nPeña,461500N,1220730W",
        "name,Latitude (N),Longitude (°W)\nPeña,46.25,122.125",
        "name,Latitude (D M S),Longitude (minus for west)\nPeña,46 15 0,-122.125",
        "name,lat,lon\nPeña,46.25,237.875",
        "name,lat deg,lat min,lat sec,lon deg,lon min,lon sec\nPeña,46,15,0,-122,7,30",
        "name,LatD,LatM,LatS,LatH,LonD,LonM,LonS,LonH\nPeña,46,15,,N,122,7,30,W",
        "name;Lat (°);Lat (′);N/S;Long (°);Long (′);E/W\nPeña;46°;15′;n;122°;7,5′;w",
        "Latitude,Min,Sec,Dir,Longitude,Min,Sec,Dir,name\n46,15,0,North,122,7,30,West,Peña",
        "name,Latitude,,,Longitude,,,notes\n,deg,min,sec,deg,min,sec\nPeña,46,15,0,-122,7,30,",
        "name,lat deg,lat min,lon deg,lon min\n,,min,,min\nPeña,46,15,-122,7.5",
        "name,deg_lat,min_lat,deg_lon,min_lon\nPeña,46,15,-122,-7.5",
        "name,Latitude,N/S,Longitude,E/W\nPeña,46.25,N,122.125,W",
        "name,Lat,N or S,Long,E or W\nPeña,46.25,N.,122.125,W.",
        "name,Latitude,,Longitude,\nPeña,46.25,N,122.125,W",
        "name,GPSLatitude,GPSLatitudeRef,GPSLongitude,GPSLongitudeRef\nPeña,46.25,N,-122.125,W",
        "name,lat,lon,hemisphere\nPeña,46.25,122.125,NW",
        "name,lat,lon,direction\nPeña,46.25,-122.125,E",
        "name,lat,lon,lat_min,lat_max\nPeña,46.25,-122.125,46,47",
        "Number,Volcano Name,File name,Latitude,Longitude\n1,Peña,a.jpg,46.25,-122.125",
        "WKT,name\n\"POINT Z (-122.125 46.25 9)\",Peña",
        "name\tgeom\nPeña\tSRID=4326;point(-122.125 46.25)",
        "name,coordinates\nPeña,\"46.25, -122.125\"",
        "```csv\nname|lat|lon\nPeña|46.25|-122.125\n```"
      })
  void everySpellingGivesTheSamePoint(String table) throws IOException {
    Overlay overlay = Samples.read(folder, "stops.csv", table);

    assertThat(overlay.notices()).isEmpty();
    assertThat(overlay.features())
        .extracting(Feature::name, Feature::shapes)
        .containsExactly(Tuple.tuple("Peña", FeatureGeometry.point(new Place(46.25, -122.125))));
  }

  @Test
  void readsTheUnicodeTextOfExcel() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.txt"),
            "\ufeffname\tlat\tlon\tcolour\trock\nPeña\t1\t2\tLight Grey\tbasalt",
            StandardCharsets.UTF_16LE);

    assertThat(OverlayFiles.isOverlay(file)).isTrue();
    assertThat(OverlayFiles.read(file).features())
        .containsExactly(
            new Feature(
                "Peña",
                "rock: basalt",
                "",
                FeatureStyle.of(OptionalInt.of(0xd3d3d3)),
                FeatureGeometry.point(new Place(1, 2))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-8"})
  void accentsAndDegreeSignsAreKeptWhereverTheyCome(String encoding) throws IOException {
    Charset charset = Charset.forName(encoding);
    Path early =
        Files.writeString(
            folder.resolve("a.csv"), "Breite;Länge;Name\n1°30’S;2°15’E;Cœur", charset);
    Path late =
        Files.writeString(
            folder.resolve("b.csv"),
            "lat,lon,name\n" + "1,2,Plain\n".repeat(9_000) + "1,2,Café",
            charset);

    assertThat(OverlayFiles.read(early).features())
        .extracting(Feature::name, Feature::shapes)
        .containsExactly(Tuple.tuple("Cœur", FeatureGeometry.point(new Place(-1.5, 2.25))));
    assertThat(OverlayFiles.read(late).features().get(9_000).name()).isEqualTo("Café");
  }

  @Test
  void partsOfAnAngleKeepTheSignOfZeroAndMustAgree() throws IOException {
    Overlay overlay =
        Samples.read(
            folder,
            "a.csv",
            "lat deg,lat min,NS,lon deg,lon min\n0,30,S,-0,15\n1,75,N,2,0\n-1,0,N,2,0");

    assertThat(overlay.features())
        .extracting(Feature::shapes)
        .containsExactly(FeatureGeometry.point(new Place(-0.5, -0.25)));
    assertThat(overlay.features().get(0).description()).isEmpty();
    assertThat(overlay.losses()).singleElement().asString().startsWith("Left out 2 rows");
  }

  @Test
  void minutesThatWereNotRecognisedAreNotDroppedInSilence() throws IOException {
    Overlay overlay = Samples.read(folder, "a.csv", "lat,north mins,lon,west mins\n46,11,-122,11");

    assertThat(overlay.losses()).singleElement().asString().startsWith("Only whole degrees");
  }

  /** The places are gdaltransform's. The terrain is at 46.2, -122.2, and has no system. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "Easting (m),Northing (m)\\n562900,5116100#46.195570#-122.184800",
        "UTM_E;UTM_N\\n562 900;5 116 100,0#46.195570#-122.184800",
        "x;y\\n562,900;5,116,100#46.195570#-122.184800",
        "x;y;epsg\\n562.900,0;5.116.100,0;32610.0#46.195570#-122.184800",
        "Easting,Northing,Zone,Hemisphere\\n562900,5116100,19,S#-44.105582#-68.214063",
        "X_UTM,Y_UTM,Zone\\n562900,5116100,19G#-44.105582#-68.214063",
        "Easting,Northing,UTM zone\\n562900,5116100,19 S#-44.105582#-68.214063",
        "Easting,Northing,Zone\\n400000,4000000,11S#36.139560#-118.111478",
        "x,y,EPSG\\n562900,5116100,32719#-44.105582#-68.214063",
        "WKT\\nPOINT (562900 5116100)#46.195570#-122.184800"
      })
  void eastingsAndNorthingsTakeTheirRowsSystemOrElseTheTerrains(
      String table, double latitude, double longitude) throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), table.replace("\\n", "\n"));
    var hint = new TerrainHint(Samples.ground(46.2, -122.2), Optional.empty());

    Place place =
        OverlayFiles.read(file, Optional.of(hint), Progress.NONE)
            .features()
            .get(0)
            .shapes()
            .points()
            .get(0);

    assertThat(place.latitudeDegrees()).isCloseTo(latitude, within(1e-6));
    assertThat(place.longitudeDegrees()).isCloseTo(longitude, within(1e-6));
  }

  @Test
  void gnisNamesKeepTheirQuotationMarks() throws IOException {
    Overlay overlay =
        Samples.read(
            folder,
            "a.txt",
            "FEATURE_NAME|FEATURE_CLASS|PRIMARY_LAT_DMS|PRIM_LAT_DEC|PRIM_LONG_DEC\n\"A\" Hill|Summit|010000N|1.5|2\nLost Camp|Locale|Unknown|0|0");

    assertThat(overlay.features())
        .containsExactly(
            new Feature(
                "\"A\" Hill",
                "",
                "Summit",
                FeatureStyle.PLAIN,
                FeatureGeometry.point(new Place(1.5, 2))));
    assertThat(overlay.notices()).containsExactly("Left out 1 feature with no place on the map.");
  }

  @Test
  void rowsThatAreLeftOutAreNamed() throws IOException {
    Overlay overlay =
        Samples.read(folder, "a.csv", "Trip\nname,lat,lon\nA,1,2\n\nB,n/a,2\nC,,\nTotal,1,4");

    assertThat(overlay.features()).extracting(Feature::name).containsExactly("A");
    assertThat(overlay.notices())
        .containsExactly(
            "Left out 2 rows with no latitude and longitude that can be read. The first is row 5, “B, n/a, 2”.",
            "Left out 1 row with totals: row 7, “Total, 1, 4”.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "Camp,46.2,-122.2#has no header row",
        "name,lat,lon\\nCamp,-122.2,46.2#swapped",
        "name,easting,northing\\nCamp,563000,5116000#projected coordinates",
        "name;x;y\\nCamp;563,000.5;5,116,000#projected coordinates",
        "name,lat,lon\\nCamp,46,2,7,5#decimal commas",
        "name,lat,lon\\nA,1,2\\n\"Camp,46.2,7.5#quotation mark out of place in row 3"
      })
  void whatIsAmbiguousIsRefusedWithItsCause(String table, String cause) {
    assertThatThrownBy(() -> Samples.read(folder, "a.csv", table.replace("\\n", "\n")))
        .hasMessageContaining(cause);
  }
}
