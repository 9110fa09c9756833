package org.overlook.lesson.kml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.lesson.draft.LessonDrafter;
import org.overlook.lesson.format.LessonCheck;
import org.overlook.lesson.marking.LessonMarker;
import org.overlook.lesson.model.LessonSite;
import org.overlook.lesson.model.PackPaths;
import org.overlook.lesson.model.Stop;
import org.overlook.lesson.model.Viewpoint;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/** On level ground at 1,000 m, 30 km across, where the equator meets 20 E. */
class KmlTest {
  private static final double METRES_A_DEGREE_NORTH = 110_574;
  private static final double METRES_A_DEGREE_EAST = 111_319;

  @TempDir Path folder;
  private final LessonSite site = level(new Place(0, 20), 300);

  private static LessonSite level(Place middle, double cellMetres) {
    float[] metres = new float[100 * 100];
    Arrays.fill(metres, 1000);
    return LessonSite.of(
        new Terrain(
            "Plain",
            new HeightGrid(100, 100, metres),
            Placement.even(100, 100, cellMetres, cellMetres),
            Optional.of(new LocalFrame(middle))));
  }

  private KmlImport.Result read(String features) throws IOException {
    return readFile(
        "<kml xmlns='http://www.opengis.net/kml/2.2' xmlns:gx='http://www.google.com/kml/ext/2.2'><Document><name>Trip.kmz</name>"
            + features
            + "</Document></kml>");
  }

  private KmlImport.Result readFile(String kml) throws IOException {
    return KmlImport.into(
        LessonDrafter.blank(site.terrain()),
        site,
        Files.writeString(folder.resolve("trip.kml"), kml));
  }

  private static String view(String kind, double longitude, String rest) {
    return "<%s><longitude>%s</longitude><latitude>0</latitude>%s</%1$s>"
        .formatted(kind, longitude, rest);
  }

  private static String flyTo(double longitude, String mode) {
    return "<gx:FlyTo><gx:duration>2</gx:duration><gx:flyToMode>%s</gx:flyToMode>%s</gx:FlyTo>"
        .formatted(mode, view("Camera", longitude, "<altitude>500</altitude>"));
  }

  @ParameterizedTest
  @CsvSource({
    "LookAt, , 0, 1500, -866, 0",
    "LookAt, clampToGround, 90, 1500, 0, -866",
    "LookAt, relativeToGround, 180, 3500, 866, 0",
    "LookAt, absolute, -90, 2500, 0, 866",
    "Camera, absolute, 0, 2000, 0, 0",
    "Camera, relativeToGround, 0, 3000, 0, 0",
    "Camera, clampToGround, 0, 3000, 0, 0"
  })
  void aViewBecomesAnEye(
      String kind, String mode, double heading, double altitude, double north, double east)
      throws IOException {
    String rest =
        "<altitude>2000</altitude><heading>"
            + heading
            + "</heading><tilt>60</tilt><range>1000</range>"
            + (mode == null ? "" : "<altitudeMode>" + mode + "</altitudeMode>");

    Viewpoint view =
        read("<Placemark>" + view(kind, 20, rest) + "</Placemark>")
            .pack()
            .lesson()
            .stops()
            .get(0)
            .view();

    assertThat(view.altitudeMetres()).isEqualTo(altitude);
    assertThat(view.pitchDegrees()).isEqualTo(-30);
    assertThat(view.headingDegrees()).isEqualTo((heading + 360) % 360);
    assertThat(view.place().latitudeDegrees() * METRES_A_DEGREE_NORTH)
        .isCloseTo(north, within(1.0));
    assertThat((view.place().longitudeDegrees() - 20) * METRES_A_DEGREE_EAST)
        .isCloseTo(east, within(1.0));
  }

  @Test
  void aTourStopsWhereItsCameraDoes() throws IOException {
    String wait = "<gx:Wait><gx:duration>3</gx:duration></gx:Wait>";
    String pause = "<gx:TourControl><gx:playMode>pause</gx:playMode></gx:TourControl>";
    KmlImport.Result result =
        read(
            "<gx:Tour><gx:Playlist>"
                + flyTo(20, "bounce")
                + wait
                + wait
                + flyTo(20.01, "smooth")
                + flyTo(20.02, "smooth")
                + pause
                + flyTo(20.03, "bounce")
                + flyTo(50, "bounce")
                + wait
                + "<gx:SoundCue><href>a.mp3</href></gx:SoundCue>"
                + flyTo(20.04, "bounce")
                + "</gx:Playlist></gx:Tour>");
    List<Stop> stops = result.pack().lesson().stops();

    assertThat(stops)
        .extracting(it -> it.view().place().longitudeDegrees())
        .containsExactly(20.0, 20.02, 20.03, 20.04);
    assertThat(stops)
        .extracting(it -> it.holdSeconds().orElse(-1))
        .containsExactly(6.0, -1.0, 0.0, -1.0);
    assertThat(stops.get(1).leg()).extracting(Stop.Fix::seconds).containsExactly(0.0, 2.0, 4.0);
    assertThat(result.notices())
        .containsExactly(
            "Left out, views that show none of the terrain: 1.",
            "Left out, sound cues: 1 (\"a.mp3\").");
  }

