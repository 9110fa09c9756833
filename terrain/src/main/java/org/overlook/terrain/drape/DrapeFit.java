package org.overlook.terrain.drape;

import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.crs.Coordinates;
import org.overlook.terrain.format.crs.Epsg;
import org.overlook.terrain.format.crs.UnknownSystemException;
import org.overlook.terrain.format.crs.Wgs84Transform;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.Lattice;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.Terrain;

/**
 * How a picture lies on a terrain that it touches.
 *
 * @param share how much of the terrain it covers, from 0 to 1
 * @param assumption what had to be guessed, if the picture names no system
 */
record DrapeFit(Warp warp, double share, Optional<String> assumption) {
  private static final int WEB_MERCATOR = 3857;
  private static final int UTM_NORTH = 32_600;
  private static final int UTM_SOUTH = 32_700;
  private static final Pattern CODE = Pattern.compile("\\(EPSG:(\\d{4,6})\\)$");

  /**
   * Fits a picture to a terrain. {@code terrainSystem} names the system of the terrain's own file,
   * which is the first guess for a picture that names none.
   */
  static DrapeFit of(PictureFile picture, CellWindow pixels, Terrain terrain, String terrainSystem)
      throws IOException {
    Optional<Lattice> lattice = picture.lattice().filter(Lattice::isSound);
    if (lattice.isEmpty()) {
      throw new UnreadableFileException(
          "does not say where on the Earth it lies. Put its world file ("
              + picture.file().stem()
              + "."
              + picture.format().worldFile()
              + ") beside it, or place it with QGIS's Georeferencer.");
    }
    var trial = new Trial(lattice.get(), pixels, terrain, terrain.frame().orElseThrow());
    String lack = "names no coordinate system";
    try {
      Optional<CoordinateSystem> stated = picture.system();
      if (stated.isPresent()) {
        Optional<DrapeFit> fit = trial.in(stated.get());
        if (fit.isEmpty()) {
          throw trial.miss(stated.get());
        }
        return fit.get();
      }
    } catch (UnknownSystemException e) {
      lack = "names a coordinate system that Overlook does not know (" + e.getMessage() + ")";
    }
    return guess(trial, terrainSystem, picture.file().label(), lack);
  }

  /**
   * Tries the likely coordinate systems. Their numbers differ so widely that only the right one can
   * put the picture on the terrain.
   */
  private static DrapeFit guess(Trial trial, String terrainSystem, String name, String lack)
      throws UnreadableFileException {
    Place middle = trial.frame().origin();
    int zone = 1 + (int) ((middle.longitudeDegrees() + 180) / 6) % 60;
    Matcher own = CODE.matcher(terrainSystem);
    int[] codes = {
      own.find() ? Integer.parseInt(own.group(1)) : Epsg.WGS84,
      Epsg.WGS84,
      (middle.latitudeDegrees() < 0 ? UTM_SOUTH : UTM_NORTH) + zone,
      WEB_MERCATOR
    };
    for (int code : codes) {
      CoordinateSystem system = known(code);
      Optional<DrapeFit> fit = trial.in(system);
      if (fit.isPresent()) {
        String assumption = name + " " + lack + ", so " + system.name() + " was assumed.";
        return new DrapeFit(fit.get().warp(), fit.get().share(), Optional.of(assumption));
      }
    }
    throw new UnreadableFileException(
        lack
            + ", and misses this terrain in all the usual ones. If it does show this ground, put"
            + " its .prj file beside it.");
  }

  /** The error for a picture that misses the terrain. {@code place} is the picture's middle. */
  static UnreadableFileException miss(Place place, LocalFrame frame) {
    return new UnreadableFileException(
        String.format(
            Locale.ROOT,
            "misses this terrain: it shows the ground around %.4f, %.4f, which is %,.0f km away."
                + " Open the elevation of that place first, or choose another picture.",
            place.latitudeDegrees(),
            place.longitudeDegrees(),
            frame.toMap(place).distanceTo(new MapPoint(0, 0)) / 1000));
  }

  private static CoordinateSystem known(int code) {
    try {
      return CoordinateSystem.epsg(code);
    } catch (UnknownSystemException e) {
      throw new IllegalStateException("The projection library lacks a code that it gave", e);
    }
  }

  private record Trial(Lattice lattice, CellWindow pixels, Terrain terrain, LocalFrame frame) {
    /** The fit if the picture is in this system; empty if it would then miss the terrain. */
    Optional<DrapeFit> in(CoordinateSystem system) {
      try {
        Wgs84Transform wgs84Transform = system.around(centre());
        var warp = new Warp(terrain.heights(), cell -> pixelAt(cell, system, wgs84Transform));
        double share = warp.shareIn(pixels);
        GridPoint middle =
            terrain.placement().toGrid(frame.toMap(wgs84Transform.toPlace(centre())));
        boolean touches = share > 0 || terrain.heights().covers(middle.column(), middle.row());
        return touches && !warp.footprint(pixels).isEmpty()
            ? Optional.of(new DrapeFit(warp, share, Optional.empty()))
            : Optional.empty();
      } catch (UnreadableFileException | IllegalArgumentException beyondTheSystem) {
        return Optional.empty();
      }
    }

    UnreadableFileException miss(CoordinateSystem system) throws UnreadableFileException {
      return DrapeFit.miss(system.around(centre()).toPlace(centre()), frame);
    }

    private GridPoint pixelAt(
        GridPoint cell, CoordinateSystem system, Wgs84Transform wgs84Transform) {
      Coordinates point =
          wgs84Transform.toCoordinates(
              frame.toPlace(terrain.placement().toMap(cell.column(), cell.row())));
      return lattice.cellOf(system.near(centre(), point));
    }

    private Coordinates centre() {
      return lattice.at((pixels.columns() - 1) / 2.0, (pixels.rows() - 1) / 2.0);
    }
  }
}
