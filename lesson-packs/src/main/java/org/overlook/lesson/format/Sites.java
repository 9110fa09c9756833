package org.overlook.lesson.format;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.lesson.model.Ground;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.PackPaths;
import org.overlook.lesson.model.Site;
import org.overlook.terrain.analysis.change.Change;
import org.overlook.terrain.download.KeptFiles;
import org.overlook.terrain.download.Services;
import org.overlook.terrain.drape.Drape;
import org.overlook.terrain.drape.Drapes;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.TerrainPack;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.overlay.Overlay;
import org.overlook.terrain.overlay.PlacedOverlay;
import org.overlook.terrain.overlay.read.OverlayFiles;
import org.overlook.terrain.overlay.read.TerrainHint;

/**
 * Opens the terrain, drape and overlays of a lesson. Each can take seconds, so keep it off a
 * window's thread. Only {@link #download} uses the network.
 */
public final class Sites {
  private static final int PLAIN_INK = 0xB3261E;

  private final DataFolders folders;
  private final KeptFiles kept;

  public Sites(List<Path> dataFolders, Services services, Path cacheFolder) {
    this.folders = new DataFolders(dataFolders);
    this.kept = new KeptFiles(services, cacheFolder);
  }

  /** Follows OVERLOOK_DATA and OVERLOOK_OFFLINE. */
  public static Sites of(Map<String, String> environment, Path cacheFolder) throws IOException {
    List<Path> folders =
        Arrays.stream(environment.getOrDefault("OVERLOOK_DATA", "").split(File.pathSeparator, -1))
            .filter(it -> !it.isBlank())
            .map(Path::of)
            .toList();
    return new Sites(folders, Services.of(environment), cacheFolder);
  }

  /**
   * Opens a lesson's terrain, and compares it with the other one if there is one.
   *
   * @throws DownloadNeededException if linked terrain is not on this computer
   */
  public Site open(Pack pack, Progress progress) throws IOException {
    requireAtHand(pack);
    Optional<Lesson.Other> other = pack.lesson().other();
    int steps = other.isPresent() ? 3 : 1;
    OpenedGround own = read(pack, pack.lesson().terrain(), progress.part(0, steps));
    Terrain terrain = own.terrain();
    var warnings = new HashMap<>(Map.of(pack.lesson().terrain(), own.warnings()));
    // Linked terrain loses its system in a student's copy, where an overlay that leant on it would
    // move.
    Optional<CoordinateSystem> system =
        own.system().filter(it -> pack.lesson().terrain() instanceof Ground.Inside);
    try {
      Site site = new Site(terrain, Optional.empty(), false, system, warnings);
      if (other.isEmpty()) {
        return site;
      }
      OpenedGround second = read(pack, other.get().terrain(), progress.part(1, steps));
      warnings.put(other.get().terrain(), second.warnings());
      Change change = Change.between(terrain, second.terrain(), progress.part(2, steps)::report);
      return new Site(terrain, Optional.of(change), other.get().earlier(), system, warnings);
    } catch (IllegalArgumentException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** The linked terrain that is not on this computer. */
  public List<Ground.Linked> missing(Pack pack) throws IOException {
    List<Ground.Linked> missing = new ArrayList<>();
    for (Ground ground : pack.lesson().grounds()) {
      if (ground instanceof Ground.Linked linked && find(linked).isEmpty()) {
        missing.add(linked);
      }
    }
    return missing;
  }

  /** Where the linked terrain that is on this computer lies. */
  public List<Path> linkedFiles(Pack pack) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Ground ground : pack.lesson().grounds()) {
      if (ground instanceof Ground.Linked linked) {
        find(linked).ifPresent(files::add);
      }
    }
    return files;
  }

  /** Downloads into the cache. Call it only when the user has agreed. */
  public void download(List<Ground.Linked> files, Progress progress) throws IOException {
    for (int i = 0; i < files.size(); i++) {
      Ground.Linked file = files.get(i);
      kept.download(address(file), file.file(), file.sha256(), progress.part(i, files.size()));
    }
  }

  /**
   * The same lesson with its linked terrain inside, for use with no network.
   *
   * @throws DownloadNeededException if that terrain is not on this computer
   */
  public Pack withTerrainInside(Pack pack, Progress progress) throws IOException {
    requireAtHand(pack);
    Map<String, Pack.Asset> files = new HashMap<>(pack.files());
    List<Ground> grounds = new ArrayList<>(pack.lesson().grounds());
    for (int i = 0; i < grounds.size(); i++) {
      if (grounds.get(i) instanceof Ground.Linked linked) {
        OpenedGround read = read(pack, linked, progress.part(i, grounds.size()));
        Embedded embedded = Embedded.of(read.terrain(), read.warnings());
        files.putAll(embedded.files());
        grounds.set(i, embedded.ground());
      }
    }
    Lesson lesson = pack.lesson();
    Optional<Lesson.Other> other =
        lesson.other().map(it -> new Lesson.Other(grounds.get(1), it.earlier()));
    return new Pack(lesson.withGrounds(grounds.get(0), other), pack.keys(), files);
  }

  /** Writes a student's copy: without keys, and with its terrain inside if that is at hand. */
  public void saveHomework(Pack pack, Path path, Progress progress) throws IOException {
    Packs.saveForStudents(missing(pack).isEmpty() ? withTerrainInside(pack, progress) : pack, path);
  }

