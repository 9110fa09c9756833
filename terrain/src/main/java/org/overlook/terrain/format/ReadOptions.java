package org.overlook.terrain.format;

import java.util.Optional;
import java.util.OptionalDouble;
import org.overlook.terrain.geo.HeightUnit;

/**
 * The user's choices for reading a file, which override what the file says.
 *
 * @param voidValue replaces the file's own; NaN for none
 * @param coordinateSystem an EPSG code such as "EPSG:26910", or the text of a .prj file
 * @param pick the name of the grid to read, of several in an archive, a folder or a NetCDF file
 */
public record ReadOptions(
    Optional<HeightUnit> heightUnit,
    OptionalDouble voidValue,
    Optional<String> coordinateSystem,
    ReadArea area,
    Optional<String> pick) {
  /** Overrides nothing, and reads the whole file. */
  public static final ReadOptions DEFAULTS =
      new ReadOptions(
          Optional.empty(),
          OptionalDouble.empty(),
          Optional.empty(),
          ReadArea.WHOLE,
          Optional.empty());

  public ReadOptions withHeightUnit(HeightUnit unit) {
    return new ReadOptions(Optional.of(unit), voidValue, coordinateSystem, area, pick);
  }

  public ReadOptions withVoidValue(double value) {
    return new ReadOptions(heightUnit, OptionalDouble.of(value), coordinateSystem, area, pick);
  }

  public ReadOptions withCoordinateSystem(String definition) {
    return new ReadOptions(heightUnit, voidValue, Optional.of(definition), area, pick);
  }

  public ReadOptions withArea(ReadArea part) {
    return new ReadOptions(heightUnit, voidValue, coordinateSystem, part, pick);
  }

  public ReadOptions withPick(String name) {
    return new ReadOptions(heightUnit, voidValue, coordinateSystem, area, Optional.of(name));
  }
}
