package org.overlook.terrain.download;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.files.AtomicFile;
import org.overlook.terrain.format.FileErrors;

/**
 * A cache of finished downloads. Each request has a folder, which holds its file under every name
 * that was asked for. Past the size limit, the least recently used folders are deleted.
 */
final class DownloadCache {
  private final Path root;
  private final long mostBytes;

  DownloadCache(Path root, long mostBytes) {
    this.root = root;
    this.mostBytes = mostBytes;
  }

  /**
   * The GeoTIFF for a request. It is downloaded only if the cache does not hold it under any name.
   */
  Path file(String request, String name, FileErrors.Work<byte[]> download) throws IOException {
    return file(
        request,
        name,
        ".tif",
        () -> {
          Optional<Path> twin =
              list(folder(request)).stream()
                  .filter(kept -> kept.toString().endsWith(".tif"))
                  .findFirst();
          return twin.isPresent() ? Files.readAllBytes(twin.get()) : download.run();
        });
  }

  /** Where a file is kept, whether it is there or not. */
  Path place(String request, String name, String extension) {
    return folder(request).resolve(fileName(name) + extension);
  }

  /** One of a request's files, which is made only if the cache does not hold it. */
  Path file(String request, String name, String extension, FileErrors.Work<byte[]> making)
      throws IOException {
    Path folder = folder(request);
    Path file = place(request, name, extension);
    if (!Files.isRegularFile(file)) {
      byte[] bytes = making.run();
      try {
        Files.createDirectories(folder);
      } catch (IOException e) {
        throw new IOException("Cannot write in " + root + ". It may be full or read-only.", e);
      }
      AtomicFile.write(file, bytes);
    }
    Files.setLastModifiedTime(folder, FileTime.from(Instant.now()));
    trim(folder);
    return file;
  }

  private Path folder(String request) {
    return root.resolve(
        UUID.nameUUIDFromBytes(request.getBytes(StandardCharsets.UTF_8)).toString());
  }

  /** Makes a file name that every operating system allows. A terrain takes its title from it. */
  private static String fileName(String name) {
    String safe = StringUtils.normalizeSpace(name.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", " "));
    if (!Charset.forName(System.getProperty("native.encoding")).newEncoder().canEncode(safe)) {
      safe = StringUtils.stripAccents(safe).replaceAll("\\P{ASCII}", "");
    }
    safe = safe.replaceFirst("(?s)^[. ]*(.{0,60}).*", "$1");
    return safe + (safe.matches("(?i)|con|prn|aux|nul|(com|lpt)\\d") ? " terrain" : "");
  }

  private void trim(Path inUse) throws IOException {
    List<File> folders =
        list(root).stream()
            .map(Path::toFile)
            .filter(folder -> folder.isDirectory() && !folder.equals(inUse.toFile()))
            .sorted(Comparator.comparingLong(File::lastModified).reversed())
            .toList();
    long bytes = FileUtils.sizeOf(inUse.toFile());
    for (File folder : folders) {
      bytes += FileUtils.sizeOf(folder);
      if (bytes > mostBytes) {
        FileUtils.deleteQuietly(folder);
      }
    }
  }

  private static List<Path> list(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}
