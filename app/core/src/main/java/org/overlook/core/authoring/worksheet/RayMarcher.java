package org.overlook.core.authoring.worksheet;

import java.util.Optional;
import org.overlook.lesson.model.Viewpoint;
import org.overlook.lesson.worksheet.StopPicture;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.GridPoint;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.mesh.TerrainBlock;

/**
 * A camera over a grid, which finds the ground behind each pixel by marching along its ray. Its
 * space is the grid's own: metres along the columns and up the rows, and exaggerated heights.
 */
final class RayMarcher {
  private static final double FIELD_DEGREES = 38;

  /** The marching steps are sized so that they miss no ground whose gradient is under this. */
  private static final double USUAL_STEEPEST = 1.2;

  private static final double LEAST_STEP_OF_RANGE = 0.003;

  private final Terrain terrain;
  private final HeightGrid grid;
  private final double cellX;
  private final double cellY;
  private final double stretch;
  private final double base;
  private final int width;
  private final int height;
  private final double focalPixels;
  private final Vector3 eye;
  private final Vector3 ahead;
  private final Vector3 right;
  private final Vector3 up;

  /** Where a ray ends: on the ground, or on the side of the block that it is cut from. */
  record Hit(double column, double row, double range, boolean isSide) {}

  RayMarcher(TerrainBlock block, Viewpoint view, double exaggeration, int width, int height) {
    this.terrain = block.terrain();
    this.grid = terrain.heights();
    this.cellX = terrain.placement().cellXMetres();
    this.cellY = terrain.placement().cellYMetres();
    this.stretch = exaggeration;
    this.base = block.baseMetres() * exaggeration;
    this.width = width;
    this.height = height;
    this.focalPixels = height / 2.0 / Math.tan(Math.toRadians(FIELD_DEGREES / 2));
    MapPoint point = terrain.frame().orElseThrow().toMap(view.place());
    double ground = terrain.heightAt(point);
    this.eye =
        inSpace(point, view.altitudeMetres() < ground + 2 ? ground + 2 : view.altitudeMetres());
    Vector3 step =
        Vector3.towards(view.headingDegrees() - terrain.convergenceDegrees(point), 0).times(cellX);
    Vector3 along =
        inSpace(new MapPoint(point.east() + step.east(), point.north() + step.north()), 0)
            .minus(eye);
    double heading = Math.toDegrees(Math.atan2(along.east(), along.north()));
    this.ahead = Vector3.towards(heading, view.pitchDegrees());
    this.right = Vector3.towards(heading + 90, 0);
    this.up = right.cross(ahead);
  }

  Optional<Hit> behind(double x, double y) {
    return cast(
        ahead
            .times(focalPixels)
            .plus(right.times(x - width / 2.0))
            .plus(up.times(height / 2.0 - y))
            .unit());
  }

  /** Where a point on the ground is in the picture, if it is in front and has a height. */
  Optional<StopPicture.Spot> spotOf(MapPoint point) {
    Vector3 to = inSpace(point, terrain.heightAt(point)).minus(eye);
    double scale = focalPixels / to.dot(ahead);
    var spot =
        new StopPicture.Spot(
            0.5 + scale * to.dot(right) / width, 0.5 - scale * to.dot(up) / height);
    return Optional.of(spot)
        .filter(
            it ->
                scale > 0 && Math.abs(it.across() - 0.5) < 0.5 && Math.abs(it.down() - 0.5) < 0.5);
  }

  /**
   * Whether a point on the ground is in sight. Ground close to the point does not count as hiding
   * it.
   */
  boolean sees(MapPoint point) {
    Vector3 to = inSpace(point, terrain.heightAt(point)).minus(eye);
    return cast(to.unit()).filter(hit -> hit.range() < 0.95 * to.length() - cellX).isEmpty();
  }

  private Vector3 inSpace(MapPoint point, double metres) {
    GridPoint at = terrain.placement().toGrid(point);
    return new Vector3(at.column() * cellX, -at.row() * cellY, metres * stretch);
  }

  private Optional<Hit> cast(Vector3 ray) {
    double[] span = {0, Double.MAX_VALUE};
    clip(span, eye.east(), ray.east(), 0, (grid.columns() - 1) * cellX);
    clip(span, eye.north(), ray.north(), -(grid.rows() - 1) * cellY, 0);
    clip(span, eye.up(), ray.up(), base, grid.summary().maxMetres() * stretch + 1);
    double closing =
        Math.max(0, -ray.up())
            + USUAL_STEEPEST * stretch * Math.sqrt(1 - Math.min(1, ray.up() * ray.up()));
    double before = Double.NaN;
    double gapBefore = Double.NaN;
    for (double range = span[0]; range <= span[1]; ) {
      double gap =
          eye.up()
              + range * ray.up()
              - stretch * grid.interpolate(column(ray, range), row(ray, range));
      if (gap <= 0) {
        boolean side = Double.isNaN(gapBefore);
        double met = side ? range : before + (range - before) * gapBefore / (gapBefore - gap);
        return Optional.of(new Hit(column(ray, met), row(ray, met), met, side));
      }
      before = range;
      gapBefore = gap;
      double least = LEAST_STEP_OF_RANGE * range + cellX / 8;
      double next = range + (Double.isNaN(gap) ? least : Math.max(least, gap / (closing + 1e-6)));
      range = range < span[1] ? Math.min(next, span[1]) : Double.POSITIVE_INFINITY;
    }
    return Optional.empty();
  }

  private double column(Vector3 ray, double range) {
    return (eye.east() + range * ray.east()) / cellX;
  }

  private double row(Vector3 ray, double range) {
    return -(eye.north() + range * ray.north()) / cellY;
  }

  /** Narrows a span of ranges to those between two planes. */
  private static void clip(double[] span, double from, double rate, double low, double high) {
    double one = (low - from) / rate;
    double other = (high - from) / rate;
    span[0] = Math.max(span[0], Math.min(one, other));
    span[1] = Math.min(span[1], Math.max(one, other));
  }
}
