package org.overlook.lesson.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.format.yaml.LessonFile;
import org.overlook.lesson.marking.LessonMarker;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.model.LessonSite;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/** A teacher's folders, with lessons typed as YAML and marked by their real keys. */
record HomeworkFixture(Path folder) {
  private static final LessonSite PLAIN =
      LessonSite.of(
          new Terrain(
              "Plain",
              new HeightGrid(2, 2, new float[4]),
              Placement.even(2, 2, 50, 50),
              Optional.of(new LocalFrame(new Place(46, -122)))));

  static LessonPack pack(String yaml) throws IOException {
    LessonFile file = LessonFile.read(yaml.getBytes(UTF_8), path -> Optional.empty());
    return new LessonPack(file.whole("The lesson"), file.keys(), Map.of());
  }

  /** As a student's computer reads it. */
  static Lesson issued(String yaml) throws IOException {
    return PackFiles.read(PackFiles.zip(pack(yaml).withoutKeys())).lesson();
  }

  void handIn(HandIn work) throws IOException {
    work.save(Files.createDirectories(folder.resolve("hand-ins")).resolve(work.id()));
  }

  MarkedFolder mark(String yaml) throws IOException {
    LessonPack pack = pack(yaml);
    return MarkedFolder.of(
        folder.resolve("hand-ins"),
        pack,
        new LessonMarker(PLAIN).grader(pack),
        new ResultsFolder(folder.resolve("results")),
        () -> {});
  }
}
