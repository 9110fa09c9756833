package org.overlook.lesson.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.overlook.lesson.format.yaml.YamlComments;
import org.overlook.lesson.model.LessonPack;

/**
 * A lesson as read from disk, with what is needed to save over it safely.
 *
 * @param files the path that was given, and in a folder every file that the lesson is read from
 * @param fingerprint differs once any file of the lesson has changed, and not if it is only touched
 *     or zipped again
 */
public record LessonSource(
    LessonPack pack, YamlComments comments, List<Path> files, String fingerprint) {
  public static LessonSource read(Path path) throws IOException {
    try (PackContainer container = PackContainer.of(path)) {
      LessonPack pack = PackFiles.read(container);
      byte[] yaml = container.read(container.yamlPath().orElseThrow()).orElseThrow();
      Stream<Path> inside =
          container.filesRead().keySet().stream().flatMap(it -> container.onDisk(it).stream());
      String hashes =
          container.filesRead().entrySet().stream()
              .map(file -> file.getKey() + DigestUtils.sha256Hex(file.getValue()))
              .collect(Collectors.joining());
      return new LessonSource(
          pack,
          YamlComments.read(yaml, pack),
          Stream.concat(Stream.of(path), inside).toList(),
          DigestUtils.sha256Hex(hashes));
    }
  }
}
