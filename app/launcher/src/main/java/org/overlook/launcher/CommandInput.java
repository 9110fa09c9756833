package org.overlook.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.overlook.core.storage.FileKind;
import org.overlook.lesson.format.LessonSource;
import org.overlook.lesson.model.LessonPack;
import org.overlook.terrain.format.input.InputFile;

/**
 * Some of the files that a command reads, and so must not overwrite. A file is recognised under any
 * name or link.
 */
interface CommandInput {
  /** Files with a map's name and one of these extensions are read with it, or in its place. */
  List<String> SIDECARS =
      List.of(
          ("hdr prj stx blw bilw tfw tifw tiffw jgw jpw jpgw jpegw pgw pnw pngw wld aux.xml"
                  + " flt bil bip bsq dem bin raw tif tiff asc")
              .split(" "));

  /** Whether a file, which must exist, is one of these. */
  boolean includes(Path file) throws IOException;

  static CommandInput files(List<Path> inputs) {
    return file -> {
      for (Path input : inputs) {
        if (Files.exists(input) && Files.isSameFile(input, file)) {
          return true;
        }
      }
      return false;
    };
  }

  /** Elevation files or drapes with their sidecars, or folders of them. */
  static CommandInput maps(List<Path> maps, FileKind written) {
    return file -> {
      for (Path map : maps) {
        if (folder(map, 1, written).includes(file) || isMapOrSidecar(file, map)) {
          return true;
        }
      }
      return false;
    };
  }

  /** A lesson's own files, and its linked terrain. */
  static CommandInput lesson(String target) {
    return file -> {
      Optional<LessonPack> bundled = LessonTarget.bundled(target);
      if (bundled.isPresent()) {
        return linkedTerrain(bundled.get()).includes(file);
      }
      LessonSource source = LessonSource.read(Path.of(target));
      return files(source.files()).includes(file) || linkedTerrain(source.pack()).includes(file);
    };
  }

  /** Every file in a folder, except those of the kind that the command itself writes there. */
  static CommandInput folder(Path folder, int depth, FileKind written) {
    return file -> FileKind.of(file) != written && holds(folder, depth, file);
  }

  private static CommandInput linkedTerrain(LessonPack pack) throws IOException {
    return maps(LessonTarget.siteLoader().linkedFiles(pack), FileKind.NOTHING);
  }

  private static boolean isMapOrSidecar(Path file, Path map) throws IOException {
    if (!Files.isRegularFile(map)) {
      return false;
    }
    for (String extension : SIDECARS) {
      Optional<InputFile> sidecar = InputFile.of(map).companion(extension);
      if (sidecar.isPresent() && Files.isSameFile(sidecar.get().path(), file)) {
        return true;
      }
    }
    return Files.isSameFile(map, file);
  }

  private static boolean holds(Path folder, int depth, Path file) throws IOException {
    File[] entries = depth > 0 ? folder.toFile().listFiles() : null;
    for (File entry : entries == null ? new File[0] : entries) {
      if (entry.isFile()
          ? Files.isSameFile(entry.toPath(), file)
          : holds(entry.toPath(), depth - 1, file)) {
        return true;
      }
    }
    return false;
  }
}
