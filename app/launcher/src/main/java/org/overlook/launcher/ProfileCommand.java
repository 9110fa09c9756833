package org.overlook.launcher;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.overlook.terrain.analysis.measure.Profile;
import org.overlook.terrain.format.TerrainFileException;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "profile", description = "Gives the heights along a line, as CSV.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ProfileCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private TerrainTarget target;

  @Option(names = "--from", required = true, paramLabel = "LAT,LON", description = "WGS84 degrees.")
  private Place from;

  @Option(names = "--via", paramLabel = "LAT,LON", description = "A bend. Repeat it for more.")
  private List<Place> bends = new ArrayList<>();

  @Option(names = "--to", required = true, paramLabel = "LAT,LON", description = "WGS84 degrees.")
  private Place to;

  @Override
  public Integer call() throws TerrainFileException {
    PrintWriter err = spec.commandLine().getErr();
    Terrain terrain = target.read(err).terrain();
    List<MapPoint> path =
        Stream.of(List.of(from), bends, List.of(to))
            .flatMap(List::stream)
            .map(place -> target.locate(place, terrain))
            .toList();
    Profile profile = Profile.along(terrain, path);
    if (profile.samples().stream().anyMatch(Profile.Sample::isVoid)) {
      err.printf(
          Locale.ROOT,
          "Warning: %,.0f m of the %,.0f m cross voids, where the elevation is left empty.%n",
          profile.voidMetres(),
          profile.lengthMetres());
      err.flush();
    }
    PrintWriter out = spec.commandLine().getOut();
    out.print(profile.toCsv());
    out.flush();
    return 0;
  }
}
