package org.overlook.core.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.model.LessonPack;
import org.overlook.terrain.format.TerrainFiles;

/**
 * Checks the file that was picked in a save dialog. The dialog asks before it replaces a file, but
 * gives no stronger warning for the lesson itself than for an old worksheet.
 */
public final class SaveGuard {
  private SaveGuard() {}

  /**
   * Refuses a teacher's lesson, elevation, and any file whose name says that it is of another kind.
   *
   * @param extension that of what is being saved, such as ".pdf"
   */
  public static void check(Path file, String extension) throws IOException {
    FileKind kind = FileKind.of(file);
    String name = String.valueOf(file.getFileName());
    if (kind == FileKind.NOTHING) {
      return;
    }
    if (kind == FileKind.LESSON
        || (kind == FileKind.HOMEWORK && !extension.equals(PackFiles.EXTENSION))) {
      throw error(name, kind.phrase());
    } else if (TerrainFiles.isElevation(file)) {
      throw error(name, "an elevation file");
    } else if (name.contains(".") && !name.toLowerCase(Locale.ROOT).endsWith(extension)) {
      throw error(name, FileKind.OTHER.phrase());
    }
  }

  /** For the editor's Save as: refuses to put a lesson with no keys in place of one with keys. */
  public static void checkKeysAreKept(Path file, LessonPack saved) throws IOException {
    if (saved.keys().isEmpty() && FileKind.mayHaveKeys(file)) {
      throw error(String.valueOf(file.getFileName()), "a lesson with keys, and this one has none");
    }
  }

  private static IOException error(String name, String what) {
    return new IOException(
        name + " is " + what + ", so it was left as it is. Save under another name.");
  }
}
