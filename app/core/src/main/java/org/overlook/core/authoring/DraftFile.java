package org.overlook.core.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.overlook.lesson.format.LessonSource;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.format.yaml.YamlComments;
import org.overlook.lesson.model.LessonPack;

/**
 * The folder or file that a draft is saved in. Its methods use the disk.
 *
 * @param fingerprint the fingerprint of the lesson on disk that the draft was made from or last
 *     saved as; empty if that is not known, and so Save must ask
 */
public record DraftFile(Path path, String fingerprint) {
  /** Where a lesson that is about to be edited is saved, and the comments that it has there. */
  public record Opened(DraftFile file, YamlComments comments) {}

  /** Takes a pack that was read from the path earlier. The file may have changed since then. */
  public static Opened open(Path path, LessonPack pack) {
    try {
      LessonSource source = LessonSource.read(path);
      return new Opened(
          new DraftFile(path, source.pack().equals(pack) ? source.fingerprint() : ""),
          source.comments().following(source.pack(), pack));
    } catch (IOException changedOrGone) {
      return new Opened(new DraftFile(path, ""), YamlComments.NONE);
    }
  }

  public static DraftFile save(LessonPack pack, YamlComments comments, Path path)
      throws IOException {
    PackFiles.save(pack, comments, path);
    return new DraftFile(path, LessonSource.read(path).fingerprint());
  }

  /**
   * Whether saving would overwrite another program's change to the lesson or to one of its files.
   */
  public boolean isChangedOutside() {
    try {
      return !LessonSource.read(path).fingerprint().equals(fingerprint);
    } catch (IOException unreadable) {
      return Files.exists(path) && PackFiles.isLesson(path);
    }
  }
}
