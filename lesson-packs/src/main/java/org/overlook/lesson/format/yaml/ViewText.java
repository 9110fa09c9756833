package org.overlook.lesson.format.yaml;

import java.util.List;
import org.overlook.lesson.model.Viewpoint;

/** Reads a view on one line: a place in any form, then an altitude, a heading and a pitch. */
public final class ViewText {
  private static final String FORM = "latitude, longitude, altitude, heading, pitch";

  /** A bare comma comes last, as it may also mark decimals or thousands. */
  private static final List<String> SEPARATORS = List.of(";", ", ", ",");

  private ViewText() {}

  /**
   * For text from outside a lesson, such as a command's option.
   *
   * @throws IllegalArgumentException with a message for the person who typed it
   */
  public static Viewpoint parse(String text) {
    try {
      return read(new YamlNode.Text(1, text, YamlNode.Style.PLAIN));
    } catch (YamlValueException e) {
      throw new IllegalArgumentException(e.problem().message(), e);
    }
  }

  static Viewpoint read(YamlNode yamlNode) {
    YamlValueException yamlValueException = ScalarValues.isNot(yamlNode, FORM);
    for (String separator : SEPARATORS) {
      List<String> parts =
          List.of(ScalarValues.text(yamlNode).replaceAll("\\s+", " ").split(separator, -1));
      int placeParts = parts.size() - 3;
      try {
        if (placeParts > 0) {
          return new Viewpoint(
              ScalarValues.place(
                  part(yamlNode, String.join(separator, parts.subList(0, placeParts)))),
              ScalarValues.metres(part(yamlNode, parts.get(placeParts))),
              heading(part(yamlNode, parts.get(placeParts + 1))),
              ScalarValues.degrees(part(yamlNode, parts.get(placeParts + 2))));
        }
      } catch (YamlValueException e) {
        // With five parts, nothing is missing, so the one that is wrong can be named.
        yamlValueException = placeParts == 2 ? e : yamlValueException;
      }
    }
    throw yamlValueException;
  }

  private static double heading(YamlNode yamlNode) {
    double degrees = ScalarValues.degrees(yamlNode);
    return Math.abs(degrees) > 360 ? degrees % 360 : degrees;
  }

  private static YamlNode part(YamlNode whole, String text) {
    return new YamlNode.Text(whole.line(), text, YamlNode.Style.PLAIN);
  }
}
