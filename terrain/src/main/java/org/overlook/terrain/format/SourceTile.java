package org.overlook.terrain.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.crs.Coordinates;
import org.overlook.terrain.format.crs.Epsg;
import org.overlook.terrain.format.crs.SystemText;
import org.overlook.terrain.format.crs.UnknownSystemException;
import org.overlook.terrain.format.crs.Wgs84Transform;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.Lattice;
import org.overlook.terrain.format.raster.Raster;
import org.overlook.terrain.format.raster.RowReader;
import org.overlook.terrain.format.raster.WrappedRows;
import org.overlook.terrain.geo.Body;
import org.overlook.terrain.geo.HeightUnit;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.GridPoint;

/**
 * One grid of a file, with its coordinate system, unit and voids decided, by guessing where the
 * file does not say. It gives rows of heights in metres.
 */
final class SourceTile {
  /** No grid in metres or feet has cells this small and coordinates that fit on a globe. */
  private static final double LARGEST_CELL_DEGREES = 0.1;

  private final ElevationFileFinder.Found found;
  private final Raster raster;
  private final Lattice lattice;
  private final Optional<CoordinateSystem> system;
  private final Optional<Wgs84Transform> wgs84Transform;

  private final HeightUnit unit;
  private final HeightRule rule;
  private final List<ReadNotice> notices = new ArrayList<>();

  SourceTile(ElevationFileFinder.Found found, ReadOptions options) throws IOException {
    this.found = found;
    this.raster = found.raster();
    this.lattice = raster.georeference().lattice().orElse(Lattice.northUp(0, 0, 1, 1));
    if (!lattice.isSound()) {
      throw UnreadableFileException.damaged("its cells have no size or no position");
    }
    if (!(Math.abs(raster.encoding().scale()) > 0)
        || !Double.isFinite(raster.encoding().scale() + raster.encoding().offset())) {
      throw UnreadableFileException.damaged("the scale or offset of its heights makes no sense");
    }
    this.system = chooseSystem(options.coordinateSystem());
    this.wgs84Transform =
        system.isPresent() ? Optional.of(system.get().around(centre())) : Optional.empty();
    this.unit =
        options
            .heightUnit()
            .or(raster.encoding()::unit)
            .or(() -> system.flatMap(it -> it.vertical().unit()))
            .orElseGet(this::assumeUnit);
    this.rule =
        new HeightRule(
            raster.encoding(),
            holdsDepths() ? -unit.metres() : unit.metres(),
            body(),
            options.voidValue());
    if (raster.encoding().bands() > 1) {
      notice(
          ReadNotice.Kind.LEFT_OUT,
          "The file has "
              + raster.encoding().bands()
              + " bands. The first was taken as elevation.");
    }
    if (raster.encoding().type().bytes() == 1) {
      notice(
          ReadNotice.Kind.GREY_PICTURE,
          "The file holds single bytes. They were taken as elevation, but it may be a grey picture.");
    }
  }

