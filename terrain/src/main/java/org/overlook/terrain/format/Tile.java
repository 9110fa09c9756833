package org.overlook.terrain.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.crs.Coordinates;
import org.overlook.terrain.format.crs.Epsg;
import org.overlook.terrain.format.crs.Locator;
import org.overlook.terrain.format.crs.SystemText;
import org.overlook.terrain.format.crs.UnknownSystemException;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.Refusal;
import org.overlook.terrain.format.raster.Lattice;
import org.overlook.terrain.format.raster.Raster;
import org.overlook.terrain.format.raster.Rows;
import org.overlook.terrain.format.raster.Window;
import org.overlook.terrain.geo.HeightUnit;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.GridPoint;

/** One file, with whatever it leaves unsaid settled: it gives rows of metres, and has a place. */
final class Tile {
  /** No grid in metres or feet has cells this small and coordinates that fit on a globe. */
  private static final double LARGEST_CELL_DEGREES = 0.1;

  private final InputFile file;
  private final Raster raster;
  private final Lattice lattice;
  private final Optional<CoordinateSystem> system;
  private final Optional<Locator> locator;

  private final HeightUnit unit;
  private final HeightRule rule;
  private final List<Notice> notices = new ArrayList<>();

  Tile(Selection.Found found, ReadOptions options) throws IOException {
    this.file = found.file();
    this.raster = found.raster();
    this.lattice = raster.georeference().lattice().orElse(Lattice.northUp(0, 0, 1, 1));
    if (!lattice.isSound()) {
      throw Refusal.damaged("its cells have no size or no position");
    }
    if (!(Math.abs(raster.encoding().scale()) > 0)
        || !Double.isFinite(raster.encoding().scale() + raster.encoding().offset())) {
      throw Refusal.damaged("the scale or offset of its heights makes no sense");
    }
    this.system = settleSystem(options.coordinateSystem());
    this.locator =
        system.isPresent() ? Optional.of(system.get().around(centre())) : Optional.empty();
    this.unit =
        options
            .heightUnit()
            .or(raster.encoding()::unit)
            .or(() -> system.flatMap(CoordinateSystem::heightUnit))
            .orElseGet(this::assumeUnit);
    this.rule = new HeightRule(raster.encoding(), unit, options.voidValue());
    if (raster.encoding().bands() > 1) {
      notice(
          Notice.Kind.LEFT_OUT,
          "The file has "
              + raster.encoding().bands()
              + " bands. The first was taken as elevation.");
    }
    if (raster.encoding().type().bytes() == 1) {
      notice(
          Notice.Kind.GREY_PICTURE,
          "The file holds single bytes. They were taken as elevation, but it may be a grey picture.");
    }
  }

  private Optional<CoordinateSystem> settleSystem(Optional<String> chosen) throws IOException {
    if (raster.georeference().lattice().isEmpty()) {
      notice(
          Notice.Kind.COORDINATE_SYSTEM,
          "The file gives no position or cell size, so it opens unplaced, with cells of 1 metre.");
      return Optional.empty();
    }

    String lack = "The file has no coordinate system";
    Optional<CoordinateSystem> stated = Optional.empty();
    try {
      stated = raster.georeference().system().get();
    } catch (UnknownSystemException e) {
      lack = "The file's coordinate system (" + e.getMessage() + ") is not one that Overlook knows";
    }
    if (chosen.isPresent()) {
      CoordinateSystem own = parse(chosen.get());
      Optional<HeightUnit> statedUnit = stated.flatMap(CoordinateSystem::heightUnit);
      return Optional.of(own.heightUnit().isPresent() ? own : own.withHeightUnit(statedUnit));
    }
    if (stated.isPresent()) {
      if (!stated.get().hasPlaceableDatum()) {
        notice(
            Notice.Kind.COORDINATE_SYSTEM,
            "The file's datum is not one that Overlook knows, so places may be a few hundred metres out.");
      }
      return stated;
    }
    if (canOnlyBeDegrees()) {
      notice(
          Notice.Kind.COORDINATE_SYSTEM,
          lack + ". Its numbers can only be degrees, so WGS 84 was assumed.");
      return Optional.of(parse("EPSG:" + Epsg.WGS84));
    }
    notice(
        Notice.Kind.COORDINATE_SYSTEM,
        lack + ", so it opens unplaced, with its cells taken to be in metres.");
    return Optional.empty();
  }

  private CoordinateSystem parse(String definition) throws Refusal {
    try {
      return SystemText.parse(definition);
    } catch (UnknownSystemException e) {
      throw new Refusal(
          "cannot be placed: \""
              + e.getMessage()
              + "\" is not a known coordinate system. Give an EPSG code, such as EPSG:26910.",
          e);
    }
  }

  private boolean canOnlyBeDegrees() {
    Coordinates first = lattice.at(0, 0);
    Coordinates last = lattice.at(raster.columns() - 1, raster.rows() - 1);
    // A laboratory's scan has small cells too, but starts from zero.
    boolean fromZero =
        Math.abs(first.x()) <= lattice.cellX() && Math.abs(last.y()) <= lattice.cellY();
    return !fromZero
        && lattice.cellX() <= LARGEST_CELL_DEGREES
        && Stream.of(first, last).allMatch(at -> Math.abs(at.x()) <= 360 && Math.abs(at.y()) <= 90);
  }

  private HeightUnit assumeUnit() {
    HeightUnit ground = system.flatMap(CoordinateSystem::groundUnit).orElse(HeightUnit.METRES);
    if (ground != HeightUnit.METRES) {
      notice(
          Notice.Kind.HEIGHT_UNIT,
          "The file does not give the unit of its heights. They were taken to be in "
              + ground.label()
              + ", like its coordinates.");
    }
    return ground;
  }

  private void notice(Notice.Kind kind, String message) {
    notices.add(new Notice(kind, message));
  }

  private Coordinates centre() {
    return lattice.at((raster.columns() - 1) / 2.0, (raster.rows() - 1) / 2.0);
  }

  InputFile file() {
    return file;
  }

  Raster raster() {
    return raster;
  }

  Window whole() {
    return Window.whole(raster.columns(), raster.rows());
  }

  Lattice lattice() {
    return lattice;
  }

  Optional<CoordinateSystem> system() {
    return system;
  }

  HeightUnit unit() {
    return unit;
  }

  OptionalDouble voidValue() {
    return rule.voidValue();
  }

  /** Complete once the rows have been read. */
  List<Notice> notices() {
    return Stream.concat(notices.stream(), rule.notice().stream()).toList();
  }

  /** Only for a tile that has a system. The position may be off the tile. */
  Place placeOf(double column, double row) {
    return locator.orElseThrow().toPlace(lattice.at(column, row));
  }

  GridPoint cellOf(Place place) {
    return cellOf(locator.orElseThrow().toCoordinates(place));
  }

  GridPoint cellOf(Coordinates point) {
    return lattice.cellOf(system.map(it -> it.near(centre(), point)).orElse(point));
  }

  Rows metres(Window window) throws TerrainFileException {
    Rows raw = Blame.on(file.label(), () -> raster.values().open(window));
    return new Rows() {
      @Override
      public void read(int row, float[] into) throws TerrainFileException {
        try {
          raw.read(row, into);
        } catch (IOException e) {
          throw Blame.of(file.label(), e);
        }
        rule.apply(into, window.columns());
      }

      @Override
      public void close() throws IOException {
        raw.close();
      }
    };
  }
}
