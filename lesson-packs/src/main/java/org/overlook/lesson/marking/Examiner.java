package org.overlook.lesson.marking;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Key;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.model.Site;
import org.overlook.lesson.model.Stop;

/**
 * Marks the questions of one terrain. Safe on any thread. The first call for a question may take
 * seconds, and later ones are quick.
 */
public final class Examiner {
  private static final int MOST_REMEMBERED = 500;

  private record Keyed(Question question, Key key, StopContext stop) {}

  private final Site site;
  private final List<Stop> stops;
  private final Map<Double, Survey> surveysByBlend;
  private final Map<Keyed, Marker> markers;

  public Examiner(Site site) {
    this(site, List.of(), new ConcurrentHashMap<>(), new ConcurrentHashMap<>());
  }

  private Examiner(
      Site site, List<Stop> stops, Map<Double, Survey> surveysByBlend, Map<Keyed, Marker> markers) {
    this.site = site;
    this.stops = stops;
    this.surveysByBlend = surveysByBlend;
    this.markers = markers;
  }

  /**
   * An examiner that knows which stop asks each question, so that keys come from the ground shown
   * there and usual tolerances suit its contours. It shares what this one has worked out.
   */
  public Examiner forLesson(Lesson lesson) {
    return new Examiner(site, lesson.stops(), surveysByBlend, markers);
  }

  /** The sources that can answer a kind of question. */
  public static List<Key.Source> sourcesFor(Question.Kind kind) {
    return switch (kind) {
      case CHOICE, TEXT -> List.of(Key.Source.GIVEN);
      case NUMBER ->
          List.of(
              Key.Source.GIVEN,
              Key.Source.HEIGHT,
              Key.Source.HIGHEST_POINT,
              Key.Source.GRADIENT,
              Key.Source.STEEPEST_POINT,
              Key.Source.DISTANCE,
              Key.Source.BASIN,
              Key.Source.VOLUME_LOST);
      case PIN ->
          List.of(
              Key.Source.GIVEN,
              Key.Source.HIGHEST_POINT,
              Key.Source.STEEPEST_POINT,
              Key.Source.RAINDROP_EXIT);
      case PROFILE -> List.of(Key.Source.PROFILE);
      case AREA -> List.of(Key.Source.GIVEN, Key.Source.BASIN);
    };
  }

  /**
   * The right answer.
   *
   * @throws IllegalArgumentException if the key cannot answer the question on this terrain
   */
  public Truth truth(Question question, Key key) {
    return marker(question, key, StopContext.of(question, stops)).truth();
  }

  /**
   * Any answer gets a grade, even an empty one or one of the wrong kind.
   *
   * @throws IllegalArgumentException as {@link #truth} does
   */
  public Grade grade(Question question, Key key, Answer answer) {
    StopContext stop = StopContext.of(question, stops);
    Grade grade = marker(question, key, stop).grade(answer);
    boolean mayBeOfOtherSurvey = grade.verdict() == Grade.Verdict.WRONG && blendAt(stop) > 0;
    return mayBeOfOtherSurvey && fitsOwnTerrain(question, key, stop, answer)
        ? Grade.forTeacher("Right for the lesson's own terrain, but this stop shows the other")
        : grade;
  }

  /** Grades answers to a pack's questions, and leaves to the teacher those with no working key. */
  public Function<Answer, Grade> grader(Pack pack) {
    Examiner examiner = forLesson(pack.lesson());
    return answer -> {
      Key key = pack.keys().get(answer.question());
      Optional<Question> question = pack.lesson().question(answer.question());
      if (key == null || question.isEmpty()) {
        return Grade.forTeacher("This question has no key");
      }
      try {
        return examiner.grade(question.get(), key, answer);
      } catch (IllegalArgumentException e) {
        return Grade.forTeacher("The key does not work. " + e.getMessage());
      }
    };
  }

  /** Compare's slider lets a student measure either survey, so the teacher decides on those. */
  private boolean fitsOwnTerrain(Question question, Key key, StopContext stop, Answer answer) {
    try {
      return marker(question, key, stop.onOwnTerrain()).grade(answer).points() > 0;
    } catch (IllegalArgumentException voidThere) {
      return false;
    }
  }

  private double blendAt(StopContext stop) {
    return site.toOther().isEmpty() ? 0 : Math.max(0, Math.min(1, stop.blend()));
  }

  private Marker marker(Question question, Key key, StopContext stop) {
    var keyed = new Keyed(question, key, stop);
    Marker marker = markers.get(keyed);
    if (marker == null) {
      marker = solve(question, key, stop);
      if (markers.size() >= MOST_REMEMBERED) {
        markers.clear();
      }
      markers.put(keyed, marker);
    }
    return marker;
  }

  private Marker solve(Question question, Key key, StopContext stop) {
    List<Key.Source> sources = sourcesFor(question.kind());
    if (!sources.contains(key.source())) {
      throw new IllegalArgumentException(
          "\"%s\" cannot answer a question of the kind \"%s\". Use one of: %s."
              .formatted(
                  spelt(key.source()),
                  spelt(question.kind()),
                  sources.stream().map(Examiner::spelt).collect(Collectors.joining(", "))));
    }
    Survey survey = surveysByBlend.computeIfAbsent(blendAt(stop), it -> new Survey(site, it));
    return switch (question.kind()) {
      case CHOICE, TEXT -> new WordMarker(question, key);
      case NUMBER -> new NumberMarker(survey, stop, question, key);
      case PIN -> new PinMarker(survey, question, key);
      case PROFILE -> new SketchMarker(survey, stop, question, key);
      case AREA -> new OutlineMarker(survey, question, key);
    };
  }

  private static String spelt(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
