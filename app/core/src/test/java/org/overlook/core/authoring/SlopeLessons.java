package org.overlook.core.authoring;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.overlook.core.tour.OpenLesson;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.model.Stop;
import org.overlook.lesson.model.Viewpoint;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/** A made-up terrain for these tests: a plane 2 km square that rises 1 in 10 to the east. */
final class SlopeLessons {
  static final Place MIDDLE = new Place(46, -122);
  static final Viewpoint ABOVE = new Viewpoint(MIDDLE, 3000, 0, -90);
  static final OpenLesson BLANK = NewLesson.blank(Landscape.of(plane(0)));

  private SlopeLessons() {}

  /** It is at 200 m in the middle, less what it is lowered by. */
  static Terrain plane(float loweredMetres) {
    float[] heights = new float[21 * 21];
    for (int i = 0; i < heights.length; i++) {
      heights[i] = 100 + 10 * (i % 21) - loweredMetres;
    }
    return new Terrain(
        "Plane",
        new HeightGrid(21, 21, heights),
        Placement.even(21, 21, 100, 100),
        Optional.of(new LocalFrame(MIDDLE)));
  }

  static Place at(double east, double north) {
    return BLANK.site().frame().toPlace(new MapPoint(east, north));
  }

  static LessonPack withStops(String... titles) {
    return BLANK
        .pack()
        .withLesson(
            BLANK.lesson().withStops(Stream.of(titles).map(it -> Stop.at(it, ABOVE)).toList()));
  }

  static List<String> titles(LessonPack pack) {
    return pack.lesson().stops().stream().map(Stop::title).toList();
  }
}