  private Optional<CoordinateSystem> chooseSystem(Optional<String> chosen) throws IOException {
    if (raster.georeference().lattice().isEmpty()) {
      notice(
          ReadNotice.Kind.COORDINATE_SYSTEM,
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
      return Optional.of(raster.georeference().overOwn(parse(chosen.get())));
    }
    if (stated.isPresent()) {
      if (!stated.get().hasPlaceableDatum()) {
        notice(
            ReadNotice.Kind.COORDINATE_SYSTEM,
            "The file's datum is not one that Overlook knows, so places may be a few hundred metres out.");
      }
      return stated;
    }
    if (canOnlyBeDegrees()) {
      notice(
          ReadNotice.Kind.COORDINATE_SYSTEM,
          lack + ". Its numbers can only be degrees, so WGS 84 was assumed.");
      return Optional.of(parse("EPSG:" + Epsg.WGS84));
    }
    notice(
        ReadNotice.Kind.COORDINATE_SYSTEM,
        lack + ", so it opens unplaced, with its cells taken to be in metres.");
    return Optional.empty();
  }

  private CoordinateSystem parse(String definition) throws UnreadableFileException {
    try {
      return SystemText.parse(definition);
    } catch (UnknownSystemException e) {
      throw new UnreadableFileException(
          "cannot be placed: \""
              + e.getMessage()
              + "\" is not a known coordinate system. Give an EPSG code, such as EPSG:26910.",
          e);
    }
  }

  private boolean canOnlyBeDegrees() {
    Coordinates first = lattice.at(0, 0);
    Coordinates last = lattice.at(raster.columns() - 1, raster.rows() - 1);
    // A laboratory scan has small cells too, but its coordinates start from zero.
    boolean fromZero =
        Math.abs(first.x()) <= lattice.cellX() && Math.abs(last.y()) <= lattice.cellY();
    return !fromZero
        && lattice.cellX() <= LARGEST_CELL_DEGREES
        && Stream.of(first, last).allMatch(at -> Math.abs(at.x()) <= 360 && Math.abs(at.y()) <= 90);
  }

  /**
   * Whether the coordinate system says that values are depths. If the format said so too, its
   * reader has already made the scale negative.
   */
  private boolean holdsDepths() {
    return system.filter(it -> it.vertical().depths()).isPresent() && raster.encoding().scale() > 0;
  }

  private HeightUnit assumeUnit() {
    if (!body().isEarth()
        && Math.abs(1000 * raster.encoding().offset() / body().radiusMetres() - 1) < 0.05) {
      return HeightUnit.KILOMETRES;
    }
    double groundMetres =
        system.map(CoordinateSystem::metresPerGroundUnit).filter(Double::isFinite).orElse(1.0);
    HeightUnit assumed =
        HeightUnit.ofLength(groundMetres)
            .filter(it -> it != HeightUnit.KILOMETRES)
            .orElse(HeightUnit.METRES);
    String unitName = raster.encoding().unitName();
    if (!unitName.isBlank() || groundMetres != 1) {
      notice(
          ReadNotice.Kind.HEIGHT_UNIT,
          (unitName.isBlank()
                  ? "The file does not give the unit of its heights."
                  : "The file gives its values in \""
                      + StringUtils.abbreviate(unitName, 30)
                      + "\", which is no unit of height that Overlook knows.")
              + " They were taken to be in "
              + assumed.label()
              + (assumed == HeightUnit.METRES ? "." : ", like its coordinates."));
    }
    return assumed;
  }

  private void notice(ReadNotice.Kind kind, String message) {
    notices.add(new ReadNotice(kind, message));
  }

  Coordinates centre() {
    return lattice.at((raster.columns() - 1) / 2.0, (raster.rows() - 1) / 2.0);
  }

  ElevationFileFinder.Found found() {
    return found;
  }

  InputFile file() {
    return found.file();
  }

  Body body() {
    return system.map(CoordinateSystem::body).orElse(Body.EARTH);
  }

  /** How many of its columns go once round the globe, if it has that many. */
  OptionalInt columnsPerTurn() {
    double columns =
        system
            .filter(CoordinateSystem::isGeographic)
            .map(it -> it.unitsPerTurn() / lattice.xPerColumn())
            .orElse(0.0);
    boolean wraps =
        columns > 1
            && Math.abs(columns - Math.rint(columns)) < 0.1
            && Math.rint(columns) <= raster.columns();
    return wraps ? OptionalInt.of((int) Math.rint(columns)) : OptionalInt.empty();
  }

  /** The ground distance of a step of so many columns and rows, at the middle of a window. */
  double cellMetres(CellWindow window, int across, int down) {
    if (system.isEmpty()) {
      return across * lattice.cellX() + down * lattice.cellY();
    }
    double column = (window.left() + window.right() - 1) / 2.0;
    double row = (window.top() + window.bottom() - 1) / 2.0;
    var frame = new LocalFrame(placeOf(column - across / 2.0, row - down / 2.0), body());
    return frame
        .toMap(placeOf(column + across / 2.0, row + down / 2.0))
        .distanceTo(new MapPoint(0, 0));
  }

  Raster raster() {
    return raster;
  }

  CellWindow whole() {
    return CellWindow.whole(raster.columns(), raster.rows());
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

  /** The notices about this tile. The list is complete only once the rows have been read. */
  List<ReadNotice> notices() {
    return Stream.concat(notices.stream(), rule.notices()).toList();
  }

  /**
   * The place of a position, which may be off the tile. Call it only on a tile that has a
   * coordinate system.
   */
  Place placeOf(double column, double row) {
    return wgs84Transform.orElseThrow().toPlace(lattice.at(column, row));
  }

  GridPoint cellOf(Place place) {
    return cellOf(wgs84Transform.orElseThrow().toCoordinates(place));
  }

  GridPoint cellOf(Coordinates point) {
    return lattice.cellOf(system.map(it -> it.near(centre(), point)).orElse(point));
  }

  RowReader metres(CellWindow window) throws TerrainFileException {
    RowReader raw =
        FileErrors.on(
            found.label(),
            () ->
                window.left() < 0 || window.right() > raster.columns()
                    ? new WrappedRows(raster.values(), window, columnsPerTurn().orElseThrow())
                    : raster.values().open(window));
    return new RowReader() {
      @Override
      public void read(int row, float[] into) throws TerrainFileException {
        try {
          raw.read(row, into);
        } catch (IOException e) {
          throw FileErrors.of(found.label(), e);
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
