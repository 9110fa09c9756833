package org.overlook.desktop.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.overlook.desktop.ui.author.EditorController;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.lesson.LessonOpener;
import org.overlook.desktop.ui.terrain.TerrainOpener;
import org.overlook.lesson.format.PackFiles;
import org.overlook.terrain.drape.DrapeBuilder;
import org.overlook.terrain.drape.SortedFiles;
import org.overlook.terrain.format.ReadOptions;
import org.overlook.terrain.overlay.read.OverlayFiles;

/**
 * Handles chosen or dropped files that need more than opening as terrain: lessons, overlays, and
 * anything while the editor is open. {@link #test} returns whether it took them.
 */
record OpenFileRouter(
    Jobs jobs,
    WindowState windowState,
    TerrainOpener opener,
    LessonOpener lessons,
    EditorController editorController)
    implements Predicate<List<Path>> {
  /** A Google Earth file may be a drape, an overlay or both. */
  private record Maps(Optional<Path> drape, List<Path> overlays) {
    static Maps of(List<Path> files) {
      Optional<Path> drape = files.stream().filter(DrapeBuilder::hasGroundOverlay).findFirst();
      return new Maps(
          drape,
          files.stream().filter(it -> !drape.equals(Optional.of(it)) || hasShapes(it)).toList());
    }

    private static boolean hasShapes(Path file) {
      try {
        return !OverlayFiles.read(file).features().isEmpty();
      } catch (IOException none) {
        return false;
      }
    }
  }

  @Override
  public boolean test(List<Path> files) {
    List<Path> maps = OverlayFiles.withoutCompanions(files);
    if (PackFiles.isLesson(files.get(0))) {
      editorController.afterClosing(() -> lessons.open(files.get(0), lessons::tell));
    } else if (windowState.screen().getValue().isPresent()
        && maps.stream().allMatch(OverlayFiles::isOverlay)) {
      windowState.atStart().set(false);
      jobs.quietly(() -> Maps.of(maps), this::openMaps);
    } else if (editorController.isOpen()) {
      jobs.quietly(() -> SortedFiles.of(files), sorted -> openWhileEditing(files, sorted));
    } else {
      return false;
    }
    return true;
  }

  private void openMaps(Maps maps) {
    Runnable addShapes =
        () ->
            windowState
                .screen()
                .getValue()
                .filter(it -> !maps.overlays().isEmpty())
                .ifPresent(it -> it.field().openOverlays(maps.overlays()));
    maps.drape().ifPresentOrElse(file -> opener.drape(file, addShapes), addShapes);
  }

  /** A picture is draped over the lesson's terrain; another terrain closes the editor first. */
  private void openWhileEditing(List<Path> files, SortedFiles sorted) {
    if (sorted.others().isEmpty()) {
      opener.open(files, ReadOptions.DEFAULTS, lessons::tell);
    } else {
      editorController.afterClosing(() -> opener.open(files));
    }
  }
}
