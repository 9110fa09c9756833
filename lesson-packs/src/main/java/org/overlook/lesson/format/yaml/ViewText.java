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
      return read(new Item.Text(1, text, Item.Style.PLAIN));
    } catch (Mistake e) {
      throw new IllegalArgumentException(e.problem().message(), e);
    }
  }

  static Viewpoint read(Item item) {
    Mistake mistake = Values.isNot(item, FORM);
    for (String separator : SEPARATORS) {
      List<String> parts = List.of(Values.text(item).replaceAll("\\s+", " ").split(separator, -1));
      int placeParts = parts.size() - 3;
      try {
        if (placeParts > 0) {
          return new Viewpoint(
              Values.place(part(item, String.join(separator, parts.subList(0, placeParts)))),
              Values.metres(part(item, parts.get(placeParts))),
              heading(part(item, parts.get(placeParts + 1))),
              Values.degrees(part(item, parts.get(placeParts + 2))));
        }
      } catch (Mistake e) {
        // With five parts, nothing is missing, so the one that is wrong can be named.
        mistake = placeParts == 2 ? e : mistake;
      }
    }
    throw mistake;
  }

  private static double heading(Item item) {
    double degrees = Values.degrees(item);
    return Math.abs(degrees) > 360 ? degrees % 360 : degrees;
  }

  private static Item part(Item whole, String text) {
    return new Item.Text(whole.line(), text, Item.Style.PLAIN);
  }
}
