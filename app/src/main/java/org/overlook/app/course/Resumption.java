package org.overlook.app.course;

import java.io.IOException;
import java.util.Optional;
import org.overlook.app.classroom.Doorway;
import org.overlook.app.classroom.Instructor;
import org.overlook.app.field.Comparison;
import org.overlook.app.field.Extras;
import org.overlook.app.field.ExtrasPack;
import org.overlook.app.home.Home;
import org.overlook.app.landscape.Landscape;
import org.overlook.app.recovery.SavedClass;
import org.overlook.lesson.format.Packs;
import org.overlook.lesson.format.Sites;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Site;
import org.overlook.network.discovery.Discovery;
import org.overlook.terrain.grid.Terrain;

/**
 * An interrupted class that is open again, with all that was over its terrain and its lesson, if it
 * had one.
 */
public record Resumption(
    Instructor instructor, Landscape landscape, Extras extras, Optional<Taught> lesson) {
  /** A lesson, its results so far, and the stop that the class had reached. */
  public record Taught(Course course, Teaching teaching, int stop) {}

  /** Takes seconds. If it fails, the class stays on disk as it was. */
  public static Resumption of(SavedClass saved, Home home, Doorway asked) throws IOException {
    Instructor instructor = Instructor.resume(saved, asked);
    try {
      Extras shared =
          ExtrasPack.unpack(instructor.handouts(ExtrasPack.PREFIX), instructor.terrain());
      Optional<Taught> lesson = lesson(instructor, shared, home);
      instructor.announce(saved.title(), new Discovery(System.getenv()));
      instructor.admit();
      Landscape landscape =
          lesson
              .map(it -> it.course().landscape())
              .orElseGet(() -> Landscape.of(instructor.terrain()));
      // The class had a reduced copy of the lesson's own drape.
      Extras own = lesson.map(it -> it.course().extras()).orElse(shared);
      Extras extras =
          instructor.handouts(ExtrasPack.PREFIX).isEmpty()
              ? own
              : shared.withDrape(shared.drape().flatMap(copy -> own.drape()).or(shared::drape));
      return new Resumption(instructor, landscape, extras, lesson);
    } catch (IOException | RuntimeException e) {
      instructor.suspend();
      throw e;
    }
  }

  private static Optional<Taught> lesson(Instructor instructor, Extras shared, Home home)
      throws IOException {
    Optional<byte[]> zip = instructor.logbook().bytes(Teaching.LESSON_NOTE);
    if (zip.isEmpty()) {
      return Optional.empty();
    }
    Course course = course(Packs.read(zip.get()), instructor.terrain(), shared, home);
    int stop = instructor.logbook().text(Teaching.STOP_NOTE).map(Integer::parseInt).orElse(0);
    return Optional.of(
        new Taught(course, Teaching.begin(instructor, course, home.results()), stop));
  }

  /** If the lesson's own terrain is no longer at hand, the class's copy serves. */
  private static Course course(Pack pack, Terrain terrain, Extras shared, Home home) {
    try {
      return Course.open(pack, Sites.of(System.getenv(), home.cache()), share -> {});
    } catch (IOException gone) {
      Site site =
          new Site(
              terrain,
              shared.comparison().map(Comparison::fromOwn),
              shared.comparison().filter(Comparison::otherIsEarlier).isPresent());
      return new Course(pack, site, Landscape.of(terrain), shared);
    }
  }
}
