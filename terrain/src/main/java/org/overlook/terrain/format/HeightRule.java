package org.overlook.terrain.format;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.overlook.terrain.format.raster.ValueEncoding;
import org.overlook.terrain.geo.Body;

/** Turns one file's values into metres and voids, and remembers the voids it had to guess at. */
final class HeightRule {
  static final double HIGHEST_LAND_METRES = 8_900;

  /**
   * Almost all land is above this height, and every low void marker is below it, even one scaled as
   * centimetres.
   */
  private static final double LOW_LAND_METRES = -90;

  private static final double DEEPEST_SEA_METRES = -11_100;

  /** High enough that a file in centimetres which does not say so keeps its hills. */
  private static final double ABSURD_METRES = 900_000;

  /**
   * On another body, the lowest believable height, as a share of its radius. Small bodies are far
   * from round.
   */
  private static final double DEEPEST_ELSEWHERE = -0.2;

  private static final float COMMON_MARKER = -9_999;
  private static final float[] MARKERS = {-32_768, -32_767, -32_000, -99_999, 32_767, 65_535};
  private static final int MOST_REMEMBERED = 3;

  private final Body body;
  private final float voidValue;
  private final boolean voidsStated;
  private final double scale;
  private final double offset;
  private final float lowLandValue;
  private final float highLandValue;
  private final SortedSet<Float> guessedVoids = new TreeSet<>();
  private float lastGuess = Float.NaN;
  private boolean sawRadii;

  /** {@code unitMetres} is the height of one of the file's units, and is negative for depths. */
  HeightRule(ValueEncoding encoding, double unitMetres, Body body, OptionalDouble chosenVoid) {
    this.body = body;
    this.voidValue = (float) chosenVoid.orElse(encoding.voidValue());
    this.voidsStated = chosenVoid.isPresent() || !Float.isNaN(voidValue);
    this.scale = encoding.scale() * unitMetres;
    this.offset = encoding.offset() * unitMetres;
    double low = (LOW_LAND_METRES - offset) / scale;
    double high = (HIGHEST_LAND_METRES - offset) / scale;
    this.lowLandValue = (float) Math.min(low, high);
    this.highLandValue = (float) Math.max(low, high);
  }

  void apply(float[] values, int count) {
    for (int i = 0; i < count; i++) {
      float value = values[i];
      boolean onLand = value > lowLandValue && value < highLandValue;
      if (value == voidValue || (!onLand && isUnmarkedVoid(value, height(value)))) {
        values[i] = Float.NaN;
      }
    }
    if (scale != 1 || offset != 0 || sawRadii) {
      for (int i = 0; i < count; i++) {
        values[i] = (float) height(values[i]);
      }
    }
  }

  /**
   * Converts a value to metres. Maps of other worlds may give the distance from the centre in place
   * of a height.
   */
  private double height(float value) {
    double metres = value * scale + offset;
    boolean isRadius = Math.abs(metres / body.radiusMetres() - 1) < 0.5 && !body.isEarth();
    sawRadii |= isRadius;
    return isRadius ? metres - body.radiusMetres() : metres;
  }

  private boolean isUnmarkedVoid(float value, double metres) {
    // Files round the lowest float in many ways when they name it as their void.
    if (value == lastGuess || !Double.isFinite(metres) || (value < -1e38 && voidValue < -1e38)) {
      return true;
    }
    boolean isVoid =
        metres < (body.isEarth() ? DEEPEST_SEA_METRES : DEEPEST_ELSEWHERE * body.radiusMetres())
            || metres > ABSURD_METRES;
    isVoid |= value == COMMON_MARKER && !voidsStated && (body.isEarth() || Math.abs(scale) == 1);
    for (float marker : MARKERS) {
      isVoid |= value == marker;
    }
    if (isVoid) {
      lastGuess = value;
      if (guessedVoids.size() < MOST_REMEMBERED) {
        guessedVoids.add(value);
      }
    }
    return isVoid;
  }

  OptionalDouble voidValue() {
    return Float.isNaN(voidValue) ? OptionalDouble.empty() : OptionalDouble.of(voidValue);
  }

  /** The notices about the values seen so far. */
  Stream<ReadNotice> notices() {
    var radii =
        new ReadNotice(
            ReadNotice.Kind.RADII,
            String.format(
                Locale.ROOT,
                "The file gives distances from the centre of %s. Heights are shown above a sphere of radius %,.0f m.",
                body.name(),
                body.radiusMetres()));
    return Stream.concat(voidNotice().stream(), Stream.of(radii).filter(it -> sawRadii));
  }

  private Optional<ReadNotice> voidNotice() {
    if (guessedVoids.isEmpty()) {
      return Optional.empty();
    }
    String values =
        guessedVoids.stream()
            .map(value -> value.toString().replaceFirst("\\.0$", ""))
            .collect(Collectors.joining(" or "));
    return Optional.of(
        new ReadNotice(
            ReadNotice.Kind.VOID_VALUE,
            "Cells that hold "
                + values
                + " were taken as voids. The file does not mark them so, but that is no likely"
                + " height for land or sea floor."));
  }
}
