package org.overlook.terrain.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;

/** Reading and comparing, for the tests of formats. */
final class Grids {
  private Grids() {}

  static OpenedTerrain read(Path file, byte[] content) throws IOException {
    return TerrainFiles.read(Files.write(file, content));
  }

  static OpenedTerrain read(Path file, String content) throws IOException {
    return read(file, Writers.bytes(content));
  }

  static OpenedTerrain read(ReadOptions options, Path... files) throws IOException {
    return TerrainFiles.read(List.of(files), options, Progress.NONE);
  }

  /** In whole metres, with voids as the writers mark them. */
  static int[][] heights(OpenedTerrain opened) {
    HeightGrid grid = opened.terrain().heights();
    return Writers.grid(
        grid.columns(),
        grid.rows(),
        (column, row) ->
            Float.isNaN(grid.at(column, row)) ? Writers.VOID : Math.round(grid.at(column, row)));
  }

  static MapPoint onMap(OpenedTerrain opened, double latitude, double longitude) {
    return opened.terrain().frame().orElseThrow().toMap(new Place(latitude, longitude));
  }

  static double heightAt(OpenedTerrain opened, double latitude, double longitude) {
    return opened.terrain().heightAt(onMap(opened, latitude, longitude));
  }

  /** How far a cell's centre is from where it should be. */
  static double metresOff(
      OpenedTerrain opened, int column, int row, double latitude, double longitude) {
    return opened
        .terrain()
        .placement()
        .toMap(column, row)
        .distanceTo(onMap(opened, latitude, longitude));
  }

  static List<ReadNotice.Kind> kinds(OpenedTerrain opened) {
    return opened.notices().stream().map(ReadNotice::kind).toList();
  }
}
