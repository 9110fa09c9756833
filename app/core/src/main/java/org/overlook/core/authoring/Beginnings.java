package org.overlook.core.authoring;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.overlook.core.field.Extras;
import org.overlook.core.tour.Course;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.lesson.draft.Drafts;
import org.overlook.lesson.model.Site;
import org.overlook.terrain.drape.Drape;
import org.overlook.terrain.format.TerrainPack;
import org.overlook.terrain.grid.Terrain;

/** Starts a lesson on a terrain that is showing. */
public final class Beginnings {
  private Beginnings() {}

  /**
   * A lesson with no stops. It names a terrain that ships, and has any other inside.
   *
   * @throws IllegalArgumentException if the terrain has no place on the Earth
   */
  public static Course blank(Landscape landscape) {
    Terrain terrain = landscape.terrain();
    Site site = Site.of(terrain);
    Optional<BundledTerrain> bundled =
        Arrays.stream(BundledTerrain.values())
            .filter(it -> it.title().equals(terrain.name()))
            .filter(it -> Arrays.equals(TerrainPack.pack(it.load()), TerrainPack.pack(terrain)))
            .findAny();
    Optional<Drape> own =
        landscape.drape().filter(it -> bundled.isPresent() && it.file().isEmpty());
    return new Course(
        bundled.map(Drafts::blank).orElseGet(() -> Drafts.blank(terrain)),
        site,
        landscape.withDrape(own),
        new Extras(own, Optional.empty(), List.of()));
  }
}
