package org.overlook.core.session;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.overlook.core.classroom.Doorway;
import org.overlook.core.classroom.Instructor;
import org.overlook.core.classroom.StandingRules;
import org.overlook.core.classroom.recovery.SavedClass;
import org.overlook.core.field.Comparison;
import org.overlook.core.field.Extras;
import org.overlook.core.field.ExtrasPack;
import org.overlook.core.storage.Environment;
import org.overlook.core.tour.Course;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.lesson.format.Packs;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Site;
import org.overlook.network.transport.NetworkLoop;
import org.overlook.terrain.grid.Terrain;

/** Starts a class, or resumes one that was interrupted, for any front end. Both take seconds. */
public record ClassOpener(Environment environment) {
  /**
   * Opens a new class, lists it among those nearby, and saves it so that it outlives a crash.
   *
   * @param fanOut the most students that any one computer sends to, or else no limit
   * @param notes what the caller wants to find in the saved class's logbook, by name
   */
  public Instructor start(
      Terrain terrain,
      String title,
      Doorway doorway,
      OptionalInt fanOut,
      StandingRules rules,
      Map<String, String> notes)
      throws IOException {
    Instructor instructor = Instructor.open(terrain, doorway, fanOut, new NetworkLoop());
    try {
      instructor.adopt(rules);
      instructor.announce(title, environment.discovery());
      notes.forEach(instructor.logbook()::note);
      instructor.logbook().keepIn(environment.home());
      return instructor;
    } catch (IOException | RuntimeException e) {
      instructor.close();
      throw e;
    }
  }

  /** If it fails, the class stays on disk as it was. */
  public ResumedClass resume(SavedClass saved, Doorway asked) throws IOException {
    Instructor instructor = Instructor.resume(saved, asked);
    try {
      Extras shared =
          ExtrasPack.unpack(instructor.handouts(ExtrasPack.PREFIX), instructor.terrain());
      Optional<Teaching> teaching = resumeLesson(instructor, shared);
      int stop = instructor.logbook().text(Teaching.STOP_NOTE).map(Integer::parseInt).orElse(0);
      instructor.announce(saved.title(), environment.discovery());
      instructor.admit();
      Optional<Course> course = teaching.map(Teaching::course);
      Landscape landscape =
          course.map(Course::landscape).orElseGet(() -> Landscape.of(instructor.terrain()));
      // The class had a reduced copy of the lesson's own drape.
      Extras own = course.map(Course::extras).orElse(shared);
      Extras extras =
          instructor.handouts(ExtrasPack.PREFIX).isEmpty()
              ? own
              : shared.withDrape(shared.drape().flatMap(copy -> own.drape()).or(shared::drape));
      return new ResumedClass(instructor, landscape, extras, teaching, stop);
    } catch (IOException | RuntimeException e) {
      instructor.suspend();
      throw e;
    }
  }

  private Optional<Teaching> resumeLesson(Instructor instructor, Extras shared) throws IOException {
    Optional<byte[]> zip = instructor.logbook().bytes(Teaching.LESSON_NOTE);
    if (zip.isEmpty()) {
      return Optional.empty();
    }
    Course course = course(Packs.read(zip.get()), instructor.terrain(), shared);
    return Optional.of(Teaching.begin(instructor, course, environment.home().results()));
  }

  /** If the lesson's own terrain is no longer at hand, the class's copy serves. */
  private Course course(Pack pack, Terrain terrain, Extras shared) {
    try {
      return Course.open(pack, environment.sites(), share -> {});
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