  @Test
  void aPlacemarkKeepsItsWordsAndFetchesNothing() throws IOException {
    KmlImport.Result result =
        read(
            """
        <Placemark><name>Spring</name>
          <description><![CDATA[<p>1. Cold *water*</p><img src="http://example.org/a.png">![](b.png)]]></description>
          <Point><coordinates>20.01,0.02,0</coordinates></Point></Placemark>
        <Placemark><name>Paris</name><Point><coordinates>2.35,48.85</coordinates></Point></Placemark>
        <NetworkLink><name>More</name></NetworkLink>""");

    assertThat(result.pack().lesson().title()).isEqualTo("Trip");
    assertThat(result.pack().lesson().stops())
        .singleElement()
        .satisfies(
            it -> {
              assertThat(it.pins()).containsExactly(new Stop.Pin(new Place(0.02, 20.01), "Spring"));
              assertThat(it.text()).isEqualTo("1\\. Cold \\*water\\*\n\n!\\[\\](b.png)\n");
            });
    assertThat(result.notices())
        .hasSize(3)
        .contains("Left out, placemarks that are off the terrain: 1 (\"Paris\").");
    assertThat(LessonCheck.of(result.pack(), site, new LessonMarker(site))).isEmpty();
  }

  private static String placemark(String name, String rest) {
    return "<Placemark id='%1$s'><name>%1$s</name>%2$s<Point><coordinates>20,0</coordinates></Point></Placemark>"
        .formatted(name, rest);
  }

  @Test
  void whatIsHiddenIsLeftOutUnlessATourShowsIt() throws IOException {
    String hidden = "<visibility>0</visibility>";
    KmlImport.Result result =
        read(
            placemark("Question", "<description>Why?</description>")
                + placemark("Answer", hidden)
                + placemark("Surprise", hidden)
                + "<Folder><name>Key</name><description>Secret</description>"
                + hidden
                + placemark("Marks", "<visibility>1</visibility>")
                + "</Folder><gx:Tour><gx:Playlist>"
                + flyTo(20, "bounce")
                + "<gx:AnimatedUpdate><Update><Change><Placemark targetId='Surprise'>"
                + "<gx:balloonVisibility>1</gx:balloonVisibility></Placemark></Change></Update>"
                + "</gx:AnimatedUpdate></gx:Playlist></gx:Tour>");

    assertThat(result.pack().lesson().stops())
        .extracting(Stop::title, Stop::text)
        .containsExactly(tuple("Surprise", ""), tuple("Question", "Why?\n"));
    assertThat(result.notices())
        .containsExactly(
            "Left out, hidden placemarks: 2 (\"Answer\", \"Marks\").",
            "Left out, the text of hidden folders: 1 (\"Key\").");
  }

  @Test
  void balloonsSnippetsDataAndFoldersKeepTheirText() throws IOException {
    String data = "<ExtendedData><Data name='rock'><value>Tuff</value></Data></ExtendedData>";
    KmlImport.Result result =
        read(
            """
            <description>Bring a lens.</description>
            <StyleMap id='map'><Pair><key>normal</key><styleUrl>#card</styleUrl></Pair></StyleMap>
            <Style id='card'><BalloonStyle><text><![CDATA[<h3>$[name]</h3>This is $[rock].
              <p>$[description]</p>$[geDirections]]]></text></BalloonStyle></Style>
            <Folder><name>Empty</name><description>Later</description></Folder>
            <Folder><name>Day 1</name><description><![CDATA[<ul><li>Walk</li></ul>]]></description>"""
                + placemark("A", "<Snippet>Steep</Snippet>")
                + placemark("B", "<styleUrl>#map</styleUrl><description>Soft.</description>" + data)
                + placemark("C", data)
                + placemark(
                    "D", "<description><a href='https://example.org'>More</a></description>")
                + "</Folder>");

    assertThat(result.pack().lesson().summary()).isEqualTo("Bring a lens.");
    assertThat(result.pack().lesson().stops())
        .extracting(Stop::text)
        .containsExactly(
            "**Day 1**\n\n- Walk\n\n---\n\nSteep\n",
            "This is Tuff.\n\nSoft.\n",
            "rock: Tuff\n",
            "More (https://example.org)\n");
    assertThat(result.notices())
        .containsExactly("Left out, the text of folders that have no stop: 1 (\"Empty\").");
  }

