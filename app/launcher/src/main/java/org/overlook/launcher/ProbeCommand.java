package org.overlook.launcher;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import org.overlook.terrain.analysis.Slope;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.ReadArea;
import org.overlook.terrain.format.TerrainFileException;
import org.overlook.terrain.geo.HeightUnit;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.Terrain;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "probe", description = "Gives the height, slope and aspect at a place.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ProbeCommand implements Callable<Integer> {
  /** How far around the place a large file is read again, in cells of the reduced grid. */
  private static final int REACH_CELLS = 8;

  @Spec private CommandSpec spec;
  @Mixin private TerrainTarget target;

  @Option(names = "--at", required = true, paramLabel = "LAT,LON", description = "WGS84 degrees.")
  private Place place;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Override
  public Integer call() throws TerrainFileException {
    OpenedTerrain opened = atFullResolution(target.read());
    ReadingFlags.warn(opened, spec.commandLine().getErr());
    Terrain terrain = opened.terrain();
    MapPoint point = target.locate(place, terrain);
    double metres = terrain.heightAt(point);
    Optional<Slope> slope = Slope.at(terrain, point);
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      out.println(asJson(metres, slope).toPrettyString());
    } else if (slope.isPresent()) {
      describe(metres, slope.get(), out);
    } else {
      out.println("The file has no height at that place: it is a void.");
    }
    out.flush();
    return 0;
  }

  private OpenedTerrain atFullResolution(OpenedTerrain opened) throws TerrainFileException {
    Terrain terrain = opened.terrain();
    MapPoint point = target.locate(place, terrain);
    if (!opened.isReduced() || Double.isNaN(terrain.heightAt(point))) {
      return opened;
    }
    GridPoint at = terrain.placement().toGrid(point);
    double columns = terrain.heights().columns();
    double rows = terrain.heights().rows();
    var around =
        new ReadArea.Fractions(
            Math.max(0, (at.column() - REACH_CELLS) / columns),
            Math.max(0, (at.row() - REACH_CELLS) / rows),
            Math.min(1, (at.column() + REACH_CELLS) / columns),
            Math.min(1, (at.row() + REACH_CELLS) / rows));
    return target.readOnly(opened.area().part(around));
  }

  /** In a void all three are null; on level ground, the aspect is. */
  private static ObjectNode asJson(double metres, Optional<Slope> slope) {
    ObjectNode probe = JsonNodeFactory.instance.objectNode();
    probe.putNull("elevationMetres").putNull("slopeDegrees").putNull("aspectDegrees");
    if (slope.isPresent()) {
      probe.put("elevationMetres", InfoCommand.rounded(metres, 3));
      probe.put("slopeDegrees", InfoCommand.rounded(slope.get().degrees(), 3));
      OptionalDouble aspect = slope.get().aspectDegrees();
      aspect.ifPresent(
          degrees -> probe.put("aspectDegrees", InfoCommand.rounded(degrees, 3) % 360));
    }
    return probe;
  }

  private static void describe(double metres, Slope slope, PrintWriter out) {
    double feet = metres / HeightUnit.FEET.metres();
    out.printf(Locale.ROOT, "Elevation  %,.1f m (%,.0f ft)%n", metres, feet);
    out.printf(Locale.ROOT, "Slope      %.1f degrees%n", slope.degrees());
    OptionalDouble aspect = slope.aspectDegrees();
    if (aspect.isPresent()) {
      out.printf(Locale.ROOT, "Aspect     %.0f degrees from true north%n", aspect.getAsDouble());
    } else {
      out.println("Aspect     none: the ground is level");
    }
  }
}
