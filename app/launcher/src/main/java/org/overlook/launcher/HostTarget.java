package org.overlook.launcher;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.overlook.core.classroom.recovery.InstructorJournal;
import org.overlook.core.classroom.recovery.SavedClass;
import org.overlook.core.session.LessonPublisher;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.model.LessonPack;
import org.overlook.terrain.format.FileErrors;
import org.overlook.terrain.format.TerrainPack;
import org.overlook.terrain.grid.Terrain;

/**
 * What {@code host} was asked to lead, in a form by which its interrupted class can be found.
 * Titles do not count, since different lessons and terrains can share one. If the target cannot be
 * read now, it has neither a lesson nor a terrain, and is known by its source alone.
 */
record HostTarget(String source, Optional<LessonPack> lesson, Optional<byte[]> terrainPack) {
  private static final String SOURCE_NOTE = "source";

  static HostTarget of(List<String> targets, FileErrors.Work<Terrain> reading) throws IOException {
    String source = sourceOf(targets);
    try {
      // A class keeps its lesson as a zip, so this one goes through the same writing and reading.
      return LessonTarget.isLesson(targets.get(0))
          ? new HostTarget(
              source,
              Optional.of(PackFiles.read(PackFiles.zip(LessonTarget.pack(targets.get(0))))),
              Optional.empty())
          : new HostTarget(source, Optional.empty(), Optional.of(TerrainPack.pack(reading.run())));
    } catch (IOException unreadable) {
      return new HostTarget(source, Optional.empty(), Optional.empty());
    }
  }

  /** The notes in which a new class records the files that it was started from. */
  static Map<String, String> notesOf(List<String> targets) throws IOException {
    return Map.of(SOURCE_NOTE, sourceOf(targets));
  }

  /** This target's newest saved class, preferring one that was started from the same files. */
  Optional<SavedClass> among(List<SavedClass> newestFirst) {
    Optional<SavedClass> sameContent = Optional.empty();
    for (SavedClass saved : newestFirst) {
      try {
        InstructorJournal instructorJournal = saved.open();
        instructorJournal.close();
        boolean sameSource = instructorJournal.text(SOURCE_NOTE).equals(Optional.of(source));
        if (isLedIn(instructorJournal, sameSource)) {
          if (sameSource) {
            return Optional.of(saved);
          }
          sameContent = sameContent.or(() -> Optional.of(saved));
        }
      } catch (IOException unreadable) {
        Logger.getLogger(HostTarget.class.getName())
            .log(Level.INFO, "Passed over " + saved.file(), unreadable);
      }
    }
    return sameContent;
  }

  /**
   * Whether a saved class was leading this target. If the source is the same, the lesson may have
   * been edited since, or the terrain given a lesson.
   */
  private boolean isLedIn(InstructorJournal instructorJournal, boolean sameSource)
      throws IOException {
    Optional<byte[]> zip = instructorJournal.bytes(LessonPublisher.LESSON_NOTE);
    if (terrainPack.isPresent()) {
      return Arrays.equals(terrainPack.get(), instructorJournal.terrain())
          && (zip.isEmpty() || sameSource);
    } else if (lesson.isEmpty()) {
      return sameSource;
    } else if (zip.isEmpty()) {
      return false;
    }
    LessonPack taught = PackFiles.read(zip.get());
    return taught.equals(lesson.get())
        || (sameSource && taught.lesson().identity().equals(lesson.get().lesson().identity()));
  }

  private static String sourceOf(List<String> targets) throws IOException {
    List<String> sources = new ArrayList<>();
    for (String target : targets) {
      sources.add(LessonTarget.source(target));
    }
    return String.join("\n", sources);
  }
}
