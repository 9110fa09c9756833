package org.overlook.terrain.format;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.overlook.terrain.format.esri.AsciiGrid;
import org.overlook.terrain.format.esri.BinaryGrid;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.netcdf.NetCdf;
import org.overlook.terrain.format.plain.GreyPng;
import org.overlook.terrain.format.plain.XyzGrid;
import org.overlook.terrain.format.raster.AuxXml;
import org.overlook.terrain.format.raster.Raster;
import org.overlook.terrain.format.srtm.Dted;
import org.overlook.terrain.format.srtm.Hgt;
import org.overlook.terrain.format.tiff.GeoTiff;
import org.overlook.terrain.format.usgs.UsgsDem;

/** Tells formats apart by their content. */
final class FormatDetector {
  private static final String[] BINARY_GRIDS = {"flt", "bil", "bip", "bsq", "dem", "bin", "raw"};

  /** The extensions of lists of points, which have no signature in their content. */
  private static final Set<String> POINT_LISTS = Set.of("xyz", "txt", "csv", "tsv", "dat", "asc");

  /** Files that describe or decorate another, some of which look like elevation themselves. */
  private static final Set<String> COMPANIONS =
      Set.of(
          "hdr", "prj", "tfw", "tifw", "wld", "blw", "pgw", "pngw", "stx", "ovr", "msk", "aux",
          "rrd", "xml");

  /**
   * Patterns for the first bytes of formats that users may expect to open, but that are not read.
   */
  private static final Map<String, String> OTHER_FORMATS =
      Map.of(
          "EHFA_HEADER_TAG",
          "an ERDAS Imagine file",
          "CDF",
          "a 64-bit-data NetCDF file",
          "\u000e\u0003\u0013\u0001",
          "an HDF4 file",
          "PDS_VERSION_ID",
          "a PDS image",
          "Object = IsisCube",
          "an ISIS cube",
          "SQLite format",
          "a GeoPackage",
          "GRID1\\.2",
          "part of an Arc/Info binary grid",
          "DS[ABR][AB]",
          "a Surfer grid",
          "binterr",
          "a VTP binary terrain");

  private FormatDetector() {}

  static boolean isCompanion(InputFile file) {
    // Macs add a "._" file to archives for each real one.
    return COMPANIONS.contains(file.extension()) || file.name().startsWith("._");
  }

  /**
   * The file that a companion such as a .hdr describes, since users pick either; or else the file
   * itself.
   */
  static InputFile principal(InputFile file) throws IOException {
    if (!isCompanion(file)) {
      return file;
    }
    Optional<InputFile> grid = file.companion(BINARY_GRIDS);
    return grid.isPresent()
        ? grid.get()
        : file.companion("tif", "tiff", "asc", "png", "xyz").orElse(file);
  }

  /** The grids in a file, by name if it has several. None if it is of no format that is read. */
  static Map<String, Raster> open(InputFile file) throws IOException {
    Map<String, Raster> grids = new LinkedHashMap<>();
    if (NetCdf.matches(start(file))) {
      grids.putAll(NetCdf.open(file));
    } else {
      openOne(file).ifPresent(it -> grids.put("", it));
    }
    for (Map.Entry<String, Raster> grid : grids.entrySet()) {
      grid.setValue(withSidecars(file, grid.getValue()));
    }
    return grids;
  }

  private static Raster withSidecars(InputFile file, Raster stated) throws IOException {
    Raster raster =
        stated.with(
            stated.georeference().withSidecars(file),
            AuxXml.beside(file).over(stated.encoding()),
            stated.values());
    Optional<InputFile> msk = file.companion("msk");
    return (msk.isPresent() && GeoTiff.matches(start(msk.get()))
            ? GeoTiff.masked(raster, msk.get())
            : raster)
        .unmirrored();
  }

