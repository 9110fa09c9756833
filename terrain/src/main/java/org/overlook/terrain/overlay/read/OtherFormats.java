package org.overlook.terrain.overlay.read;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.UnreadableFileException;

/** Says why files hold no overlay that can be read, and what to do about it. */
final class OtherFormats {
  /** Formats that QGIS converts, by the names of their files. */
  private static final Map<String, String> BY_NAME =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry(".*\\.gdbtable", "an Esri file geodatabase"),
              Map.entry(".*\\.mdb", "an Esri personal geodatabase"),
              Map.entry(".*\\.e00", "an Arc/Info export file"),
              Map.entry(".*\\.(tab|mif)", "a MapInfo file"),
              Map.entry(".*\\.(dxf|dwg|dgn)", "a CAD drawing"),
              Map.entry(".*\\.gml", "a GML file"),
              Map.entry(".*\\.fgb", "a FlatGeobuf file"),
              Map.entry(".*\\.(geo)?parquet", "a GeoParquet file"),
              Map.entry(".*\\.topojson", "a TopoJSON file"),
              Map.entry(".*\\.(osm|pbf)", "an OpenStreetMap file")));

  private OtherFormats() {}

  /** Whether a file is a map of features in a format that is not read. */
  static boolean isNamed(String name) {
    return formatOf(name).isPresent();
  }

  private static Optional<String> formatOf(String name) {
    return BY_NAME.entrySet().stream()
        .filter(format -> name.toLowerCase(Locale.ROOT).matches(format.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  static boolean isSpreadsheet(InputFile file) {
    return file.name().matches("(?is)workbook\\.xml|content\\.xml|.*\\.(xls|iwa)");
  }

  static UnreadableFileException whyNone(List<InputFile> files) throws IOException {
    for (InputFile file : files) {
      Optional<String> format = formatOf(file.name());
      if (isSpreadsheet(file)) {
        return new UnreadableFileException(
            "is a spreadsheet's own file. In the spreadsheet, choose Save As > CSV UTF-8, and open that.");
      } else if (format.isPresent()) {
        return convert(format.get());
      } else if (file.extension().matches("qgs|mxd|lyrx?|aprx")) {
        return new UnreadableFileException(
            "is a GIS project, which only points to its layers. Export a layer as a GeoPackage.");
      }
    }
    if (files.size() == 1) {
      String start = TextDecoding.start(files.get(0));
      if (start.isEmpty()) {
        return new UnreadableFileException("is empty. Save or download it again.");
      } else if (start.startsWith("```")) {
        return new UnreadableFileException(
            "starts with a line of ``` from the page that it was copied from. Remove that line, and the one at its end.");
      } else if (start.contains("\"esriGeometry")) {
        return convert("Esri JSON");
      }
    }
    if (has(files, "shp|gpkg")) {
      return UnreadableFileException.damaged(
          "it does not start as a shapefile or a GeoPackage does");
    } else if (has(files, "dbf|shx")) {
      return new UnreadableFileException(
          "is part of a shapefile, whose .shp is missing. Copy that file too.");
    } else if (has(files, "[ctp]sv|txt")) {
      return TableHeader.missing();
    }
    return new UnreadableFileException(
        "is not an overlay. Overlook reads KML, KMZ, GPX, GeoJSON, shapefiles, GeoPackages, CSV,"
            + " GNIS place names and geotagged photos.");
  }

  static UnreadableFileException convert(String format) {
    return new UnreadableFileException(
        "is "
            + format
            + ", which Overlook does not read. Open it in QGIS, and choose Layer > Save As >"
            + " GeoPackage.");
  }

  private static boolean has(List<InputFile> files, String extensions) {
    return files.stream().anyMatch(file -> file.extension().matches(extensions));
  }
}
