package org.overlook.launcher;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.overlook.terrain.analysis.change.TerrainChange;
import org.overlook.terrain.analysis.change.Volumes;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.TerrainFileException;
import org.overlook.terrain.geo.HeightUnit;
import org.overlook.terrain.grid.Terrain;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "change", description = "Gives the volume lost and gained between two terrains.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ChangeCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private ReadingFlags reading;

  @Parameters(index = "0", paramLabel = "BEFORE", description = "The earlier elevation file.")
  private String before;

  @Parameters(index = "1", paramLabel = "AFTER", description = "The later one, on any grid.")
  private String after;

  @Option(
      names = "--before-height-unit",
      paramLabel = "UNIT",
      converter = ReadingFlags.UnitConverter.class,
      description = "As --height-unit, for BEFORE alone.")
  private Optional<HeightUnit> beforeUnit = Optional.empty();

  @Option(
      names = "--before-crs",
      paramLabel = "SYSTEM",
      description = "As --crs, for BEFORE alone.")
  private Optional<String> beforeSystem = Optional.empty();

  @Option(
      names = "--after-height-unit",
      paramLabel = "UNIT",
      converter = ReadingFlags.UnitConverter.class,
      description = "As --height-unit, for AFTER alone.")
  private Optional<HeightUnit> afterUnit = Optional.empty();

  @Option(names = "--after-crs", paramLabel = "SYSTEM", description = "As --crs, for AFTER alone.")
  private Optional<String> afterSystem = Optional.empty();

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Override
  public Integer call() throws TerrainFileException {
    Terrain earlier = read(before, beforeUnit, beforeSystem);
    Terrain later = read(after, afterUnit, afterSystem);
    Volumes volumes = TerrainChange.between(earlier, later, share -> {}).volumes();
    double highestBefore = earlier.heights().summary().maxMetres();
    double highestAfter = later.heights().summary().maxMetres();
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      out.println(
          JsonNodeFactory.instance
              .objectNode()
              .put("lostCubicMetres", Math.round(volumes.lostCubicMetres()))
              .put("gainedCubicMetres", Math.round(volumes.gainedCubicMetres()))
              .put("comparedSquareMetres", Math.round(volumes.comparedSquareMetres()))
              .put("voidSquareMetres", Math.round(volumes.voidSquareMetres()))
              .put("maxBeforeMetres", InfoCommand.rounded(highestBefore, 3))
              .put("maxAfterMetres", InfoCommand.rounded(highestAfter, 3))
              .toPrettyString());
    } else {
      printVolume("Lost", volumes.lostCubicMetres(), out);
      printVolume("Gained", volumes.gainedCubicMetres(), out);
      out.printf(
          Locale.ROOT, "Highest   %,.0f m before, %,.0f m after%n", highestBefore, highestAfter);
      out.printf(
          Locale.ROOT,
          "Compared  %,.0f square metres; %,.0f more lack a height in one file or both%n",
          volumes.comparedSquareMetres(),
          volumes.voidSquareMetres());
    }
    out.flush();
    return 0;
  }

  /**
   * Reads a terrain and names it as it was typed, since two surveys of one place often have the
   * same title.
   */
  private Terrain read(String target, Optional<HeightUnit> unit, Optional<String> system)
      throws TerrainFileException {
    ReadingFlags flags = reading.copy();
    unit.ifPresent(flags::heightUnit);
    system.ifPresent(flags::coordinateSystem);
    OpenedTerrain opened = flags.read(List.of(target));
    if (!opened.notices().isEmpty()) {
      spec.commandLine().getErr().println(target + ":");
      ReadingFlags.warn(opened, spec.commandLine().getErr());
    }
    Terrain terrain = opened.terrain();
    return new Terrain(target, terrain.heights(), terrain.placement(), terrain.frame());
  }

  private static void printVolume(String label, double cubicMetres, PrintWriter out) {
    out.printf(
        Locale.ROOT,
        "%-9s %,.0f cubic metres (%,.3f cubic km)%n",
        label,
        cubicMetres,
        cubicMetres / 1e9);
  }
}
