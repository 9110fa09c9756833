package org.overlook.lesson.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.overlook.lesson.format.yaml.LessonFile;

/**
 * The version-1 lesson. Its ground is a pyramid on 21 x 21 cells of 0.001 degree from 45 N, 10 E.
 * It falls 20 m a cell each way from 1,000 m, was cut off at 960 m, and has a void at 45.018,
 * 10.002.
 */
final class LessonFixtures {
  private LessonFixtures() {}

  static Path resource(String name) {
    try {
      return Path.of(LessonFixtures.class.getResource(name).toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  static Path versionOne() {
    return resource("version-1.lesson");
  }

  static SiteLoader siteLoader(Path cache) throws IOException {
    return SiteLoader.of(
        Map.of("OVERLOOK_OFFLINE", "1", "OVERLOOK_DATA", resource("data").toString()), cache);
  }

  static Map<String, byte[]> unzip(byte[] zip) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (var in = new ZipInputStream(new ByteArrayInputStream(zip))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        files.put(entry.getName(), in.readAllBytes());
      }
    }
    return files;
  }

  static byte[] zip(Map<String, byte[]> files) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new ZipOutputStream(bytes)) {
      for (var file : files.entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }

  static Path unzipVersionOne(Path folder) throws IOException {
    for (var file : unzip(Files.readAllBytes(versionOne())).entrySet()) {
      Files.createDirectories(folder.resolve(file.getKey()).getParent());
      Files.write(folder.resolve(file.getKey()), file.getValue());
    }
    return folder;
  }

  /** A lesson with one stop, to which these lines belong. They start on line 7. */
  static String stop(String lines) {
    return """
        format: 1
        title: Test
        terrain: jacksboro-fault
        stops:
          - title: One
            view: 36.21, -84.3, 3000, 20, -18
        """
        + lines.indent(4);
  }

  static LessonFile parse(String yaml) {
    return LessonFile.read(yaml.getBytes(UTF_8), path -> Optional.empty());
  }
}
