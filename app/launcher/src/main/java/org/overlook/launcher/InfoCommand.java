package org.overlook.launcher;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.TerrainFileException;
import org.overlook.terrain.format.crs.LikelySystems;
import org.overlook.terrain.geo.HeightUnit;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "info", description = "Describes an elevation file.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class InfoCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private TerrainTarget target;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Override
  public Integer call() throws TerrainFileException {
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      out.println(asJson(target.read()).toPrettyString());
    } else {
      describe(target.read(spec.commandLine().getErr()), out);
    }
    out.flush();
    return 0;
  }

  private static ObjectNode asJson(OpenedTerrain opened) {
    OpenedTerrain.FileGrid grid = opened.grid();
    HeightGrid.Summary summary = grid.summary();
    ObjectNode info =
        JsonNodeFactory.instance
            .objectNode()
            .put("format", opened.format())
            .put("columns", grid.columns())
            .put("rows", grid.rows())
            .put("validCells", summary.validCells())
            .put("minMetres", rounded(summary.minMetres(), 3))
            .put("maxMetres", rounded(summary.maxMetres(), 3))
            .put("meanMetres", rounded(summary.meanMetres(), 3))
            .put("cellXMetres", rounded(grid.cellXMetres(), 5))
            .put("cellYMetres", rounded(grid.cellYMetres(), 5))
            .put("crs", opened.crs())
            .put("body", opened.terrain().body().name());
    likelySystems(opened).forEach(info.putArray("likelySystems")::add);
    opened.warnings().forEach(info.putArray("warnings")::add);
    return info;
  }

  /**
   * Likely coordinate systems for a grid that names none. UTM zones are alike, so only one of each
   * hemisphere is given.
   */
  private static List<String> likelySystems(OpenedTerrain opened) {
    List<LikelySystems.Candidate> all =
        opened.unplacedCentre().map(LikelySystems::of).orElse(List.of());
    Set<Boolean> hemispheres = new HashSet<>();
    return all.stream()
        .filter(it -> !it.isUtmZone() || hemispheres.add(it.place().latitudeDegrees() > 0))
        .map(
            it ->
                String.format(
                    Locale.ROOT,
                    "EPSG:%d, %s%s: at %.2f,%.2f",
                    it.code(),
                    it.name(),
                    it.isUtmZone() ? ", or any other zone" : "",
                    it.place().latitudeDegrees(),
                    it.place().longitudeDegrees()))
        .toList();
  }

  /** Drops the digits that only come from storing heights as floats. */
  static double rounded(double value, int decimals) {
    double scale = Math.pow(10, decimals);
    return Math.round(value * scale) / scale;
  }

  private static void describe(OpenedTerrain opened, PrintWriter out) {
    OpenedTerrain.FileGrid grid = opened.grid();
    HeightGrid.Summary summary = grid.summary();
    double foot = HeightUnit.FEET.metres();
    out.println(opened.terrain().name());
    out.println("Format   " + opened.format());
    out.println("System   " + opened.crs());
    if (!opened.terrain().body().isEarth()) {
      out.println("On       " + opened.terrain().body().name());
    }
    likelySystems(opened).forEach(it -> out.println("Perhaps  " + it));
    Optional<Place> centre = opened.terrain().frame().map(LocalFrame::origin);
    centre.ifPresent(
        at ->
            out.printf(
                Locale.ROOT, "Centre   %.5f,%.5f%n", at.latitudeDegrees(), at.longitudeDegrees()));
    out.printf(
        Locale.ROOT,
        "Grid     %,d x %,d cells of %.2f x %.2f m; %,d are voids%n",
        grid.columns(),
        grid.rows(),
        grid.cellXMetres(),
        grid.cellYMetres(),
        (long) grid.columns() * grid.rows() - summary.validCells());
    out.printf(
        Locale.ROOT,
        "Heights  %,.1f to %,.1f m (%,.0f to %,.0f ft); mean %,.1f m%n",
        summary.minMetres(),
        summary.maxMetres(),
        summary.minMetres() / foot,
        summary.maxMetres() / foot,
        summary.meanMetres());
  }
}
