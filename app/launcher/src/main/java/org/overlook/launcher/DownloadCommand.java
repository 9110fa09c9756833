package org.overlook.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.overlook.core.storage.FileKind;
import org.overlook.core.storage.Home;
import org.overlook.terrain.download.AreaText;
import org.overlook.terrain.download.Basemap;
import org.overlook.terrain.download.DownloadRegion;
import org.overlook.terrain.download.ServiceSettings;
import org.overlook.terrain.download.Usgs;
import org.overlook.terrain.files.AtomicFile;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.ReadArea;
import org.overlook.terrain.geo.Place;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Saves a place's elevation from the USGS, and a picture to drape over it. */
@Command(name = "download", description = "Get elevation from the USGS, as a GeoTIFF.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class DownloadCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @ArgGroup(multiplicity = "1")
  private Where where;

  @Option(names = "--out", paramLabel = "FILE", required = true, description = "The file to write.")
  private Path out;

  @Mixin private OutputGuard guard;

  @Option(
      names = "--cell",
      paramLabel = "METRES",
      description = "A cell's size on the ground. Default: one that gives up to 2,048 on a side.")
  private @Nullable Double cellMetres;

  @Option(
      names = "--drape",
      paramLabel = "imagery|topo",
      description = "Save a picture too: for valley.tif, valley-imagery.tif or valley-topo.tif.")
  private @Nullable Basemap basemap;

  @Option(
      names = "--service",
      paramLabel = "URL",
      description = "An ArcGIS ImageServer to use in place of the USGS's 3DEPElevation.")
  private @Nullable String service;

  @Option(
      names = "--drape-service",
      paramLabel = "URL",
      description = "The ArcGIS folder that holds USGSImageryOnly and USGSTopo.")
  private @Nullable String drapeService;

  /** A box, or else a place and a size. */
  static final class Where {
    @Option(
        names = "--bbox",
        paramLabel = "W,S,E,N",
        converter = BoxConverter.class,
        description = "The area, in WGS84 degrees.")
    private @Nullable DownloadRegion box;

    @ArgGroup(exclusive = false)
    private Square square;
  }

  /** A place and a size. */
  static final class Square {
    @Option(
        names = "--at",
        paramLabel = "PLACE",
        required = true,
        description = "The middle of a square, as Google Maps or Wikipedia give it.")
    private Place middle;

    @Option(names = "--km", paramLabel = "N", description = "The square's side. Default: 10.")
    private double kilometres = 10;
  }

  @Override
  public Integer call() throws IOException {
    DownloadRegion region = region();
    if (cellMetres != null && !(cellMetres >= 0.5 && cellMetres <= 10_000)) {
      throw new ParameterException(spec.commandLine(), "--cell must be from 0.5 to 10000 metres.");
    }
    Path folder = out.toAbsolutePath().getParent();
    if (Files.isDirectory(out) || folder == null || !Files.isDirectory(folder)) {
      throw new IOException("Cannot write " + out + ": name a file in a folder that exists.");
    }
    guard.check(out, FileKind.TIFF);
    if (basemap != null) {
      guard.check(pictureFile(basemap), FileKind.TIFF);
    }
    var usgs = new Usgs(serviceSettings(), Home.of(System.getenv()).cache());
    double cell = cellMetres == null ? Usgs.usualCellMetres(region) : cellMetres;
    save(usgs.elevation(region, cell, "Elevation", progress("elevation")), out);
    if (basemap != null) {
      String kind = basemap.name().toLowerCase(Locale.ROOT);
      save(usgs.picture(region, basemap, progress(kind)), pictureFile(basemap));
    }
    return 0;
  }

  private Path pictureFile(Basemap kind) {
    String stem = FilenameUtils.removeExtension(String.valueOf(out.getFileName()));
    return out.resolveSibling(stem + "-" + kind.name().toLowerCase(Locale.ROOT) + ".tif");
  }

  private DownloadRegion region() {
    if (where.box == null && !(where.square.kilometres >= 0.1)) {
      throw new ParameterException(spec.commandLine(), "--km must be at least 0.1.");
    }
    return where.box != null
        ? where.box
        : DownloadRegion.around(where.square.middle, 1000 * where.square.kilometres);
  }

  private ServiceSettings serviceSettings() throws IOException {
    Map<String, String> environment = new HashMap<>(System.getenv());
    if (service != null) {
      environment.put(ServiceSettings.ELEVATION_VARIABLE, service);
    }
    if (drapeService != null) {
      environment.put(ServiceSettings.DRAPE_VARIABLE, drapeService);
    }
    return ServiceSettings.of(environment);
  }

  /** Prints a line at each quarter of a download. */
  private Progress progress(String what) {
    var quartersTold = new AtomicInteger();
    return share -> {
      int quarters = (int) Math.round(1000 * share) / 250;
      if (quartersTold.getAndSet(quarters) < quarters) {
        spec.commandLine().getErr().println("Getting " + what + ": " + 25 * quarters + "%");
      }
    };
  }

  private void save(Path cached, Path file) throws IOException {
    AtomicFile.write(file, Files.readAllBytes(cached));
    spec.commandLine().getOut().println(file);
  }

  static final class BoxConverter implements ITypeConverter<DownloadRegion> {
    @Override
    public DownloadRegion convert(String text) {
      ReadArea.Bounds box = Arguments.parsed(text, AreaText::parse);
      return Arguments.parsed(
          text, it -> new DownloadRegion(box.west(), box.south(), box.east(), box.north()));
    }
  }
}
