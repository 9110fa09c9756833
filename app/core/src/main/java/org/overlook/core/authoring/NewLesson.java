package org.overlook.core.authoring;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.overlook.core.field.ImportedLayers;
import org.overlook.core.tour.OpenLesson;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.lesson.draft.LessonDrafter;
import org.overlook.lesson.model.LessonSite;
import org.overlook.terrain.drape.Drape;
import org.overlook.terrain.format.TerrainPack;
import org.overlook.terrain.grid.Terrain;

/** Starts a lesson on a terrain that is showing. */
public final class NewLesson {
  private NewLesson() {}

  /**
   * A lesson with no stops. It refers to a bundled terrain by name, and embeds any other.
   *
   * @throws IllegalArgumentException if the terrain has no place on the Earth
   */
  public static OpenLesson blank(Landscape landscape) {
    Terrain terrain = landscape.terrain();
    LessonSite site = LessonSite.of(terrain);
    Optional<BundledTerrain> bundled =
        Arrays.stream(BundledTerrain.values())
            .filter(it -> it.title().equals(terrain.name()))
            .filter(it -> Arrays.equals(TerrainPack.pack(it.load()), TerrainPack.pack(terrain)))
            .findAny();
    Optional<Drape> own =
        landscape.drape().filter(it -> bundled.isPresent() && it.file().isEmpty());
    return new OpenLesson(
        bundled.map(LessonDrafter::blank).orElseGet(() -> LessonDrafter.blank(terrain)),
        site,
        landscape.withDrape(own),
        new ImportedLayers(own, Optional.empty(), List.of()));
  }
}
