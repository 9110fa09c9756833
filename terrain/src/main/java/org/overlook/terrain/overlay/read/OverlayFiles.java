package org.overlook.terrain.overlay.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.overlook.terrain.format.Blame;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.TerrainFileException;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.Refusal;
import org.overlook.terrain.format.input.Unpacker;
import org.overlook.terrain.overlay.Overlay;
import org.overlook.terrain.overlay.OverlayLimits;

/** Opens overlay files, which are told apart by what they hold, zipped or not. */
public final class OverlayFiles {
  private OverlayFiles() {}

  /**
   * Whether a file is meant as an overlay, and not as elevation or a picture. It reads only the
   * start, so {@link #read} may yet refuse the file. A table of nothing but x, y and height is
   * none.
   */
  public static boolean isOverlay(Path path) {
    try {
      return Files.isRegularFile(path) && Glance.isOverlay(path);
    } catch (IOException e) {
      return false;
    }
  }

  public static Overlay read(Path path) throws TerrainFileException {
    return read(path, Progress.NONE);
  }

  /** Every overlay in a file, an archive or a folder, as one that is named after it. */
  public static Overlay read(Path path, Progress progress) throws TerrainFileException {
    String name = String.valueOf(path.getFileName());
    return Blame.on(
        name,
        () -> {
          try (var unpacker = new Unpacker(progress::checkCancelled)) {
            var found = new Gathering(progress::checkCancelled);
            readAll(unpacker.contents(path), found, progress);
            return found.finish(name.replaceFirst("(?i)(?<=.)\\.\\w{1,7}(\\.gz|\\.zip)?$", ""));
          }
        });
  }

  private static void readAll(List<InputFile> files, Gathering found, Progress progress)
      throws IOException {
    Map<InputFile, Format> overlays = new LinkedHashMap<>();
    for (InputFile file : files) {
      found.checkCancelled();
      Format.of(file.name(), file.text(OverlayLimits.START_CHARACTERS))
          .ifPresent(format -> overlays.put(file, format));
    }
    if (overlays.isEmpty()) {
      throw whyNone(files);
    }
    long bytes = 0;
    for (InputFile file : overlays.keySet()) {
      bytes += file.size();
    }
    OverlayLimits.checkSize(bytes);
    long done = 0;
    for (Map.Entry<InputFile, Format> each : overlays.entrySet()) {
      InputFile file = each.getKey();
      Blame.on(
          file.label(),
          () -> {
            each.getValue().read(file, found);
            return file;
          });
      done += file.size();
      progress.report((double) done / bytes);
    }
    files.stream()
        .filter(
            file ->
                !overlays.containsKey(file)
                    && !file.name().startsWith("._")
                    && Format.byName(file.name()).isPresent())
        .forEach(
            file -> found.notice("Left out " + file.name() + ", in which no places were found."));
  }

  private static Refusal whyNone(List<InputFile> files) throws IOException {
    for (InputFile file : files) {
      if (file.name().matches("(?is)workbook\\.xml|content\\.xml|.*\\.(xls|iwa)")) {
        return new Refusal(
            "is a spreadsheet's own file. In the spreadsheet, choose Save As > CSV UTF-8, and open that.");
      } else if (file.extension().matches("shp|gpkg")) {
        return new Refusal(
            "is a shapefile or a GeoPackage, which Overlook does not read. In QGIS, export it as GeoJSON in WGS84 (EPSG:4326).");
      }
    }
    if (files.size() == 1 && files.get(0).size() == 0) {
      return new Refusal("is empty. Save or download it again.");
    } else if (files.size() == 1 && files.get(0).text(3).equals("```")) {
      return new Refusal(
          "starts with a line of ``` from the page that it was copied from. Remove that line, and the one at its end.");
    } else if (files.stream().anyMatch(file -> file.extension().matches("[ctp]sv|txt"))) {
      return Header.missing();
    }
    return new Refusal(
        "is not an overlay. Overlook reads KML, KMZ, GPX, GeoJSON, CSV and GNIS place names.");
  }
}
