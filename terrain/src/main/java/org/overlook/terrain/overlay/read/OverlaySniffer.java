package org.overlook.terrain.overlay.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.InputLimits;
import org.overlook.terrain.overlay.OverlayLimits;

/** Tells an overlay from elevation and pictures by the start of a file, without unpacking it. */
final class OverlaySniffer {
  private static final int MOST_ENTRIES = 20;
  private static final int MOST_FOLDER_LEVELS = 4;

  /**
   * Elevation, pictures and archives. Such downloads often come with a KML of their outline, which
   * does not make them overlays.
   */
  private static final Pattern RASTER =
      Pattern.compile(
          "(?is).*\\.(tiff?|dem|hgt|asc|bil|flt|adf|img|dt[012]|ddf|xyz|nc|[pj]gw|wld|zip|gz|tgz|tar)");

  private static final Pattern ONLY_NUMBERS = Pattern.compile("[-+.,;\\deE\\s]+");

  private OverlaySniffer() {}

  static boolean isOverlay(Path path) throws IOException {
    InputFile file = InputFile.of(path);
    if (OverlayFormat.byName(file.name())
            .filter(format -> format != OverlayFormat.TABLE)
            .isPresent()
        || OtherFormats.isNamed(file.name())
        || file.extension().matches("dbf|shx")) {
      return true;
    }
    String signature = new String(file.start(), StandardCharsets.ISO_8859_1);
    if (signature.startsWith("PK\3\4")) {
      return holdsOverlay(path);
    }
    // A drone's photo may have a position, and a world file that makes it a drape.
    if (PhotoReader.matches(signature)
        && file.companion("jgw", "jpgw", "jpegw", "jpw", "wld", "aux.xml").isPresent()) {
      return false;
    }
    try (InputStream in = Files.newInputStream(path)) {
      return signature.startsWith("\u001f\u008b")
          ? isOverlay(file.stem(), new GZIPInputStream(in))
          : isOverlay(file.name(), in);
    }
  }

  /**
   * Whether a folder holds overlays and no rasters, as a folder of photos or of a shapefile does.
   */
  static boolean isFolderOfOverlays(Path folder) throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(folder, MOST_FOLDER_LEVELS)) {
      files = all.limit(InputLimits.MOST_FILES).filter(Files::isRegularFile).toList();
    }
    return files.stream().noneMatch(file -> RASTER.matcher(file.toString()).matches())
        && files.stream()
            .filter(file -> folder.equals(file.getParent()))
            .limit(MOST_ENTRIES)
            .anyMatch(OverlayFiles::isOverlay);
  }

  private static boolean holdsOverlay(Path archive) throws IOException {
    try (ZipFile zip = ZipFile.builder().setPath(archive).get()) {
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
      if (entries.stream().anyMatch(entry -> RASTER.matcher(entry.getName()).matches())) {
        return false;
      }
      if (entries.stream().map(ZipArchiveEntry::getName).anyMatch(OverlaySniffer::isGisLayer)) {
        return true;
      }
      for (ZipArchiveEntry entry : entries.subList(0, Math.min(MOST_ENTRIES, entries.size()))) {
        try (InputStream in = zip.getInputStream(entry)) {
          if (isOverlay(entry.getName(), in)) {
            return true;
          }
        } catch (NoClassDefFoundError unusualCompression) {
          return false;
        }
      }
      return false;
    }
  }

  private static boolean isGisLayer(String name) {
    return name.matches("(?is).*\\.(shp|gpkg)") || OtherFormats.isNamed(name);
  }

  private static boolean isOverlay(String name, InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(OverlayLimits.START_CHARACTERS);
    String start = TextDecoding.start(bytes);
    Optional<OverlayFormat> format = OverlayFormat.of(name, bytes);
    if (format.isEmpty()) {
      return OverlayFormat.byName(name).isPresent() && !ONLY_NUMBERS.matcher(start).matches();
    } else if (format.get() == OverlayFormat.PHOTO) {
      return PhotoReader.hasPosition(new SequenceInputStream(new ByteArrayInputStream(bytes), in));
    }
    return format.get() != OverlayFormat.TABLE
        || TableHeader.find(start).filter(TableHeader::isOfHeights).isEmpty();
  }
}
