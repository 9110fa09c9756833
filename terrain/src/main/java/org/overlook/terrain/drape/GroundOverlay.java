package org.overlook.terrain.drape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.overlook.terrain.overlay.xml.Kml;
import org.overlook.terrain.overlay.xml.KmlDocument;
import org.overlook.terrain.overlay.xml.XmlElement;

/**
 * A picture that a KML document lays on the ground.
 *
 * @param visible whether it and its folders are ticked in Google Earth
 */
record GroundOverlay(KmlDocument document, XmlElement element, boolean visible) {
  private static final Pattern COLOUR = Pattern.compile("#?(\\p{XDigit}{2})\\p{XDigit}{6}");

  /** All the ground overlays in the documents, in drawing order, the lowest first. */
  static List<GroundOverlay> allIn(List<KmlDocument> documents) {
    List<GroundOverlay> found = new ArrayList<>();
    documents.forEach(document -> collect(document, document.root(), true, found));
    found.sort(Comparator.comparingInt(it -> NumberUtils.toInt(it.element.textOf("drawOrder"))));
    return found;
  }

  private static void collect(
      KmlDocument document, XmlElement folder, boolean visible, List<GroundOverlay> found) {
    for (XmlElement child : folder.children()) {
      if (child.name().equals("GroundOverlay")) {
        found.add(new GroundOverlay(document, child, visible && Kml.isVisible(child)));
      } else if (child.name().equals("Document") || child.name().equals("Folder")) {
        collect(document, child, visible && Kml.isVisible(child), found);
      }
    }
  }

  String href() {
    return element.textOf("Icon", "href");
  }

  /** The opacity, from 0 to 1. KML writes a colour's alpha first. */
  float opacity() {
    Matcher colour = COLOUR.matcher(element.textOf("color"));
    return colour.matches() ? Integer.parseInt(colour.group(1), 16) / 255f : 1;
  }
}
