package org.overlook.terrain.drape;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.overlook.terrain.format.input.InputFile;

/**
 * Files that were given together, sorted into pictures and the rest, which should be elevation.
 *
 * @param pictures those that have a position come first
 */
public record SortedFiles(List<Path> pictures, List<Path> others) {
  /**
   * Sorts the files. If they are only pictures and the files that describe those, {@code others} is
   * empty.
   */
  public static SortedFiles of(List<Path> files) {
    List<Path> pictures = new ArrayList<>();
    List<Path> unplaced = new ArrayList<>();
    List<Path> others = new ArrayList<>();
    for (Path path : files) {
      try {
        Optional<PictureFile> picture =
            Files.isRegularFile(path)
                ? PictureFile.of(InputFile.of(path)).filter(PictureFile::isSurelyPicture)
                : Optional.empty();
        if (picture.isEmpty()) {
          (DrapeBuilder.hasGroundOverlay(path) ? pictures : others).add(path);
        } else {
          (picture.get().lattice().isPresent() ? pictures : unplaced).add(path);
        }
      } catch (IOException notPicture) {
        others.add(path); // Reading it as elevation will say what is wrong.
      }
    }
    // A picture with no position that comes with elevation is the agency's thumbnail, and is
    // dropped.
    if (others.stream().allMatch(SortedFiles::isCompanion)) {
      pictures.addAll(unplaced);
      if (!pictures.isEmpty()) {
        others.clear();
      }
    }
    return new SortedFiles(List.copyOf(pictures), List.copyOf(others));
  }

  private static boolean isCompanion(Path path) {
    return path.toString().matches("(?is).*\\.((?!raw$)\\w{2,4}w|wld|prj|xml|ovr)");
  }
}
