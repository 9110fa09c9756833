package org.overlook.lesson.edition;

import java.util.List;
import org.overlook.lesson.model.DefaultIds;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Question;
import org.overlook.terrain.geo.Place;

/**
 * Enough of a lesson to know it again after it has been edited. The names are stored.
 *
 * @param id empty if the lesson had none
 * @param views where its stops looked from; none in files of version 1
 */
public record LessonStamp(String id, String title, List<Place> views) {
  /**
   * About 2 km. Two lessons with no stops nearer each other than this are about different places.
   */
  private static final double NEAR_DEGREES = 0.02;

  /** About 100 km: further than a stop is moved when it is aimed afresh. */
  private static final double SAME_REGION_DEGREES = 1;

  /** Whether two lessons are editions of the same one. */
  public enum Likeness {
    SAME,
    UNSURE,
    OTHER
  }

  public LessonStamp {
    views = List.copyOf(views);
  }

  public static LessonStamp of(Lesson lesson) {
    return new LessonStamp(
        lesson.id(), lesson.title(), lesson.stops().stream().map(it -> it.view().place()).toList());
  }

  /**
   * Whether a lesson is an edition of this one. A copy keeps its id, so a lesson with the same id
   * and a new title is certainly the same only if it still asks the same questions.
   *
   * @param sharesQuestions whether the two lessons are known to have questions in common
   * @param asked those of this lesson's questions that are known
   */
  public Likeness likenessTo(Lesson lesson, boolean sharesQuestions, List<Question> asked) {
    boolean sameTitle = Typos.alike(title, lesson.title());
    boolean sameId = lesson.identity().equals(id.isEmpty() ? DefaultIds.ofTitle(title) : id);
    boolean bothHaveIds = !id.isEmpty() && !lesson.id().isEmpty();
    if (!views.isEmpty() && !isWithin(NEAR_DEGREES, of(lesson))) {
      boolean mayHaveMoved =
          (bothHaveIds && sameId && sameTitle)
              || ((sameId || sameTitle) && isWithin(SAME_REGION_DEGREES, of(lesson)));
      return mayHaveMoved ? Likeness.UNSURE : Likeness.OTHER;
    } else if (sameId && !sameTitle) {
      return asked.stream().allMatch(it -> asks(lesson, it)) ? Likeness.SAME : Likeness.UNSURE;
    } else if (sameId || (sameTitle && !bothHaveIds)) {
      return Likeness.SAME;
    }
    return (bothHaveIds ? sameTitle : sharesQuestions) ? Likeness.UNSURE : Likeness.OTHER;
  }

  /** Whether two cameras are so far apart that they may show other ground. */
  static boolean areApart(Place one, Place other) {
    return degreesBetween(one, other) >= NEAR_DEGREES;
  }

  private static boolean asks(Lesson lesson, Question old) {
    return lesson.questions().stream().anyMatch(it -> Typos.alike(it.prompt(), old.prompt()));
  }

  private static double degreesBetween(Place one, Place other) {
    return Math.hypot(
        one.latitudeDegrees() - other.latitudeDegrees(),
        one.longitudeDegrees() - other.longitudeDegrees());
  }

  private boolean isWithin(double degrees, LessonStamp other) {
    return views.stream()
        .anyMatch(one -> other.views.stream().anyMatch(it -> degreesBetween(one, it) < degrees));
  }
}
