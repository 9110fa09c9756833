package org.overlook.terrain.format.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder's files, listed once, when they are first asked for. */
final class FolderListing implements InputFile.Folder {
  private final String name;
  private final InputFile.Folder source;
  private @Nullable Map<String, Path> files;

  FolderListing(String name, InputFile.Folder source) {
    this.name = name;
    this.source = source;
  }

  static FolderListing of(Path folder, String name) {
    return new FolderListing(
        name,
        () -> {
          Map<String, Path> byName = new TreeMap<>();
          try (Stream<Path> inside = Files.list(folder)) {
            inside
                .filter(Files::isRegularFile)
                .forEach(it -> byName.put(String.valueOf(it.getFileName()), it));
          }
          return byName;
        });
  }

  @Override
  public Map<String, Path> files() throws IOException {
    if (files == null) {
      files = source.files();
    }
    return files;
  }

  @Override
  public String name() {
    return name;
  }
}
