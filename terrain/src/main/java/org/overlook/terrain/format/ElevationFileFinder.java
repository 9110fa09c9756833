package org.overlook.terrain.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.overlook.terrain.format.esri.AsciiGrid;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.Unpacker;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.Raster;

/**
 * Finds the elevation files among the given paths, since archives and folders hold other things
 * too.
 */
final class ElevationFileFinder {
  private final Unpacker unpacker;
  private final Runnable checkCancelled;
  private final Collection<ReadNotice> notices;

  /**
   * A grid whose header has been read.
   *
   * @param variable its name inside a file that has several; else empty
   * @param named whether it is the one grid of a file that was asked for by name
   */
  record Found(InputFile file, String variable, Raster raster, boolean named) {
    /** The name by which a user picks this grid. */
    String name() {
      return file.fullName() + (variable.isEmpty() ? "" : ":" + variable);
    }

    String label() {
      return variable.isEmpty() ? file.label() : variable + " of " + file.label();
    }

    LayerNames.Kind kind() {
      return LayerNames.kindOf(variable.isEmpty() ? file.stem() : variable);
    }

    private boolean answersTo(String picked) {
      return Stream.of(name(), file.name(), variable)
          .anyMatch(picked.strip().replace('\\', '/')::equalsIgnoreCase);
    }
  }

  ElevationFileFinder(Unpacker unpacker, Runnable checkCancelled, Collection<ReadNotice> notices) {
    this.unpacker = unpacker;
    this.checkCancelled = checkCancelled;
    this.notices = notices;
  }

  /** Finds the grids in the paths, with no duplicates. Throws if there are none. */
  List<Found> among(List<Path> paths, Optional<String> picked) throws IOException {
    Map<Path, List<Found>> found = new LinkedHashMap<>();
    List<TerrainFileException> skipped = new ArrayList<>();
    for (Path path : paths) {
      search(path, picked.isPresent(), found).ifPresent(skipped::add);
    }
    List<Found> all = found.values().stream().flatMap(List::stream).toList();
    if (all.isEmpty()) {
      throw skipped.get(0);
    }
    if (picked.isPresent()) {
      return pickedFrom(all, picked.get());
    }
    for (TerrainFileException reason : skipped) {
      notices.add(new ReadNotice(ReadNotice.Kind.LEFT_OUT, "Left out: " + reason.getMessage()));
    }
    List<Found> best = prefer(all, one -> one.kind() != LayerNames.Kind.SIDE_LAYER);
    best = prefer(best, one -> one.raster().encoding().type().bytes() > 1);
    return prefer(best, one -> one.raster().georeference().lattice().isPresent());
  }

  private static List<Found> pickedFrom(List<Found> all, String picked)
      throws UnreadableFileException {
    List<Found> answering = all.stream().filter(it -> it.answersTo(picked)).toList();
    if (answering.isEmpty()) {
      throw UnreadableFileException.choice(
          "holds nothing called \"" + picked + "\". It holds",
          all.stream().map(Found::name).toList());
    }
    return answering;
  }

  /**
   * Adds the grids that a path holds, and those in its subfolders if it has no likely grid of its
   * own. Returns the error for the first file that was skipped, or for a path that held no grid.
   */
  private Optional<TerrainFileException> search(
      Path path, boolean everywhere, Map<Path, List<Found>> found) throws TerrainFileException {
    String name = nameOf(path);
    List<TerrainFileException> skipped = new ArrayList<>();
    List<InputFile> files = FileErrors.on(name, () -> unpacker.contents(path));
    List<Found> held = add(files, files.size() == 1 && !Files.isDirectory(path), found, skipped);
    if (Files.isDirectory(path)
        && (everywhere || held.stream().allMatch(it -> it.kind() == LayerNames.Kind.SIDE_LAYER))) {
      held.addAll(
          add(FileErrors.on(name, () -> unpacker.contentsBelow(path)), false, found, skipped));
    }
    if (held.isEmpty()) {
      skipped.add(FileErrors.of(name, FormatDetector.unrecognised("holds no elevation file")));
    }
    return skipped.stream().findFirst();
  }

  private List<Found> add(
      List<InputFile> files,
      boolean alone,
      Map<Path, List<Found>> found,
      List<TerrainFileException> skipped)
      throws TerrainFileException {
    List<Found> held = new ArrayList<>();
    for (InputFile given : files) {
      checkCancelled.run();
      InputFile file =
          alone ? FileErrors.on(given.label(), () -> FormatDetector.principal(given)) : given;
      Path key = file.path().toAbsolutePath().normalize();
      List<Found> grids = found.getOrDefault(key, List.of());
      if (grids.isEmpty() && (alone || !FormatDetector.isCompanion(file))) {
        grids = FileErrors.on(file.label(), () -> open(file, alone, skipped));
        found.put(key, grids);
      }
      held.addAll(grids);
    }
    return held;
  }

  static String nameOf(Path path) {
    return String.valueOf(Objects.requireNonNullElse(path.getFileName(), path));
  }

  /**
   * Opens the grids in a file. A damaged elevation file stops the whole read. Any other error is
   * kept in {@code skipped}, to report if nothing is found.
   */
  private static List<Found> open(InputFile file, boolean alone, List<TerrainFileException> skipped)
      throws IOException {
    try {
      Map<String, Raster> grids = FormatDetector.open(file);
      if (grids.isEmpty()) {
        Optional<UnreadableFileException> reason =
            alone ? Optional.of(FormatDetector.refuse(file)) : FormatDetector.diagnose(file);
        reason.ifPresent(unreadable -> skipped.add(FileErrors.of(file.label(), unreadable)));
      }
      boolean single = grids.size() == 1;
      return grids.entrySet().stream()
          .map(it -> new Found(file, single ? "" : it.getKey(), it.getValue(), alone && single))
          .toList();
    } catch (UnreadableFileException e) {
      boolean mayBeNoGrid = file.extension().matches("txt|csv|tsv") && !AsciiGrid.matches(file);
      if (!e.holdsNoHeights()
          && !mayBeNoGrid
          && LayerNames.kindOf(file.stem()) != LayerNames.Kind.SIDE_LAYER) {
        throw e;
      }
      skipped.add(FileErrors.of(file.label(), e));
      return List.of();
    }
  }

  private List<Found> prefer(List<Found> all, Predicate<Found> better) {
    if (all.stream().noneMatch(better)) {
      return all;
    }
    all.stream().filter(better.negate()).forEach(worse -> notices.add(leftOut(worse)));
    return all.stream().filter(better).toList();
  }

  static ReadNotice leftOut(Found one) {
    return new ReadNotice(
        ReadNotice.Kind.LEFT_OUT,
        one.label() + " was left out, as it does not look like the elevation.");
  }
}
