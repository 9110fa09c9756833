package org.overlook.terrain.overlay.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.overlook.terrain.overlay.FeatureStyle;
import org.overlook.terrain.overlay.xml.XmlElement;

/** The colours of a KML document's placemarks: their own, over those that they share. */
final class KmlStyles {
  private static final int MOST_HOPS = 4;
  private static final Pattern COLOUR = Pattern.compile("#?(\\p{XDigit}{8})");

  private final Map<String, XmlElement> byId = new HashMap<>();
  private final Map<String, FeatureStyle> shared = new HashMap<>();

  KmlStyles(XmlElement root) {
    for (String kind : List.of("Style", "StyleMap", "CascadingStyle")) {
      root.descendants(kind).forEach(style -> byId.put("#" + style.attribute("id"), style));
    }
  }

  FeatureStyle of(XmlElement placemark) {
    return of(placemark, 0);
  }

  /**
   * The style of a placemark, of a pair in a style map, or of the wrapper that Google Earth on the
   * web writes.
   */
  private FeatureStyle of(XmlElement owner, int hops) {
    String url = owner.textOf("styleUrl");
    FeatureStyle base =
        hops < MOST_HOPS ? named(url.contains("#") ? url : "#" + url, hops) : FeatureStyle.PLAIN;
    return owner.child("Style").map(own -> over(base, own)).orElse(base);
  }

  private FeatureStyle named(String url, int hops) {
    XmlElement element = byId.get(url);
    if (element == null || url.equals("#")) {
      return FeatureStyle.PLAIN;
    }
    FeatureStyle style = shared.get(url);
    if (style == null) {
      style =
          switch (element.name()) {
            case "Style" -> over(FeatureStyle.PLAIN, element);
            case "StyleMap" ->
                element.children("Pair").stream()
                    .filter(pair -> pair.textOf("key").equals("normal"))
                    .findFirst()
                    .map(pair -> of(pair, hops + 1))
                    .orElse(FeatureStyle.PLAIN);
            default -> of(element, hops + 1);
          };
      shared.put(url, style);
    }
    return style;
  }

  private static FeatureStyle over(FeatureStyle base, XmlElement style) {
    Optional<Integer> fill = abgr(style, "PolyStyle");
    boolean hollow = style.textOf("PolyStyle", "fill").matches("0|false");
    return new FeatureStyle(
        rgb(abgr(style, "IconStyle"), base.point()),
        rgb(abgr(style, "LineStyle"), base.line()),
        rgb(fill, base.fill()),
        hollow ? 0 : fill.map(colour -> (colour >>> 24) / 255.0).orElse(base.fillOpacity()));
  }

  /** KML writes alpha, blue, green, red. */
  private static Optional<Integer> abgr(XmlElement style, String part) {
    Matcher colour = COLOUR.matcher(style.textOf(part, "color"));
    return colour.matches()
        ? Optional.of(Integer.parseUnsignedInt(colour.group(1), 16))
        : Optional.empty();
  }

  private static OptionalInt rgb(Optional<Integer> abgr, OptionalInt otherwise) {
    return abgr.map(colour -> OptionalInt.of(Integer.reverseBytes(colour) >>> 8)).orElse(otherwise);
  }
}
