package org.overlook.terrain.overlay.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.overlay.FeatureStyle;
import org.overlook.terrain.overlay.xml.Xml;
import org.overlook.terrain.overlay.xml.XmlElement;

/** Reads the waypoints, routes and tracks of GPX 1.0 and 1.1. */
final class GpxReader {
  /**
   * Elements that a GPS receiver logs at every point of a track. They are skipped to save memory.
   */
  private static final Set<String> UNUSED =
      Set.of(
          "ele",
          "time",
          "speed",
          "course",
          "fix",
          "sat",
          "hdop",
          "vdop",
          "pdop",
          "TrackPointExtension");

  private final FeatureCollector found;

  private GpxReader(FeatureCollector found) {
    this.found = found;
  }

  static void read(InputFile file, FeatureCollector found) throws IOException {
    var reader = new GpxReader(found);
    for (XmlElement child : Xml.read(file, UNUSED).children()) {
      if (child.name().matches("wpt|rte|trk")) {
        reader.feature(child);
      }
    }
  }

  private void feature(XmlElement element) throws UnreadableFileException {
    var geometryBuilder = new GeometryBuilder();
    if (element.name().equals("wpt")) {
      geometryBuilder.points(places(List.of(element)));
    }
    geometryBuilder.line(places(element.children("rtept")));
    for (XmlElement segment : element.children("trkseg")) {
      geometryBuilder.line(places(segment.children("trkpt")));
    }
    String[] colours =
        element.child("extensions").stream()
            .flatMap(more -> Stream.of("color", "DisplayColor").map(more::descendants))
            .flatMap(List::stream)
            .map(XmlElement::text)
            .toArray(String[]::new);
    found.add(
        element.textOf("name"),
        HtmlToText.plain(StringUtils.defaultIfEmpty(element.textOf("desc"), element.textOf("cmt"))),
        element.textOf("type"),
        FeatureStyle.of(ColourParser.first(colours)),
        geometryBuilder.featureGeometry());
  }

  private List<Place> places(List<XmlElement> points) throws UnreadableFileException {
    List<Place> places = new ArrayList<>();
    for (XmlElement point : points) {
      found.place(degrees(point, "lat"), degrees(point, "lon")).ifPresent(places::add);
    }
    return places;
  }

  private static double degrees(XmlElement point, String attribute) {
    return NumberUtils.toDouble(point.attribute(attribute).replace(',', '.'), Double.NaN);
  }
}
