package org.overlook.launcher;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.terrain.download.AreaText;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.ReadArea;
import org.overlook.terrain.format.ReadNotice;
import org.overlook.terrain.format.ReadOptions;
import org.overlook.terrain.format.TerrainFileException;
import org.overlook.terrain.format.TerrainFiles;
import org.overlook.terrain.geo.HeightUnit;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that reads terrain: what to use in place of what a file says. */
final class ReadingFlags {
  private ReadOptions options = ReadOptions.DEFAULTS;

  @Option(
      names = "--height-unit",
      paramLabel = "UNIT",
      converter = UnitConverter.class,
      description = "The unit of the file's heights: m, ft, us-ft, dm, cm or mm.")
  void heightUnit(HeightUnit unit) {
    options = options.withHeightUnit(unit);
  }

  @Option(
      names = {"--void", "--nodata"},
      paramLabel = "VALUE",
      converter = VoidConverter.class,
      description = "The value that marks a cell with no height, or none.")
  void voidValue(double value) {
    options = options.withVoidValue(value);
  }

  @Option(
      names = "--crs",
      paramLabel = "SYSTEM",
      description = "The file's coordinate system: a code such as EPSG:26910, or WKT.")
  void coordinateSystem(String definition) {
    options = options.withCoordinateSystem(definition);
  }

  @Option(
      names = "--area",
      paramLabel = "W,S,E,N",
      converter = AreaConverter.class,
      description = "Read only this box, in WGS84 degrees.")
  void area(ReadArea area) {
    options = options.withArea(area);
  }

  @Option(
      names = "--pick",
      paramLabel = "NAME",
      description = "The grid to read, of several in an archive, a folder or a NetCDF file.")
  void pick(String name) {
    options = options.withPick(name);
  }

  /** A copy, to change for one of several files. */
  ReadingFlags copy() {
    var copy = new ReadingFlags();
    copy.options = options;
    return copy;
  }

  ReadOptions options() {
    return options;
  }

  /** The bundled terrain that the targets name, unless a file has that name. */
  static Optional<BundledTerrain> bundled(List<String> targets) {
    return targets.size() == 1 && !Files.exists(Path.of(targets.get(0)))
        ? BundledTerrain.withId(targets.get(0))
        : Optional.empty();
  }

  static List<Path> paths(List<String> targets) {
    return targets.stream().map(Path::of).toList();
  }

  /** Reads a bundled terrain, a file, or neighbouring tiles. */
  OpenedTerrain read(List<String> targets) throws TerrainFileException {
    Optional<BundledTerrain> bundled = bundled(targets);
    if (bundled.isEmpty()) {
      try {
        return TerrainFiles.read(paths(targets), options, Progress.NONE);
      } catch (TerrainFileException e) {
        String flag = e.needsArea() ? " (--area)" : e.choices().isEmpty() ? "" : " (--pick)";
        throw flag.isEmpty() ? e : new TerrainFileException(e.getMessage() + flag, e);
      }
    }
    if (!options.equals(ReadOptions.DEFAULTS)) {
      throw new TerrainFileException(
          targets.get(0)
              + " ships with Overlook and opens as it is: --height-unit, --void, --crs, --area and --pick"
              + " are for files.");
    }
    return OpenedTerrain.ofPack(bundled.get().load());
  }

  /** Reads, and prints each warning. */
  OpenedTerrain read(List<String> targets, PrintWriter warnings) throws TerrainFileException {
    OpenedTerrain opened = read(targets);
    warn(opened, warnings);
    return opened;
  }

  /** Prints each warning, with the flag that answers it. */
  static void warn(OpenedTerrain opened, PrintWriter out) {
    for (ReadNotice notice : opened.notices()) {
      String flag =
          switch (notice.kind()) {
            case HEIGHT_UNIT -> " (--height-unit)";
            case VOID_VALUE -> " (--void)";
            case COORDINATE_SYSTEM -> " (--crs)";
            case REDUCED, DISTORTED -> " (--area)";
            case GREY_PICTURE, RADII, RESAMPLED, LEFT_OUT -> "";
          };
      out.println("Warning: " + notice.message() + flag);
    }
    out.flush();
  }

  static final class UnitConverter implements ITypeConverter<HeightUnit> {
    @Override
    public HeightUnit convert(String text) {
      return HeightUnit.named(text)
          .orElseThrow(() -> new TypeConversionException("use m, ft, us-ft, dm, cm or mm"));
    }
  }

  static final class VoidConverter implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      double value = NumberUtils.toDouble(text, Double.NaN);
      if (Double.isNaN(value) && !text.matches("(?i)none|nan")) {
        throw new TypeConversionException("use a number such as -9999, or none");
      }
      return value;
    }
  }

  static final class AreaConverter implements ITypeConverter<ReadArea> {
    @Override
    public ReadArea convert(String text) {
      return Arguments.parsed(text, AreaText::parse);
    }
  }
}
