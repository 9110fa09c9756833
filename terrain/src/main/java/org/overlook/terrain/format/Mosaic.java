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
import org.overlook.terrain.format.input.Limits;
import org.overlook.terrain.format.input.Refusal;
import org.overlook.terrain.format.raster.Rows;
import org.overlook.terrain.format.raster.Window;
import org.overlook.terrain.geo.Body;

/**
 * One or more tiles as a single grid, on the lattice of the finest. Where they overlap, the first
 * that has a height gives it.
 */
final class Mosaic {
  /** Tiles that fill less than this share of the box around them are not neighbours. */
  private static final double LEAST_FILL = 0.1;

  private static final double SAME_GROUND = 0.9;

  private final Tile reference;
  private final List<Piece> pieces = new ArrayList<>();
  private final Window whole;

  Mosaic(List<Tile> tiles, Collection<Notice> notices) throws IOException {
    for (Tile tile : tiles) {
      if (tile.system().isEmpty() && tiles.stream().anyMatch(other -> other.system().isPresent())) {
        throw new TerrainFileException(
            tile.file().label()
                + " has no coordinate system, so it cannot be joined to the other files. Open it"
                + " alone, or choose one system for all.");
      }
    }
    if (tiles.stream().map(Tile::body).map(Body::name).distinct().count() > 1) {
      throw new Refusal(
          "cannot be joined: the files are of different worlds. Open them one at a time.");
    }
    this.reference = finest(tiles);
    pieces.add(new Piece(reference, reference, reference.whole(), true));
    for (Tile tile : tiles) {
      if (!tile.equals(reference)) {
        add(Piece.of(tile, reference), notices);
      }
    }
    this.whole = pieces.stream().map(Piece::box).reduce(Window::union).orElseThrow();
    if (pieces.stream().mapToDouble(piece -> (double) piece.box().cells()).sum()
        < LEAST_FILL * whole.cells()) {
      throw new Refusal("cannot be joined: the files are not neighbours. Open them one at a time.");
    }
    Limits.checkSides(whole.columns(), whole.rows());
  }

  /**
   * Tiles in groups that cover the same ground. One with no system is compared only with its like.
   */
  static List<List<Tile>> bySameGround(List<Tile> tiles) {
    List<List<Tile>> groups = new ArrayList<>();
    for (List<Tile> alike :
        tiles.stream().collect(Collectors.partitioningBy(it -> it.system().isPresent())).values()) {
      Map<Window, List<Tile>> byBox = new LinkedHashMap<>();
      for (Tile tile : alike) {
        Window box = tile.equals(alike.get(0)) ? tile.whole() : Piece.of(tile, alike.get(0)).box();
        Window same =
            byBox.keySet().stream().filter(it -> isSameGround(it, box)).findFirst().orElse(box);
        byBox.computeIfAbsent(same, key -> new ArrayList<>()).add(tile);
      }
      groups.addAll(byBox.values());
    }
    return groups;
  }

  private static boolean isSameGround(Window one, Window other) {
    Window shared = one.intersection(other);
    return !shared.isEmpty() && shared.cells() > SAME_GROUND * one.union(other).cells();
  }

  private static Tile finest(List<Tile> tiles) {
    Tile finest = tiles.get(0);
    for (Tile tile : tiles.subList(1, tiles.size())) {
      // The margin keeps rounding, and a grid's turn against another, from counting as finer.
      if (cellArea(tile) < 0.8 * cellArea(finest)) {
        finest = tile;
      }
    }
    return finest;
  }

  private static double cellArea(Tile tile) {
    return tile.cellMetres(tile.whole(), 1, 0) * tile.cellMetres(tile.whole(), 0, 1);
  }

  private void add(Piece piece, Collection<Notice> notices) {
    for (Piece earlier : pieces) {
      if (isSameGround(earlier.box(), piece.box())) {
        notices.add(
            new Notice(
                Notice.Kind.LEFT_OUT,
                piece.tile().file().label()
                    + " was left out, as it covers the same ground as "
                    + earlier.tile().file().label()
                    + "."));
        return;
      }
    }
    pieces.add(piece);
  }

  Tile reference() {
    return reference;
  }

  List<Tile> tiles() {
    return pieces.stream().map(Piece::tile).toList();
  }

  /** How many columns go once round the globe, if this is one grid that does. */
  OptionalInt columnsPerTurn() {
    return pieces.size() == 1 ? reference.columnsPerTurn() : OptionalInt.empty();
  }

  /** In the reference's columns and rows, so it may start below zero. */
  Window whole() {
    return whole;
  }

  Rows open(Window window, Runnable checkCancelled) throws IOException {
    return pieces.size() == 1 ? reference.metres(window) : new Joined(window, checkCancelled);
  }

  /** Keeps open only the tiles that the present row crosses. */
  private final class Joined implements Rows {
    private final Window window;
    private final Runnable checkCancelled;
    private final Map<Piece, Rows> open = new HashMap<>();
    private final float[] scratch;

    Joined(Window window, Runnable checkCancelled) {
      this.window = window;
      this.checkCancelled = checkCancelled;
      this.scratch = new float[window.columns()];
    }

    @Override
    public void read(int row, float[] into) throws IOException {
      Arrays.fill(into, 0, window.columns(), Float.NaN);
      for (Piece piece : pieces) {
        Window part = piece.box().intersection(window);
        if (part.isEmpty() || row < part.top() || row >= part.bottom()) {
          continue;
        }
        Rows rows = open.get(piece);
        if (rows == null) {
          rows = piece.open(part, checkCancelled);
          open.put(piece, rows);
        }
        rows.read(row, scratch);
        int at = part.left() - window.left();
        for (int i = 0; i < part.columns(); i++) {
          into[at + i] = Float.isNaN(into[at + i]) ? scratch[i] : into[at + i];
        }
        if (row == part.bottom() - 1) {
          open.remove(piece);
          rows.close();
        }
      }
    }

    @Override
    public void close() throws IOException {
      for (Rows rows : open.values()) {
        rows.close();
      }
    }
  }
}
