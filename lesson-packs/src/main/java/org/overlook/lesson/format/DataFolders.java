package org.overlook.lesson.format;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.overlook.terrain.download.HashedFileCache;

/** The folders where a school keeps terrain, so that no station has to download it. */
record DataFolders(List<Path> folders) {
  private static final int DEEPEST = 6;

  /** A file of that name, in any case, whose hash is right. What cannot be read is skipped. */
  Optional<Path> find(String name, String sha256) throws IOException {
    List<Path> named = new ArrayList<>();
    for (Path folder : folders) {
      Files.walkFileTree(
          folder,
          EnumSet.of(FileVisitOption.FOLLOW_LINKS),
          DEEPEST,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (attributes.isRegularFile()
                  && name.equalsIgnoreCase(String.valueOf(file.getFileName()))) {
                named.add(file);
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
              return FileVisitResult.CONTINUE;
            }
          });
    }
    for (Path file : named) {
      if (Files.isReadable(file) && HashedFileCache.hasHash(file, sha256)) {
        return Optional.of(file);
      }
    }
    return Optional.empty();
  }
}
