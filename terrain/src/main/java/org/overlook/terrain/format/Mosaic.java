package org.overlook.terrain.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.overlook.terrain.format.input.InputLimits;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.RowReader;
import org.overlook.terrain.geo.Body;

/**
 * One or more tiles as a single grid, on the lattice of the finest. Where they overlap, the first
 * that has a height gives it.
 */
final class Mosaic {
  /** Tiles that fill less than this share of the box around them are not neighbours. */
  private static final double LEAST_FILL = 0.1;

  private static final double SAME_GROUND = 0.9;

  private final SourceTile reference;
  private final List<MosaicPiece> pieces = new ArrayList<>();
  private final CellWindow whole;

  Mosaic(List<SourceTile> tiles, Collection<ReadNotice> notices) throws IOException {
    for (SourceTile tile : tiles) {
      if (tile.system().isEmpty() && tiles.stream().anyMatch(other -> other.system().isPresent())) {
        throw new TerrainFileException(
            tile.file().label()
                + " has no coordinate system, so it cannot be joined to the other files. Open it"
                + " alone, or choose one system for all.");
      }
    }
    if (tiles.stream().map(SourceTile::body).map(Body::name).distinct().count() > 1) {
      throw new UnreadableFileException(
          "cannot be joined: the files are of different worlds. Open them one at a time.");
    }
    this.reference = finest(tiles);
    pieces.add(new MosaicPiece(reference, reference, reference.whole(), true));
    for (SourceTile tile : tiles) {
      if (!tile.equals(reference)) {
        add(MosaicPiece.of(tile, reference), notices);
      }
    }
    this.whole = pieces.stream().map(MosaicPiece::box).reduce(CellWindow::union).orElseThrow();
    if (pieces.stream().mapToDouble(piece -> (double) piece.box().cells()).sum()
        < LEAST_FILL * whole.cells()) {
      throw new UnreadableFileException(
          "cannot be joined: the files are not neighbours. Open them one at a time.");
    }
    InputLimits.checkSides(whole.columns(), whole.rows());
  }

  /**
   * Groups the tiles that cover the same ground. A tile with no coordinate system is compared only
   * with others that have none.
   */
  static List<List<SourceTile>> bySameGround(List<SourceTile> tiles) {
    List<List<SourceTile>> groups = new ArrayList<>();
    for (List<SourceTile> alike :
        tiles.stream().collect(Collectors.partitioningBy(it -> it.system().isPresent())).values()) {
      Map<CellWindow, List<SourceTile>> byBox = new LinkedHashMap<>();
      for (SourceTile tile : alike) {
        CellWindow box =
            tile.equals(alike.get(0)) ? tile.whole() : MosaicPiece.of(tile, alike.get(0)).box();
        CellWindow same =
            byBox.keySet().stream().filter(it -> isSameGround(it, box)).findFirst().orElse(box);
        byBox.computeIfAbsent(same, key -> new ArrayList<>()).add(tile);
      }
      groups.addAll(byBox.values());
    }
    return groups;
  }

  private static boolean isSameGround(CellWindow one, CellWindow other) {
    CellWindow shared = one.intersection(other);
    return !shared.isEmpty() && shared.cells() > SAME_GROUND * one.union(other).cells();
  }

  private static SourceTile finest(List<SourceTile> tiles) {
    SourceTile finest = tiles.get(0);
    for (SourceTile tile : tiles.subList(1, tiles.size())) {
      // The margin stops a tile from counting as finer only because of rounding, or because it is
      // rotated against another.
      if (cellArea(tile) < 0.8 * cellArea(finest)) {
        finest = tile;
      }
    }
    return finest;
  }

  private static double cellArea(SourceTile tile) {
    return tile.cellMetres(tile.whole(), 1, 0) * tile.cellMetres(tile.whole(), 0, 1);
  }

  private void add(MosaicPiece piece, Collection<ReadNotice> notices) {
    for (MosaicPiece earlier : pieces) {
      if (isSameGround(earlier.box(), piece.box())) {
        notices.add(
            new ReadNotice(
                ReadNotice.Kind.LEFT_OUT,
                piece.tile().file().label()
                    + " was left out, as it covers the same ground as "
                    + earlier.tile().file().label()
                    + "."));
        return;
      }
    }
    pieces.add(piece);
  }

  SourceTile reference() {
    return reference;
  }

  List<SourceTile> tiles() {
    return pieces.stream().map(MosaicPiece::tile).toList();
  }

  /** How many columns go once round the globe, if this is one grid that does. */
  OptionalInt columnsPerTurn() {
    return pieces.size() == 1 ? reference.columnsPerTurn() : OptionalInt.empty();
  }

  /**
   * All the mosaic's cells, in the reference tile's columns and rows, so the window may start below
   * zero.
   */
  CellWindow whole() {
    return whole;
  }

  RowReader open(CellWindow window, Runnable checkCancelled) throws IOException {
    return pieces.size() == 1 ? reference.metres(window) : new Joined(window, checkCancelled);
  }

  /**
   * Reads rows across several tiles, and keeps open only the tiles that the current row crosses.
   */
  private final class Joined implements RowReader {
    private final CellWindow window;
    private final Runnable checkCancelled;
    private final Map<MosaicPiece, RowReader> open = new HashMap<>();
    private final float[] scratch;

    Joined(CellWindow window, Runnable checkCancelled) {
      this.window = window;
      this.checkCancelled = checkCancelled;
      this.scratch = new float[window.columns()];
    }

    @Override
    public void read(int row, float[] into) throws IOException {
      Arrays.fill(into, 0, window.columns(), Float.NaN);
      for (MosaicPiece piece : pieces) {
        CellWindow part = piece.box().intersection(window);
        if (part.isEmpty() || row < part.top() || row >= part.bottom()) {
          continue;
        }
        RowReader rowReader = open.get(piece);
        if (rowReader == null) {
          rowReader = piece.open(part, checkCancelled);
          open.put(piece, rowReader);
        }
        rowReader.read(row, scratch);
        int at = part.left() - window.left();
        for (int i = 0; i < part.columns(); i++) {
          into[at + i] = Float.isNaN(into[at + i]) ? scratch[i] : into[at + i];
        }
        if (row == part.bottom() - 1) {
          open.remove(piece);
          rowReader.close();
        }
      }
    }

    @Override
    public void close() throws IOException {
      for (RowReader rowReader : open.values()) {
        rowReader.close();
      }
    }
  }
}
