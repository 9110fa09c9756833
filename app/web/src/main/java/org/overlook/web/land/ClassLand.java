package org.overlook.web.land;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.concurrent.Executor;
import org.overlook.core.field.HydrologyCache;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.web.seat.BrowserSeat;
import org.overlook.web.seat.ClassFiles;
import org.overlook.web.seat.PageFeature;
import org.overlook.web.seat.PageFeatureFactory;

/** The land for one class: the files that all its seats share, and each seat's features. */
public final class ClassLand implements PageFeatureFactory {
  /** Water that is rising is baked at this many levels, from the lowest ground to the highest. */
  private static final int WATER_STEPS = 200;

  private final BakeBudget budget = new BakeBudget();
  private final GroundWashes washes;
  private final GroundLooks looks;
  private final AircraftFiles aircraft;
  private final TerrainFacts facts;
  private final double waterStepMetres;

  public ClassLand(
      Landscape landscape,
      HydrologyCache hydrology,
      GroundWashes washes,
      ClassFiles classFiles,
      Executor workers) {
    this.washes = washes;
    LandFiles files = new LandFiles(budget);
    looks = new GroundLooks(landscape, hydrology, files, budget.timing(workers));
    aircraft = new AircraftFiles(files);
    String folder =
        classFiles.offerFolder(
            "land",
            path ->
                files
                    .find(path)
                    .map(make -> new ClassFiles.Made("application/octet-stream", make)));
    facts = TerrainFacts.of(landscape, folder);
    HeightGrid.Summary heights = landscape.terrain().heights().summary();
    waterStepMetres = Math.max(1, heights.maxMetres() - heights.minMetres()) / WATER_STEPS;
  }

  @Override
  public PageFeature create(BrowserSeat seat) {
    seat.link().state("land/terrain", facts);
    List<PageFeature> parts =
        List.of(
            new GroundFeature(seat, looks, washes, new LookPacer(budget, waterStepMetres)),
            new ViewFeature(seat),
            new MoversFeature(seat, aircraft));
    return new PageFeature() {
      @Override
      public void frame(long nowNanos) {
        parts.forEach(part -> part.frame(nowNanos));
      }

      @Override
      public void received(String type, JsonNode message, long nowNanos) {
        parts.forEach(part -> part.received(type, message, nowNanos));
      }
    };
  }
}
