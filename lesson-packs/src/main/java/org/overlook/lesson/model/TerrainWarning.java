package org.overlook.lesson.model;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.ReadNotice;
import org.overlook.terrain.geo.HeightUnit;

/**
 * Something that an author should know about how one of a lesson's terrains was read.
 *
 * @param guess what the lesson would have to state, if the warning is of a guess
 * @param answers likely values to state, starting with the one that was guessed
 */
public record TerrainWarning(String message, Optional<ReadingKey> guess, List<String> answers) {
  public TerrainWarning {
    answers = List.copyOf(answers);
  }

  /** The warnings from reading a file. What the lesson states is not counted as a guess. */
  public static List<TerrainWarning> of(OpenedTerrain opened, TerrainReading reading) {
    return opened.notices().stream()
        .filter(it -> !(it.kind() == ReadNotice.Kind.REDUCED && reading.reducedAccepted()))
        .map(
            notice ->
                keyFor(notice, opened)
                    .filter(key -> !reading.stated().containsKey(key))
                    .map(key -> guess(key, notice.message(), opened))
                    .orElse(new TerrainWarning(notice.message(), Optional.empty(), List.of())))
        .toList();
  }

  private static Optional<ReadingKey> keyFor(ReadNotice notice, OpenedTerrain opened) {
    return switch (notice.kind()) {
      case HEIGHT_UNIT -> Optional.of(ReadingKey.HEIGHT_UNIT);
      // Only -9999 can be a height. Markers such as -32768 are voids whatever a lesson states.
      case VOID_VALUE ->
          Optional.of(ReadingKey.VOID).filter(it -> notice.message().contains("-9999 "));
      // Bare degrees are taken as WGS 84. A lesson's places use the same degrees, so no key depends
      // on that guess.
      case COORDINATE_SYSTEM ->
          Optional.of(ReadingKey.CRS).filter(it -> !opened.crs().startsWith("WGS 84"));
      case REDUCED -> Optional.of(ReadingKey.RESOLUTION);
      default -> Optional.empty();
    };
  }

  private static TerrainWarning guess(ReadingKey key, String message, OpenedTerrain opened) {
    if (key != ReadingKey.HEIGHT_UNIT) {
      return new TerrainWarning(message, Optional.of(key), List.of());
    }
    // An author can tell a wrong unit by a summit that they know.
    double highest = opened.grid().summary().maxMetres();
    return new TerrainWarning(
        message + String.format(Locale.ROOT, " The highest point is then %,.0f m.", highest),
        Optional.of(key),
        Stream.concat(Stream.of(opened.heightUnit()), Stream.of(HeightUnit.values()))
            .distinct()
            .map(HeightUnit::label)
            .toList());
  }
}
