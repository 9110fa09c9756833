package org.overlook.core.session;

import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import org.overlook.core.classroom.Instructor;
import org.overlook.core.classroom.quiz.Markbook;
import org.overlook.core.classroom.quiz.Quiz;
import org.overlook.core.classroom.quiz.QuizClient;
import org.overlook.core.classroom.quiz.QuizService;
import org.overlook.core.classroom.recovery.Logbook;
import org.overlook.core.tour.Course;
import org.overlook.lesson.format.Packs;
import org.overlook.lesson.marking.Examiner;
import org.overlook.lesson.model.Ground;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Stop;
import org.overlook.lesson.results.Archive;
import org.overlook.lesson.results.Results;
import org.overlook.network.members.Directory;
import org.overlook.network.members.Person;

/**
 * A lesson as an instructor gives it: the class gets a copy without keys, and answers come back.
 */
public record Teaching(Course course, Results results, Quiz quiz, IntSupplier unsavedAnswers) {
  static final String PREFIX = "lesson/";
  static final String FILE = "pack";
  public static final String LESSON_NOTE = "lesson";
  static final String STOP_NOTE = "stop";
  private static final String RESULTS_NOTE = "results";

  /**
   * Starts a new file of results in a folder, or goes on with a resumed class's. It takes a moment.
   */
  public static Teaching begin(Instructor instructor, Course course, Path resultsFolder)
      throws IOException {
    return begin(
        instructor,
        course,
        resultsFolder,
        new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>()));
  }

  /** The worker marks and saves answers, and must run one task at a time, in order. */
  static Teaching begin(Instructor instructor, Course course, Path resultsFolder, Executor worker)
      throws IOException {
    Examiner examiner = new Examiner(course.site());
    new Archive(resultsFolder).keepPrivate();
    Logbook logbook = instructor.logbook();
    Optional<Path> begun = logbook.text(RESULTS_NOTE).map(resultsFolder::resolve);
    Results results =
        begun.isPresent()
            ? Results.resume(begun.get(), course.lesson())
            : Results.create(resultsFolder, course.lesson());
    if (begun.isEmpty()) {
      logbook.note(LESSON_NOTE, Packs.zip(course.pack()));
      logbook.note(RESULTS_NOTE, results.file().getFileName().toString());
    }
    Directory directory = Directory.at(instructor);

    QuizService service =
        new QuizService(
            instructor,
            new Markbook(course.pack(), examiner, results),
            worker,
            id -> directory.person(id).map(Person::name),
            InstantSource.system());
    instructor.serve(service);
    // A journal that the disk was refusing has forgotten students whose answers are here.
    results.marks().rows().stream()
        .map(row -> row.student().id())
        .filter(id -> id.matches("\\d{1,4}"))
        .map(Integer::valueOf)
        .forEach(instructor.reception()::skipIdsTo);
    instructor.handOut(PREFIX, Map.of(FILE, forClass(course.pack())));
    return new Teaching(
        course, results, QuizClient.at(instructor, Quiz.Kind.TEACHING), service::unsavedAnswers);
  }

  private static Stop withoutOptionIds(Stop stop) {
    return stop.withQuestions(
        stop.questions().stream().map(it -> it.withOptions(it.options(), List.of())).toList());
  }

  /**
   * The terrain and what lies over it reach the class by themselves, as the host resolved them. The
   * protocol carries a lesson of format 1, so the ids that only homework needs stay behind.
   */
  static byte[] forClass(Pack pack) throws IOException {
    Lesson whole = pack.lesson();
    Lesson bare =
        new Lesson(
            "",
            whole.title(),
            whole.summary(),
            whole.level(),
            whole.minutes(),
            whole.goals(),
            whole.credits(),
            new Ground.Inside("from-the-instructor"),
            Optional.empty(),
            Optional.empty(),
            List.of(),
            whole.stops().stream().map(Teaching::withoutOptionIds).toList());
    return Packs.zip(pack.withLesson(bare).withoutKeys());
  }
}
