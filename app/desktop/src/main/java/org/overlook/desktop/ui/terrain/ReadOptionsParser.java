package org.overlook.desktop.ui.terrain;

import java.util.Optional;
import java.util.OptionalDouble;
import org.overlook.terrain.format.ReadOptions;
import org.overlook.terrain.geo.HeightUnit;

/** Turns what a teacher typed about a file into the options to read it with. */
final class ReadOptionsParser {
  static final String NO_VOID = "none";

  private ReadOptionsParser() {}

  /**
   * An empty field means "as the file says".
   *
   * @throws NumberFormatException if the void value is no number
   */
  static ReadOptions apply(TerrainSource source, HeightUnit unit, String voidValue, String system) {
    ReadOptions before = source.options();
    return new ReadOptions(
        unit == source.opened().heightUnit() ? before.heightUnit() : Optional.of(unit),
        voidValue.isBlank() ? OptionalDouble.empty() : OptionalDouble.of(number(voidValue)),
        Optional.of(system.strip()).filter(text -> !text.isEmpty()),
        before.area(),
        before.pick());
  }

  /**
   * Parses a void value. The window writes -32,767, so a comma between thousands is dropped; any
   * other is a decimal point.
   */
  static double number(String typed) {
    String text = typed.strip().replace('−', '-');
    if (text.equalsIgnoreCase(NO_VOID)) {
      return Double.NaN;
    }
    return Double.parseDouble(
        text.matches("-?\\d{1,3}(,\\d{3})+(\\.\\d*)?")
            ? text.replace(",", "")
            : text.replace(',', '.'));
  }
}