  private static Optional<Raster> openOne(InputFile file) throws IOException {
    String start = start(file);
    if (GreyPng.matches(file.start())) {
      return Optional.of(GreyPng.open(file));
    } else if (GeoTiff.matches(start)) {
      return Optional.of(GeoTiff.open(file));
    } else if (Dted.matches(start)) {
      return Optional.of(Dted.open(file));
    } else if (!isCompanion(file) && AsciiGrid.matches(file)) {
      return Optional.of(AsciiGrid.open(file));
    } else if (UsgsDem.matches(start)) {
      return Optional.of(UsgsDem.open(file));
    }
    if (file.extension().isEmpty() || List.of(BINARY_GRIDS).contains(file.extension())) {
      Optional<InputFile> hdr = file.companion("hdr");
      if (hdr.isPresent()) {
        return Optional.of(BinaryGrid.open(file, hdr.get()));
      }
    }
    if (POINT_LISTS.contains(file.extension())) {
      Optional<Raster> points = XyzGrid.open(file);
      if (points.isPresent()) {
        return points;
      }
    }
    boolean needsHdr = Set.of("flt", "bil").contains(file.extension());
    return !needsHdr && Hgt.matches(file) ? Optional.of(Hgt.open(file)) : Optional.empty();
  }

  /**
   * Why a file that {@link #open} did not recognise cannot be read; empty if there is nothing
   * specific to say.
   */
  static Optional<UnreadableFileException> diagnose(InputFile file) throws IOException {
    String start = start(file);
    if (start.matches("(?s)\\d{5}[123 ]L.{5}\\d{5}.*")) {
      return Optional.of(
          new UnreadableFileException(
              "is part of an SDTS transfer, a USGS format that Overlook does not read. Convert it"
                  + " with GDAL 3.10 or earlier (gdal_translate xxxxCATD.DDF terrain.tif), or get"
                  + " the same ground as a GeoTIFF from the USGS."));
    } else if (Set.of("flt", "bil", "bip", "bsq").contains(file.extension())) {
      return Optional.of(
          new UnreadableFileException(
              "needs "
                  + file.stem()
                  + ".hdr beside it, which gives its size. Copy that file too."));
    }
    return OTHER_FORMATS.entrySet().stream()
        .filter(format -> Pattern.compile(format.getKey()).matcher(start).lookingAt())
        .map(format -> UnreadableFileException.unsupported("is " + format.getValue()))
        .findFirst();
  }

  /** Why a file that was asked for by name cannot be read. */
  static UnreadableFileException refuse(InputFile file) throws IOException {
    String start = start(file);
    Optional<UnreadableFileException> known = diagnose(file);
    if (known.isPresent()) {
      return known.get();
    } else if (start.isEmpty()) {
      return new UnreadableFileException(
          "is empty. The download probably failed: get the file again.");
    } else if (Stream.of("\u0089PNG", "\u00ff\u00d8\u00ff", "GIF8").anyMatch(start::startsWith)) {
      return new UnreadableFileException(
          "is a picture, not elevation. Look for a download called DEM, DTM or elevation.");
    } else if (start.matches("(?is)\\s*<(!doctype html|html).*")) {
      return new UnreadableFileException(
          "is a web page, not elevation. The site may have wanted a login: download it again.");
    } else if (start.startsWith("LASF")) {
      return new UnreadableFileException(
          "is a lidar point cloud, not a grid. Get the DEM that was made from it.");
    } else if (isCompanion(file)) {
      return new UnreadableFileException(
          "only describes an elevation file. Open the file that came with it.");
    }
    return unrecognised("is not an elevation file");
  }

  static UnreadableFileException unrecognised(String what) {
    return new UnreadableFileException(
        what
            + " that Overlook can read. It reads GeoTIFF, USGS DEM, SRTM .hgt, DTED, Esri ASCII"
            + " grid, GridFloat, BIL, NetCDF, XYZ and 16-bit PNG.");
  }

  private static String start(InputFile file) throws IOException {
    return new String(file.start(), StandardCharsets.ISO_8859_1);
  }
}
