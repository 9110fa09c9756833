package org.overlook.lesson.model;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.geotools.referencing.CRS;
import org.overlook.terrain.download.AreaText;
import org.overlook.terrain.format.ReadArea;
import org.overlook.terrain.format.ReadOptions;
import org.overlook.terrain.geo.HeightUnit;

/**
 * How a lesson's terrain file is to be read.
 *
 * @param reducedAccepted whether the author is content for a large grid to be averaged down
 * @param guesses the warnings of what was guessed when a terrain pack was made, which the pack
 *     itself does not hold
 */
public record TerrainReading(
    ReadOptions options, boolean reducedAccepted, Map<ReadingKey, String> guesses) {
  public static final TerrainReading UNSTATED = of(ReadOptions.DEFAULTS);

  /** The one value of {@link ReadingKey#RESOLUTION}. */
  public static final String REDUCED = "reduced";

  public TerrainReading {
    guesses = Map.copyOf(guesses);
  }

  public static TerrainReading of(ReadOptions options) {
    return new TerrainReading(options, false, Map.of());
  }

  /**
   * With one more thing stated, as a person typed it.
   *
   * @throws IllegalArgumentException with a message for that person
   */
  public TerrainReading stating(ReadingKey key, String typed) {
    String text = typed.strip();
    if (key == ReadingKey.RESOLUTION && !text.equalsIgnoreCase(REDUCED)) {
      throw new IllegalArgumentException(
          "A resolution can only be \"reduced\". For full resolution, give an area.");
    }
    ReadOptions stated =
        switch (key) {
          case HEIGHT_UNIT -> options.withHeightUnit(heightUnit(text));
          case VOID -> options.withVoidValue(voidValue(text));
          case CRS -> options.withCoordinateSystem(text);
          case AREA -> options.withArea(AreaText.parse(text));
          case PICK -> options.withPick(text);
          case RESOLUTION -> options;
        };
    return new TerrainReading(stated, reducedAccepted || key == ReadingKey.RESOLUTION, guesses);
  }

  /** What is stated, in order, as {@link #stating} takes it. */
  public Map<ReadingKey, String> stated() {
    Map<ReadingKey, String> stated = new EnumMap<>(ReadingKey.class);
    options.heightUnit().ifPresent(it -> stated.put(ReadingKey.HEIGHT_UNIT, it.label()));
    options.voidValue().ifPresent(it -> stated.put(ReadingKey.VOID, digits(it)));
    options.coordinateSystem().ifPresent(it -> stated.put(ReadingKey.CRS, it));
    if (options.area() instanceof ReadArea.Bounds box) {
      stated.put(
          ReadingKey.AREA,
          DoubleStream.of(box.west(), box.south(), box.east(), box.north())
              .mapToObj(TerrainReading::digits)
              .collect(Collectors.joining(", ")));
    }
    options.pick().ifPresent(it -> stated.put(ReadingKey.PICK, it));
    if (reducedAccepted) {
      stated.put(ReadingKey.RESOLUTION, REDUCED);
    }
    return stated;
  }

  public TerrainReading withGuess(ReadingKey key, String warning) {
    Map<ReadingKey, String> more = new HashMap<>(guesses);
    more.merge(key, warning, (first, second) -> first + " " + second);
    return new TerrainReading(options, reducedAccepted, more);
  }

  public TerrainReading withoutGuess(ReadingKey key) {
    Map<ReadingKey, String> fewer = new HashMap<>(guesses);
    fewer.remove(key);
    return new TerrainReading(options, reducedAccepted, fewer);
  }

  private static HeightUnit heightUnit(String text) {
    return HeightUnit.named(text)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "A height unit is m, ft, us-ft, dm, cm, mm, km or fathoms."));
  }

  private static double voidValue(String text) {
    double value = NumberUtils.toDouble(text.replace('−', '-'), Double.NaN);
    if (!Double.isFinite(value) && !text.toLowerCase(Locale.ROOT).matches("none|nan")) {
      throw new IllegalArgumentException("A void is a number such as -9999, or none.");
    }
    return value;
  }

  private static String digits(double value) {
    if (Double.isNaN(value)) {
      return "none";
    }
    return Math.abs(value) > 1e12
        ? Double.toString(value)
        : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
