package org.overlook.lesson.results;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.overlook.terrain.files.AtomicFile;

/** The folder where results are kept. */
public record ResultsFolder(Path folder) {
  /**
   * What is in it.
   *
   * @param results the newest first
   * @param errors a sentence on each file that would not open
   */
  public record Listing(List<Results> results, List<String> errors) {}

  /**
   * Stops other accounts from reading the folder and its results, which older releases saved as
   * readable.
   */
  public void keepPrivate() {
    File[] files = folder.toFile().listFiles((in, name) -> name.endsWith(Results.EXTENSION));
    if (files != null) {
      AtomicFile.keepPrivate(folder);
      Stream.of(files).map(File::toPath).forEach(AtomicFile::keepPrivate);
    }
  }

  public Listing list() throws IOException {
    List<Results> results = new ArrayList<>();
    List<String> troubles = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      keepPrivate();
      try (DirectoryStream<Path> files =
          Files.newDirectoryStream(folder, "*" + Results.EXTENSION)) {
        for (Path file : files) {
          try {
            results.add(Results.open(file));
          } catch (IOException e) {
            troubles.add(String.valueOf(e.getMessage()));
          }
        }
      }
    }
    results.removeIf(
        it -> it.table().movedTo().filter(name -> Files.exists(folder.resolve(name))).isPresent());
    results.sort(Comparator.comparing(Results::started).reversed());
    return new Listing(results, troubles);
  }
}
