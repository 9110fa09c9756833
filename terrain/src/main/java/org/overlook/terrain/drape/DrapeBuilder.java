package org.overlook.terrain.drape;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.overlook.terrain.format.FileErrors;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.TerrainFileException;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.Unpacker;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.overlay.xml.KmlDocument;

/** Makes drapes. That can take seconds, so keep it off a window's thread. */
public final class DrapeBuilder {
  private static final double SMALL_SHARE = 0.5;
  private static final Map<String, String> OTHER_FORMATS =
      Map.of(
          "pdf", "a PDF",
          "jp2", "a JPEG 2000 picture",
          "sid", "a MrSID picture",
          "ecw", "an ECW picture",
          "webp", "a WebP picture",
          "gpkg", "a GeoPackage",
          "mbtiles", "an MBTiles file");

  private DrapeBuilder() {}

  /**
   * Reads a georeferenced picture, the largest in an archive, or the ground overlays of a KML or
   * KMZ file, and lays it over a terrain.
   *
   * @param terrainSystem as {@code OpenedTerrain.crs} gives it: a picture that names no system is
   *     tried in the terrain's first
   */
  public static Drape read(Path path, Terrain terrain, String terrainSystem, Progress progress)
      throws TerrainFileException {
    return FileErrors.on(
        String.valueOf(Objects.requireNonNullElse(path.getFileName(), path)),
        () -> {
          if (terrain.frame().isEmpty()) {
            throw new UnreadableFileException(
                "cannot be draped, since the terrain has no place on the Earth. Give the terrain"
                    + " its coordinate system first.");
          }
          try (var unpacker = new Unpacker(() -> progress.report(0))) {
            List<InputFile> files = unpacker.contents(path);
            Optional<PictureFile> best = choose(files);
            boolean placed = best.isPresent() && best.get().lattice().isPresent();
            List<GroundOverlay> overlays =
                placed && !isKml(path) ? List.of() : GroundOverlay.allIn(KmlDocument.among(files));
            if (!overlays.isEmpty()) {
              return new GroundOverlayDrape(InputFile.of(path).name(), terrain)
                  .lay(overlays, path, progress);
            }
            PictureFile picture =
                best.filter(it -> placed || !isKml(path)).orElseThrow(() -> notPicture(path));
            return lay(path, picture, terrain, terrainSystem, progress);
          }
        });
  }

  /**
   * Whether a file is a KML or KMZ with a picture to lay on the ground. It reads the whole file.
   */
  public static boolean hasGroundOverlay(Path path) {
    try (var unpacker = new Unpacker(() -> {})) {
      return isKml(path)
          && !GroundOverlay.allIn(KmlDocument.among(unpacker.contents(path))).isEmpty();
    } catch (IOException unreadable) {
      return false;
    }
  }

  private static boolean isKml(Path path) {
    return InputFile.of(path).extension().matches("km[lz]");
  }

  private static UnreadableFileException notPicture(Path path) {
    String extension = InputFile.of(path).extension();
    if (isKml(path)) {
      return new UnreadableFileException(
          "has no ground overlay to drape. Add its shapes with Places instead.");
    }
    return OTHER_FORMATS.containsKey(extension)
        ? UnreadableFileException.unsupported("is " + OTHER_FORMATS.get(extension))
        : new UnreadableFileException(
            "is not a picture that Overlook can drape. It takes a GeoTIFF, a KMZ's ground overlay,"
                + " or a PNG or JPEG with its world file beside it.");
  }

  /**
   * Makes a drape from a JPEG whose edges are those of the terrain's grid. This needs no projection
   * library.
   */
  public static Drape stretched(String name, InputStream jpeg, Terrain terrain) throws IOException {
    HeightGrid grid = terrain.heights();
    try (var decoder =
        new PictureDecoder(PictureFormat.JPEG, new MemoryCacheImageInputStream(jpeg))) {
      CellWindow whole = decoder.whole();
      var warp =
          new Warp(
              grid,
              cell ->
                  new GridPoint(
                      (cell.column() + 0.5) * whole.columns() / grid.columns() - 0.5,
                      (cell.row() + 0.5) * whole.rows() / grid.rows() - 0.5));
      return new Drape(
          name,
          Optional.empty(),
          decoder.read(whole, Optional.empty(), Progress.NONE),
          warp,
          List.of(),
          1);
    }
  }

  /**
   * Picks the best picture: first by having a position, then by being surely not elevation, then by
   * file size.
   */
  private static Optional<PictureFile> choose(List<InputFile> files) throws IOException {
    record Ranked(PictureFile picture, boolean placed, long bytes) {}
    List<Ranked> found = new ArrayList<>();
    for (InputFile file : files) {
      Optional<PictureFile> picture = PictureFile.of(file);
      if (picture.isPresent()) {
        found.add(new Ranked(picture.get(), picture.get().lattice().isPresent(), file.size()));
      }
    }
    return found.stream()
        .max(
            Comparator.comparing(Ranked::placed)
                .thenComparing(ranked -> ranked.picture().isSurelyPicture())
                .thenComparingLong(Ranked::bytes))
        .map(Ranked::picture);
  }

  private static Drape lay(
      Path path, PictureFile picture, Terrain terrain, String terrainSystem, Progress progress)
      throws IOException {
    InputFile file = picture.file();
    try (var decoder =
        new PictureDecoder(picture.format(), new FileImageInputStream(file.path().toFile()))) {
      CellWindow whole = decoder.whole();
      DrapeFit fit = DrapeFit.of(picture, whole, terrain, terrainSystem);
      Mipmap mipmap = decoder.read(fit.warp().footprint(whole), picture.tags(), progress);
      List<String> warnings = new ArrayList<>(fit.assumption().stream().toList());
      warnings.addAll(checkAndWarn(file.label(), mipmap, fit.share(), mipmap.factor()));
      return new Drape(file.stem(), Optional.of(path), mipmap, fit.warp(), warnings, 1);
    }
  }

  /**
   * Warns of a picture that covers little of the terrain, or was made coarser by a factor.
   *
   * @throws UnreadableFileException if it is blank
   */
  static List<String> checkAndWarn(String name, Mipmap mipmap, double share, int factor)
      throws UnreadableFileException {
    if (mipmap.isClear()) {
      throw new UnreadableFileException(
          "is blank over this terrain. Choose a picture that shows this ground.");
    }
    List<String> warnings = new ArrayList<>();
    if (share < SMALL_SHARE) {
      String percent = share < 0.01 ? "under 1" : "only " + Math.round(100 * share);
      warnings.add(name + " covers " + percent + "% of this terrain.");
    }
    if (factor > 1) {
      warnings.add(
          name
              + " is shown at 1/"
              + factor
              + " of its resolution. Over a smaller area, it shows more detail.");
    }
    return warnings;
  }
}
