package org.overlook.terrain.overlay;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.overlay.read.OverlayFiles;

/** Small overlays, and ground that rises to the east to put them on. */
final class Samples {
  static final int PLAIN = 0x123456;
  static final Path FILES = Path.of("src/test/resources/overlays");

  static final String KML =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <kml xmlns="http://www.opengis.net/kml/2.2"><Document>
        <StyleMap id="map">
          <Pair><key>highlight</key><styleUrl>#other</styleUrl></Pair>
          <Pair><key>normal</key><styleUrl>#late</styleUrl></Pair>
        </StyleMap>
        <Folder><Placemark>
          <name>Lava field</name><styleUrl>#map</styleUrl>
          <description><![CDATA[<p>Black &amp; <b>sharp</b></p><script>x()</script>Wear<br>boots]]></description>
          <Style><LineStyle><color>ff0000ff</color></LineStyle></Style>
          <MultiGeometry>
            <Point><coordinates>10.001, 0.002, 5</coordinates></Point>
            <Polygon>
              <outerBoundaryIs><LinearRing><coordinates>10,0 10.004,0 10.004,0.004 10,0</coordinates></LinearRing></outerBoundaryIs>
              <innerBoundaryIs><LinearRing><coordinates>10.002,0.001 10.003,0.001 10.003,0.002</coordinates></LinearRing></innerBoundaryIs>
            </Polygon>
          </MultiGeometry>
        </Placemark></Folder>
        <Placemark>
          <ExtendedData><Data name="NAME"><value>Walk</value></Data><Data name="km"><value>2</value></Data></ExtendedData>
          <gx:Track><when>2020-01-01</when><gx:coord>10 0 3</gx:coord><gx:coord>10.5 1 3</gx:coord></gx:Track>
        </Placemark>
        <NetworkLink><Link><href>more.kml</href></Link></NetworkLink>
        <Style id="late">
          <LineStyle><color>ff00ff00</color></LineStyle><PolyStyle><color>33ff8000</color></PolyStyle>
        </Style>
      </Document></kml>
      """;

  static final String GPX =
      """
      <gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">
        <wpt lat="0.002" lon="10.001"><name>Car</name><cmt>By the gate</cmt></wpt>
        <trk><name>Day 1</name>
          <extensions><gpxx:TrackExtension><gpxx:DisplayColor>DarkRed</gpxx:DisplayColor></gpxx:TrackExtension></extensions>
          <trkseg><trkpt lat="0" lon="10"><ele>4</ele></trkpt><trkpt lat="1" lon="11"/></trkseg>
          <trkseg><trkpt lat="2" lon="12"/><trkpt lat="3" lon="13"/></trkseg>
        </trk>
      </gpx>
      """;

  static final String GEOJSON =
      """
      {"features": [
        {"type": "Feature", "properties": {"Name": "Marsh", "fill": "#0af", "fill-opacity": 0.1, "age": 12},
         "geometry": {"type": "GeometryCollection", "geometries": [
           {"type": "MultiPoint", "coordinates": [[10, 0.001, 99]]},
           {"type": "MultiLineString", "coordinates": [[[10, 0], [11, 1]]]},
           {"type": "MultiPolygon", "coordinates": [[[[9, -1], [11, -1], [11, 1], [9, -1]], [[10, -0.5], [10.5, -0.5], [10.5, 0], [10, -0.5]]]]}]}},
        {"type": "Feature", "properties": null, "geometry": null}
      ], "type": "FeatureCollection"}
      """;

  static final String CSV = "Name,Latitude,Longitude\nCar,0.002,10.001\nTop,0°0'9\"S,10°0'9\"E\n";

  private Samples() {}

  /** 101 x 101 cells of 20 m, so 1 km from the origin to each side. */
  static Terrain ground(double latitude, double longitude) {
    float[] metres = new float[101 * 101];
    for (int i = 0; i < metres.length; i++) {
      metres[i] = i % 101;
    }
    return new Terrain(
        "Ground",
        new HeightGrid(101, 101, metres),
        Placement.even(101, 101, 20, 20),
        Optional.of(new LocalFrame(new Place(latitude, longitude))));
  }

  /** From longitudes and latitudes in turn. */
  static List<Place> path(double... degrees) {
    return IntStream.range(0, degrees.length / 2)
        .mapToObj(i -> new Place(degrees[2 * i + 1], degrees[2 * i]))
        .toList();
  }

  static Overlay read(Path folder, String name, String text) throws IOException {
    return OverlayFiles.read(Files.writeString(folder.resolve(name), text));
  }

  static Map<String, byte[]> unzipped(String archive) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (var in = new ZipInputStream(Files.newInputStream(FILES.resolve(archive)))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        files.put(entry.getName(), in.readAllBytes());
      }
    }
    return files;
  }

  static Path zip(Path file, Map<String, String> entries) throws IOException {
    try (var out = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        out.putNextEntry(new ZipEntry(entry.getKey()));
        out.write(entry.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
    return file;
  }
}
