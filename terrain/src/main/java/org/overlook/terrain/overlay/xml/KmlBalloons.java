package org.overlook.terrain.overlay.xml;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Fills in the text that a BalloonStyle gives a placemark in place of its description. */
public final class KmlBalloons {
  private static final int MOST_HOPS = 4;
  private static final int LONGEST = 32_000;
  private static final Pattern ENTITY = Pattern.compile("\\$\\[([^\\[\\]]{1,200})]");

  private final Map<String, XmlElement> stylesById = new HashMap<>();
  private final Map<String, String> templatesById = new HashMap<>();

  public KmlBalloons(XmlElement root) {
    for (String kind : List.of("Style", "StyleMap", "CascadingStyle")) {
      root.descendants(kind).forEach(style -> stylesById.put(style.attribute("id"), style));
    }
    stylesById.remove("");
  }

  /**
   * A placemark's balloon as HTML; empty if it has no BalloonStyle. Its name is left out, since
   * that is shown as a title.
   */
  public String htmlOf(XmlElement placemark) {
    Matcher entity = ENTITY.matcher(StringUtils.left(template(placemark, 0), LONGEST));
    var html = new StringBuilder();
    Map<String, String> values = new HashMap<>();
    while (html.length() < LONGEST && entity.find()) {
      if (values.isEmpty()) {
        values.putAll(dataOf(placemark));
        values.put("description", placemark.textOf("description"));
        values.put("address", placemark.textOf("address"));
        values.put("Snippet", snippetOf(placemark));
        values.put("snippet", snippetOf(placemark));
        values.remove("name");
      }
      // A field of a schema is written $[Schema/field], and its label $[field/displayName].
      String path = Strings.CS.removeEnd(entity.group(1), "/displayName");
      String field = path.substring(path.lastIndexOf('/') + 1);
      String value = path.equals(entity.group(1)) ? values.getOrDefault(field, "") : field;
      entity.appendReplacement(html, Matcher.quoteReplacement(StringUtils.left(value, LONGEST)));
    }
    return entity.appendTail(html).toString();
  }

  /** The extended data, where GIS programs put a layer's columns, in the order of the file. */
  public static Map<String, String> dataOf(XmlElement placemark) {
    Map<String, String> data = new LinkedHashMap<>();
    placemark
        .descendants("Data")
        .forEach(each -> data.put(each.attribute("name"), each.textOf("value")));
    placemark
        .descendants("SimpleData")
        .forEach(each -> data.put(each.attribute("name"), each.text()));
    return data;
  }

  /** The lines under a feature's name in Google Earth's list. */
  public static String snippetOf(XmlElement feature) {
    return StringUtils.defaultIfEmpty(feature.textOf("Snippet"), feature.textOf("snippet"));
  }

  /** The balloon's template for a placemark, a style, a style map or one of its pairs. */
  private String template(XmlElement owner, int hops) {
    String own =
        StringUtils.defaultIfEmpty(
            owner.textOf("BalloonStyle", "text"), owner.textOf("Style", "BalloonStyle", "text"));
    if (!own.isEmpty() || hops >= MOST_HOPS) {
      return own;
    }
    for (XmlElement pair : owner.children("Pair")) {
      if (pair.textOf("key").equals("normal")) {
        return template(pair, hops + 1);
      }
    }
    String id = Strings.CS.removeStart(owner.textOf("styleUrl"), "#");
    XmlElement shared = stylesById.get(id);
    if (shared != null && !templatesById.containsKey(id)) {
      templatesById.put(id, template(shared, hops + 1));
    }
    return templatesById.getOrDefault(id, "");
  }
}
