package org.overlook.lesson.edition;

import java.util.List;
import org.overlook.lesson.model.Identities;
import org.overlook.lesson.model.Lesson;
import org.overlook.terrain.geo.Place;

/**
 * Enough of a lesson to know it again after it has been edited. The names are stored.
 *
 * @param id empty if the lesson had none
 * @param views where its stops looked from; none in files of version 1
 */
public record LessonStamp(String id, String title, List<Place> views) {
  /** About 2 km. Two lessons with no stops nearer each other than this are about other ground. */
  private static final double NEAR_DEGREES = 0.02;

  /** How one lesson stands to another. */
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

  /** Takes whether the two lessons are known to have questions in common. */
  public Likeness likenessTo(Lesson lesson, boolean sharesQuestions) {
    boolean sameTitle = Typos.alike(title, lesson.title());
    boolean sameId = lesson.identity().equals(id.isEmpty() ? Identities.ofTitle(title) : id);
    boolean bothHaveIds = !id.isEmpty() && !lesson.id().isEmpty();
    if (!views.isEmpty() && !isNear(of(lesson))) {
      return bothHaveIds && sameId && sameTitle ? Likeness.UNSURE : Likeness.OTHER;
    } else if (sameId || (sameTitle && !bothHaveIds)) {
      return Likeness.SAME;
    }
    return (bothHaveIds ? sameTitle : sharesQuestions) ? Likeness.UNSURE : Likeness.OTHER;
  }

  private boolean isNear(LessonStamp other) {
    return views.stream()
        .anyMatch(
            one ->
                other.views.stream()
                    .anyMatch(
                        it ->
                            Math.hypot(
                                    one.latitudeDegrees() - it.latitudeDegrees(),
                                    one.longitudeDegrees() - it.longitudeDegrees())
                                < NEAR_DEGREES));
  }
}
