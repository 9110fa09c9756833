package org.overlook.lesson.marking;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.regex.Pattern;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.model.LessonPack;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/** Terrains of 101 by 101 cells of 10 m, whose answers follow from their formulas. */
public final class FormulaLand {
  public static final LocalFrame FRAME = new LocalFrame(new Place(46, -122));

  /** 1,000 m high at 200 m east and 100 m north, and falling 1 in 2. */
  public static final Terrain CONE = land((x, y) -> 1000 - Math.hypot(x - 200, y - 100) / 2);

  /** Its stream runs south along the middle, and its sides drain straight to it. */
  public static final Terrain VALLEY = land((x, y) -> 500 + Math.abs(x) / 2 + y / 100);

  private static final Pattern OFFSET = Pattern.compile("<(-?\\d+) (-?\\d+)>");

  private FormulaLand() {}

  /** Takes the height at so many metres east and north of the middle. */
  public static Terrain land(DoubleBinaryOperator height) {
    float[] metres = new float[101 * 101];
    for (int i = 0; i < metres.length; i++) {
      metres[i] = (float) height.applyAsDouble(10 * (i % 101) - 500, 500 - 10 * (i / 101));
    }
    return new Terrain(
        "Made up",
        new HeightGrid(101, 101, metres),
        Placement.even(101, 101, 10, 10),
        Optional.of(FRAME));
  }

  /**
   * A lesson with a stop for each piece of YAML, in which {@code <200 100>} stands for the place
   * that many metres east and north of the middle.
   */
  public static LessonPack lesson(Path folder, String... stops) throws IOException {
    var yaml = new StringBuilder("format: 1\ntitle: Made up\nterrain: jacksboro-fault\nstops:\n");
    for (String stop : stops) {
      yaml.append("- title: A stop\n  view: 45.997, -122, 2000, 0, -60\n").append(stop.indent(2));
    }
    String placed =
        OFFSET
            .matcher(yaml)
            .replaceAll(
                it -> quoted(Double.parseDouble(it.group(1)), Double.parseDouble(it.group(2))));
    return PackFiles.read(Files.writeString(folder.resolve("lesson.yaml"), placed));
  }

  private static String quoted(double east, double north) {
    Place place = FRAME.toPlace(new MapPoint(east, north));
    return String.format(
        Locale.ROOT, "\"%.8f, %.8f\"", place.latitudeDegrees(), place.longitudeDegrees());
  }
}