  /** The lesson's own drape, or else the one that ships with its terrain. */
  public Optional<Drape> drape(Pack pack, Site site, Progress progress) throws IOException {
    Optional<String> path = pack.lesson().drape();
    if (path.isPresent()) {
      Path file = drapeOnDisk(pack, path.get());
      String system = site.system().map(CoordinateSystem::name).orElse(OpenedTerrain.UNPLACED);
      return Optional.of(Drapes.read(file, site.terrain(), system, progress));
    }
    return pack.lesson().terrain() instanceof Ground.Bundled bundled
        ? BundledTerrain.withId(bundled.name()).flatMap(it -> it.drape(site.terrain()))
        : Optional.empty();
  }

  public List<PlacedOverlay> overlays(Pack pack, Site site, Progress progress) throws IOException {
    List<String> paths = pack.lesson().overlays();
    List<PlacedOverlay> placed = new ArrayList<>();
    for (String path : paths) {
      placed.add(overlay(pack, path, site, progress.part(placed.size(), paths.size())));
    }
    return placed;
  }

  PlacedOverlay overlay(Pack pack, String path, Site site, Progress progress) throws IOException {
    var hint = new TerrainHint(site.terrain(), site.system());
    Overlay overlay = OverlayFiles.read(onDisk(pack, path), Optional.of(hint), progress);
    try {
      return overlay.placeOn(site.terrain(), PLAIN_INK);
    } catch (IllegalArgumentException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private OpenedGround read(Pack pack, Ground ground, Progress progress) throws IOException {
    if (ground instanceof Ground.Bundled bundled) {
      return OpenedGround.ofPack(
          BundledTerrain.withId(bundled.name())
              .orElseThrow(() -> new IOException(noSuchTerrain(bundled)))
              .load(),
          ground.reading());
    } else if (ground instanceof Ground.Inside inside) {
      return Embedded.isPacked(inside)
          ? OpenedGround.ofPack(TerrainPack.unpack(content(pack, inside.path())), ground.reading())
          : OpenedGround.ofFile(onDisk(pack, inside.path()), ground.reading(), progress);
    }
    var linked = (Ground.Linked) ground;
    Path file = find(linked).orElseThrow(() -> new DownloadNeededException(List.of(linked)));
    OpenedGround read = OpenedGround.ofFile(file, ground.reading(), progress);
    // A name such as N44W072 tells a class less than the lesson's title does.
    return letters(linked.file()).startsWith(letters(read.terrain().name()))
        ? read.named(pack.lesson().title())
        : read;
  }

  private static String letters(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
  }

  static String noSuchTerrain(Ground.Bundled bundled) {
    return "No terrain called \"%s\" ships with Overlook. Name a file, or one of %s."
        .formatted(
            bundled.name(),
            Arrays.stream(BundledTerrain.values())
                .map(BundledTerrain::id)
                .collect(Collectors.joining(", ")));
  }

  private void requireAtHand(Pack pack) throws IOException {
    List<Ground.Linked> missing = missing(pack);
    for (Ground.Linked file : missing) {
      address(file);
    }
    if (!missing.isEmpty()) {
      throw new DownloadNeededException(missing);
    }
  }

  private static URI address(Ground.Linked file) throws IOException {
    return KeptFiles.address(file.url())
        .orElseThrow(
            () ->
                new IOException(
                    file.file()
                        + " is in none of the OVERLOOK_DATA folders, and the lesson gives no web"
                        + " address for it."));
  }

  private Optional<Path> find(Ground.Linked linked) throws IOException {
    Optional<Path> found = folders.find(linked.file(), linked.sha256());
    return found.isPresent() ? found : kept.find(linked.file(), linked.sha256());
  }

  /** A KML file becomes a KMZ, which keeps its pictures in their folders. */
  private Path drapeOnDisk(Pack pack, String path) throws IOException {
    if (!PackPaths.isKml(path)) {
      return onDisk(pack, path);
    }
    Map<String, byte[]> group = new TreeMap<>(Map.of(path, content(pack, path)));
    for (String picture : PackPaths.picturesOfDrape(path, pack.files())) {
      if (pack.files().containsKey(picture)) {
        group.put(picture, content(pack, picture));
      }
    }
    byte[] kmz = Packs.zip(group, "");
    return kept.keep(
        DigestUtils.sha256Hex(kmz), path.substring(path.lastIndexOf('/') + 1), () -> kmz);
  }

  /** The readers of maps take files, so a pack's is laid in the cache, beside its companions. */
  private Path onDisk(Pack pack, String path) throws IOException {
    Map<String, byte[]> group = new LinkedHashMap<>();
    var hashes = new StringBuilder();
    for (String each : PackPaths.withCompanions(path)) {
      if (each.equals(path) || pack.files().containsKey(each)) {
        byte[] content = content(pack, each);
        group.put(each.substring(each.lastIndexOf('/') + 1), content);
        hashes.append(each).append(DigestUtils.sha256Hex(content));
      }
    }
    List<Path> files = new ArrayList<>();
    for (var file : group.entrySet()) {
      files.add(kept.keep(DigestUtils.sha256Hex(hashes.toString()), file.getKey(), file::getValue));
    }
    return files.get(0);
  }

  private static byte[] content(Pack pack, String path) throws IOException {
    Pack.Asset asset = pack.files().get(path);
    if (asset == null) {
      throw new IOException(PackPaths.whyMissing(path));
    }
    return asset.read();
  }
}