  @Test
  void packedPhotosGoIntoTheLessonEachWithItsOwnStop() throws IOException {
    String kml =
        "<kml><Folder>"
            + placemark("A", "<description>Look<img src='a/my%20photo.gif'/>closely</description>")
            + "<PhotoOverlay><Icon><href>b/my photo.gif</href></Icon><Point><coordinates>20,0</coordinates></Point></PhotoOverlay>"
            + placemark("C", "<description><img src='lost.jpg'/><img src='doc.kml'/></description>")
            + "</Folder></kml>";
    Path kmz = folder.resolve("trip.kmz");
    try (var zip = new ZipOutputStream(Files.newOutputStream(kmz))) {
      for (var entry :
          Map.of("doc.kml", kml, "a/my photo.gif", "GIF89a", "b/my photo.gif", "GIF87a")
              .entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }

    KmlImport.Result result = KmlImport.into(LessonDrafter.blank(site.terrain()), site, kmz);

    List<Stop> stops = result.pack().lesson().stops();
    assertThat(stops.get(0).text()).matches("Look\n\n!\\[]\\(images/\\w+\\.gif\\)\n\nclosely\n");
    assertThat(stops.stream().flatMap(it -> PackPaths.pictures(it.text()).stream()))
        .map(it -> new String(result.pack().files().get(it.path()).read(), StandardCharsets.UTF_8))
        .containsExactly("GIF89a", "GIF87a");
    assertThat(result.notices())
        .containsExactly(
            "Left out, pictures that are on the web or did not come with the file: 1 (\"lost.jpg\").",
            "Left out, pictures that are not PNG, JPEG or GIF: 1 (\"doc.kml\").");
  }

  @Test
  void aFileOfSomewhereElseIsRefused() {
    assertThatThrownBy(
            () -> read("<Placemark><Point><coordinates>2,48</coordinates></Point></Placemark>"))
        .hasMessageStartingWith(
            "trip.kml has no placemark or tour on the terrain, which is 30 km across");
  }

  @Test
  void anExportedTourComesBack() throws IOException {
    var first = new Viewpoint(new Place(0.01, 20), 2500, 350, -25);
    var second = new Viewpoint(new Place(0.05, 20.05), 1800, 90, 5);
    List<Stop> stops =
        List.of(
            Stop.at("Rock & ice", first)
                .withText("Look north.\n")
                .withHoldSeconds(OptionalDouble.of(4))
                .withPins(List.of(new Stop.Pin(new Place(0.05, 20.04), "Far"))),
            Stop.at("Second", second)
                .withLeg(List.of(new Stop.Fix(0, first), new Stop.Fix(2.5, second)))
                .withLines(List.of(new Stop.Line(List.of(first.place(), second.place()), "Path"))));

    String kml = KmlExport.of(LessonDrafter.blank(site.terrain()).lesson().withStops(stops)).kml();

    assertThat(kml)
        .contains(
            "<tilt>65</tilt>", "<coordinates>20.04,0.05</coordinates>", "<gx:playMode>pause<");
    assertThat(readFile(kml).pack().lesson().stops()).isEqualTo(stops);
  }

  @Test
  void googlesExampleTourOverMountTaranaki() throws IOException {
    Path data = Path.of(System.getProperty("overlook.root", ".."), "../shared/data/overlays");
    assumeTrue(Files.isDirectory(data) || "true".equals(System.getenv("CI")), "No " + data);
    LessonSite taranaki = level(new Place(-39.3, 174.06), 400);

    KmlImport.Result result =
        KmlImport.into(
            LessonDrafter.blank(taranaki.terrain()),
            taranaki,
            data.resolve("complete_tour_example.kml"));

    // Of its five flights, one bounces to the mountain and two go smoothly round it.
    assertThat(result.pack().lesson().stops())
        .extracting(it -> it.leg().size())
        .containsExactly(0, 3);
    assertThat(result.pack().lesson().stops().get(0).view().altitudeMetres()).isEqualTo(18_275);
    assertThat(result.notices()).contains("Left out, views that show none of the terrain: 2.");
  }
}
