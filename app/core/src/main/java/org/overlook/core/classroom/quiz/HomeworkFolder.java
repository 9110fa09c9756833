package org.overlook.core.classroom.quiz;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.overlook.lesson.edition.LessonStamp;
import org.overlook.lesson.marking.Spelling;
import org.overlook.lesson.model.Lesson;
import org.overlook.lesson.results.HandIn;
import org.overlook.terrain.files.FileNames;

/**
 * The homework that students have begun on one lesson, from this login. Each student has a file of
 * their own.
 *
 * @param begun the latest first
 * @param troubles a sentence on each file of this lesson's that would not open. It is left as it
 *     is.
 */
public record HomeworkFolder(Path folder, Lesson lesson, List<Begun> begun, List<String> troubles) {
  /** One student's work, and its file. */
  public record Begun(Path file, HandIn work) {}

  /** Finds work on any edition of the lesson. It reads the disk. */
  public static HomeworkFolder read(Path folder, Lesson lesson) {
    File[] files = folder.toFile().listFiles((in, name) -> name.endsWith(HandIn.EXTENSION));
    List<Begun> begun = new ArrayList<>();
    List<Begun> unsure = new ArrayList<>();
    List<String> troubles = new ArrayList<>();
    for (File file : files == null ? new File[0] : files) {
      try {
        HandIn work = HandIn.read(file.toPath());
        switch (work.likenessTo(lesson)) {
          case SAME -> begun.add(new Begun(file.toPath(), work));
          case UNSURE -> unsure.add(new Begun(file.toPath(), work));
          case OTHER -> {}
        }
      } catch (IOException unreadable) {
        if (file.getName().startsWith(FileNames.of(lesson.title()))) {
          troubles.add(String.valueOf(unreadable.getMessage()));
        }
      }
    }
    unsure.removeIf(
        other -> begun.stream().anyMatch(it -> it.work().id().equals(other.work().id())));
    begun.addAll(unsure);
    begun.sort(Comparator.comparingLong(it -> -it.work().changedMillis()));
    return new HomeworkFolder(folder, lesson, List.copyOf(begun), List.copyOf(troubles));
  }

  /** Whether someone of this name has begun, in any letter case and with or without accents. */
  public boolean hasWorkBy(String name) {
    return begun.stream()
        .map(Begun::work)
        .anyMatch(
            it ->
                it.likenessTo(lesson) == LessonStamp.Likeness.SAME
                    && Spelling.fold(it.student()).equals(Spelling.fold(name)));
  }

  public Homework begin(String student) {
    return inNewFile(HandIn.begin(student, lesson));
  }

  /**
   * Reopens saved work. Work that may belong to another lesson is copied, so that the original
   * stays as it is.
   */
  public Homework resume(Begun chosen) {
    return chosen.work().likenessTo(lesson) == LessonStamp.Likeness.SAME
        ? new Homework(chosen.file(), chosen.work(), lesson)
        : inNewFile(chosen.work().carriedOverTo(lesson));
  }

  private Homework inNewFile(HandIn work) {
    var homework =
        new Homework(
            folder.resolve(
                FileNames.of(lesson.title()) + "-" + UUID.randomUUID() + HandIn.EXTENSION),
            work,
            lesson);
    homework.sign(work.student());
    return homework;
  }
}
