package org.overlook.desktop.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.overlook.desktop.ui.author.Authoring;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.lesson.LessonOpener;
import org.overlook.desktop.ui.terrain.Opener;
import org.overlook.lesson.format.Packs;
import org.overlook.terrain.drape.Assortment;
import org.overlook.terrain.drape.Drapes;
import org.overlook.terrain.format.ReadOptions;
import org.overlook.terrain.overlay.read.OverlayFiles;

/**
 * Takes the chosen or dropped files that are not simply terrain to open, and says whether these
 * were.
 */
record FileSorter(
    Jobs jobs, Outing outing, Opener opener, LessonOpener lessons, Authoring authoring)
    implements Predicate<List<Path>> {
  /** A Google Earth file may be a drape, an overlay or both. */
  private record Maps(Optional<Path> drape, List<Path> overlays) {
    static Maps of(List<Path> files) {
      Optional<Path> drape = files.stream().filter(Drapes::hasGroundOverlay).findFirst();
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
    if (Packs.isLesson(files.get(0))) {
      authoring.afterClosing(() -> lessons.open(files.get(0), lessons::tell));
    } else if (outing.screen().getValue().isPresent()
        && maps.stream().allMatch(OverlayFiles::isOverlay)) {
      outing.atStart().set(false);
      jobs.quietly(() -> Maps.of(maps), this::openMaps);
    } else if (authoring.isOpen()) {
      jobs.quietly(() -> Assortment.of(files), sorted -> openWhileEditing(files, sorted));
    } else {
      return false;
    }
    return true;
  }

  private void openMaps(Maps maps) {
    Runnable addShapes =
        () ->
            outing
                .screen()
                .getValue()
                .filter(it -> !maps.overlays().isEmpty())
                .ifPresent(it -> it.field().openOverlays(maps.overlays()));
    maps.drape().ifPresentOrElse(file -> opener.drape(file, addShapes), addShapes);
  }

  /** A picture is draped over the lesson's terrain; other terrain takes its place. */
  private void openWhileEditing(List<Path> files, Assortment sorted) {
    if (sorted.others().isEmpty()) {
      opener.open(files, ReadOptions.DEFAULTS, lessons::tell);
    } else {
      authoring.afterClosing(() -> opener.open(files));
    }
  }
}
