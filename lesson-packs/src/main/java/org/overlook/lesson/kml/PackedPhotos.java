package org.overlook.lesson.kml;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.overlook.lesson.format.LessonPictures;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.model.LessonPack;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.overlay.xml.KmlDocument;

/** Gathers the photos that came with a KML file, as files of a lesson. */
final class PackedPhotos {
  private static final int MOST_BYTES_EACH = 20 << 20;

  /** The rest of a lesson's room is for its terrain. */
  private static final int MOST_BYTES = PackFiles.MOST_BYTES / 2;

  private final KmlOmissions omissions;
  private final Map<Path, Optional<String>> pathsBySource = new HashMap<>();
  private final Map<String, LessonPack.Asset> files = new HashMap<>();
  private long bytes;

  PackedPhotos(KmlOmissions omissions) {
    this.omissions = omissions;
  }

  Map<String, LessonPack.Asset> files() {
    return files;
  }

  /** The picture's path in the lesson; empty if it is left out, which is reported. */
  Optional<String> add(KmlDocument document, String href) {
    try {
      Optional<InputFile> file = document.linked(href);
      if (file.isEmpty()) {
        return leaveOut("pictures that are on the web or did not come with the file", href);
      }
      Optional<String> path = pathsBySource.get(file.get().path());
      if (path == null) {
        path = copy(file.get());
        pathsBySource.put(file.get().path(), path);
      }
      return path;
    } catch (IOException e) {
      return leaveOut("pictures that cannot be read", href);
    }
  }

  /** Its path follows from its content, so that photos of the same name do not collide. */
  private Optional<String> copy(InputFile file) throws IOException {
    Optional<String> extension = LessonPictures.extensionOf(file.start());
    if (extension.isEmpty()) {
      return leaveOut("pictures that are not PNG, JPEG or GIF", file.name());
    } else if (file.size() > MOST_BYTES_EACH || bytes + file.size() > MOST_BYTES) {
      return leaveOut("pictures that are too large for a lesson", file.name());
    }
    byte[] content = Files.readAllBytes(file.path());
    bytes += content.length;
    String path =
        "images/" + DigestUtils.sha256Hex(content).substring(0, 12) + "." + extension.get();
    files.put(path, PackFiles.asset(content));
    return Optional.of(path);
  }

  private Optional<String> leaveOut(String what, String name) {
    omissions.add("Left out, " + what, name);
    return Optional.empty();
  }
}
