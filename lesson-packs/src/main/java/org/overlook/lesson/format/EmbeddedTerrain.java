package org.overlook.lesson.format;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.model.TerrainReading;
import org.overlook.lesson.model.TerrainReference;
import org.overlook.lesson.model.TerrainWarning;
import org.overlook.terrain.files.FileNames;
import org.overlook.terrain.format.TerrainPack;
import org.overlook.terrain.grid.Terrain;

/**
 * A terrain as a file of a pack. It is stored as it was resolved, so its units, its crop and the
 * joining of its tiles are kept, and it opens without a projection library.
 */
public record EmbeddedTerrain(TerrainReference.Inside ground, LessonPack.Asset file) {
  static final String EXTENSION = ".terrain";

  /** The path follows from the content, so two surveys of the same name do not collide. */
  public static EmbeddedTerrain of(Terrain terrain) {
    byte[] bytes = TerrainPack.pack(terrain);
    String name = StringUtils.stripAccents(terrain.name()).replaceAll("\\P{ASCII}", "");
    String stem = FileNames.of(name).toLowerCase(Locale.ROOT);
    String hash = DigestUtils.sha256Hex(bytes).substring(0, 8);
    return new EmbeddedTerrain(
        new TerrainReference.Inside("terrain/" + stem + "-" + hash + EXTENSION),
        new InMemoryAsset(bytes));
  }

  /**
   * As {@link #of(Terrain)}, and records the warnings that are guesses, so that the lesson can
   * still report them.
   */
  public static EmbeddedTerrain of(Terrain terrain, List<TerrainWarning> warnings) {
    TerrainReading reading = TerrainReading.UNSTATED;
    for (TerrainWarning warning : warnings) {
      if (warning.guess().isPresent()) {
        reading = reading.withGuess(warning.guess().get(), warning.message());
      }
    }
    EmbeddedTerrain plain = of(terrain);
    return new EmbeddedTerrain(plain.ground().withReading(reading), plain.file());
  }

  /** Whether a terrain is stored in this way, and so cannot be read in another. */
  public static boolean isPacked(TerrainReference ground) {
    return ground instanceof TerrainReference.Inside inside && inside.path().endsWith(EXTENSION);
  }

  /** The files of a pack that holds only this terrain. */
  public Map<String, LessonPack.Asset> files() {
    return Map.of(ground.path(), file);
  }
}
