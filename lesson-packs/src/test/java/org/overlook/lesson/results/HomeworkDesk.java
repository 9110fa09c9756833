package org.overlook.lesson.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.overlook.lesson.format.Packs;
import org.overlook.lesson.format.yaml.LessonFile;
import org.overlook.lesson.marking.Examiner;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Site;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/** A teacher's folders, with lessons typed as YAML and marked by their real keys. */
record HomeworkDesk(Path folder) {
  private static final Site PLAIN =
      Site.of(
          new Terrain(
              "Plain",
              new HeightGrid(2, 2, new float[4]),
              Placement.even(2, 2, 50, 50),
              Optional.of(new LocalFrame(new Place(46, -122)))));

  static Pack pack(String yaml) throws IOException {
    LessonFile file = LessonFile.read(yaml.getBytes(UTF_8), path -> Optional.empty());
    return new Pack(file.whole("The lesson"), file.keys(), Map.of());
  }

  /** As a student's computer reads it. */
  static Lesson issued(String yaml) throws IOException {
    return Packs.read(Packs.zip(pack(yaml).withoutKeys())).lesson();
  }

  void handIn(HandIn work) throws IOException {
    work.save(Files.createDirectories(folder.resolve("hand-ins")).resolve(work.id()));
  }

  MarkedFolder mark(String yaml) throws IOException {
    Pack pack = pack(yaml);
    return MarkedFolder.of(
        folder.resolve("hand-ins"),
        pack,
        new Examiner(PLAIN).grader(pack),
        new Archive(folder.resolve("results")),
        () -> {});
  }
}
