package org.overlook.web.field;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.overlook.core.field.Units;
import org.overlook.terrain.geo.MapPoint;

/**
 * Reads the fields of a page's message. Each method throws {@link IllegalArgumentException} if its
 * field is missing or out of range.
 */
public final class MessageFields {
  /** Farther from its middle than any terrain reaches. */
  private static final double FARTHEST_METRES = 2e7;

  private MessageFields() {}

  public static double number(JsonNode field, double least, double most) {
    if (!field.isNumber() || !(field.doubleValue() >= least && field.doubleValue() <= most)) {
      throw new IllegalArgumentException("Expected a number from " + least + " to " + most + ".");
    }
    return field.doubleValue();
  }

  /**
   * Text, with half of any character that was cut in two replaced, since it could not be stored.
   */
  public static String text(JsonNode field, int longest) {
    if (!field.isTextual() || field.textValue().length() > longest) {
      throw new IllegalArgumentException("Expected text of at most " + longest + " characters.");
    }
    return new String(field.textValue().getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
  }

  public static MapPoint point(JsonNode field) {
    return new MapPoint(
        number(field.path("east"), -FARTHEST_METRES, FARTHEST_METRES),
        number(field.path("north"), -FARTHEST_METRES, FARTHEST_METRES));
  }

  public static <T> List<T> list(JsonNode field, int most, Function<JsonNode, T> read) {
    if (!field.isArray() || field.size() > most) {
      throw new IllegalArgumentException("Expected a list of at most " + most + " items.");
    }
    return IntStream.range(0, field.size()).mapToObj(field::get).map(read).toList();
  }

  /** The units that a {@code field/units} message chooses. */
  public static Units units(JsonNode message) {
    return message.path("feet").asBoolean() ? Units.FEET : Units.METRIC;
  }
}
