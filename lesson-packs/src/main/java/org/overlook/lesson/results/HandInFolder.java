package org.overlook.lesson.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.overlook.lesson.edition.LessonStamp;
import org.overlook.lesson.marking.Spelling;
import org.overlook.lesson.model.Lesson;

/**
 * The hand-ins for one lesson that a folder holds: the latest of each student's.
 *
 * @param notes a sentence on each file that was left out or needs a look
 */
record HandInFolder(List<HandInFolder.Found> found, List<String> notes) {
  private static final int MOST_FILES = 20_000;
  private static final int DEEPEST = 8;
  private static final Pattern SYSTEM_FILES =
      Pattern.compile("(?i)\\._.*|\\.DS_Store|__MACOSX|Thumbs\\.db|desktop\\.ini");

  /** A hand-in, and its path inside the folder. */
  record Found(String path, HandIn work, LessonStamp.Likeness likeness) {
    String name() {
      return work.student().isBlank() ? path : work.student().strip();
    }

    String studentId() {
      return work.id() + "/" + Spelling.fold(work.student());
    }
  }

  /**
   * Hand-ins are known by what is in them, at any depth and under any name.
   *
   * @throws IOException if there are none for this lesson
   */
  static HandInFolder read(Path folder, Lesson lesson) throws IOException {
    List<String> notes = new ArrayList<>();
    List<Found> found = latest(find(folder, lesson, notes), notes);
    if (found.isEmpty()) {
      throw new IOException(
          Stream.concat(
                  Stream.of(folder + " has no hand-ins for \"" + lesson.title() + "\"."),
                  notes.stream().limit(8))
              .collect(Collectors.joining("\n")));
    }
    for (Found one : found) {
      if (one.likeness() == LessonStamp.Likeness.UNSURE) {
        notes.add(
            "%s answers \"%s\", which may be another lesson. Its answers wait for you."
                .formatted(one.path(), one.work().lessonTitle()));
      } else if (!one.work().lessonIdentity().equals(HandIn.identityOf(lesson))) {
        notes.add(
            one.path()
                + " answers another edition of this lesson. It is marked with the present keys.");
      }
      noteNamesakes(one, found, notes);
    }
    return new HandInFolder(found, notes);
  }

  /** The name for a new row, with the file's if that is needed to tell it from others. */
  String distinctName(Found one, Stream<String> taken) {
    Stream<String> others =
        found.stream().filter(it -> !it.path().equals(one.path())).map(Found::name);
    return Stream.concat(taken, others).anyMatch(one.name()::equalsIgnoreCase)
        ? one.name() + " (" + one.path() + ")"
        : one.name();
  }

  /**
   * Whether any of these row ids belongs to a hand-in in this folder, even under another student
   * name.
   */
  boolean sharesWorkWith(Set<String> rows) {
    Set<String> works =
        rows.stream().map(it -> StringUtils.substringBefore(it, "/")).collect(Collectors.toSet());
    return found.stream()
        .anyMatch(it -> rows.contains(it.studentId()) || works.contains(it.work().id()));
  }

  /** A sentence on each hand-in whose work has a row under a name that no file has now. */
  List<String> renamedSince(Collection<MarkTable.Row> stored) {
    Set<String> present = found.stream().map(Found::studentId).collect(Collectors.toSet());
    return found.stream()
        .flatMap(
            one ->
                stored.stream()
                    .map(MarkTable.Row::student)
                    .filter(
                        it ->
                            it.id().startsWith(one.work().id() + "/") && !present.contains(it.id()))
                    .map(
                        it ->
                            "%s was marked before under the name \"%s\". If that is the same student, choose Same person in the results to keep the marks that you gave."
                                .formatted(one.path(), it.name())))
        .toList();
  }

  private static List<Found> find(Path folder, Lesson lesson, List<String> notes)
      throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new IOException(folder + " is not a folder. Put the hand-ins in one, unzipped.");
    }
    List<Path> files = new ArrayList<>();
    gather(folder, 0, files);
    List<Found> found = new ArrayList<>();
    for (Path file : files) {
      String path = folder.relativize(file).toString();
      try {
        if (!Files.isRegularFile(file)) {
          throw new IOException(path + " cannot be opened, or lies too deep.");
        }
        HandIn work = HandIn.read(file, path);
        LessonStamp.Likeness likeness = work.likenessTo(lesson);
        if (likeness != LessonStamp.Likeness.OTHER) {
          found.add(new Found(path, work, likeness));
        } else {
          notes.add(
              "%s is %s's work on another lesson, \"%s\". Left out."
                  .formatted(path, work.student(), work.lessonTitle()));
        }
      } catch (IOException e) {
        notes.add(
            path.matches("(?i).*\\.zip")
                ? path + " is a zip. Unzip it to have what is inside marked."
                : e.getMessage() + " Left out.");
      }
    }
    return found;
  }

  private static void gather(Path path, int depth, List<Path> files) throws IOException {
    if (!Files.isDirectory(path) || !Files.isReadable(path) || depth > DEEPEST) {
      files.add(path);
    } else {
      try (Stream<Path> inside = Files.list(path)) {
        for (Path next : inside.sorted().toList()) {
          if (!SYSTEM_FILES.matcher(next.getFileName().toString()).matches()) {
            gather(next, depth + 1, files);
          }
        }
      }
    }
    if (files.size() > MOST_FILES) {
      throw new IOException(
          "That folder has over " + MOST_FILES + " files. Choose the one with just the hand-ins.");
    }
  }

  /** Of the copies of one student's work, the one changed last. */
  private static List<Found> latest(List<Found> all, List<String> notes) {
    Map<String, Found> kept = new LinkedHashMap<>();
    all.forEach(
        it ->
            kept.merge(
                it.studentId(),
                it,
                (one, other) ->
                    other.work().changedMillis() > one.work().changedMillis() ? other : one));
    for (Found one : all) {
      Found best = kept.getOrDefault(one.studentId(), one);
      if (!best.equals(one)) {
        notes.add(
            "%s is %s of %s. Left out."
                .formatted(
                    one.path(),
                    one.work().equals(best.work()) ? "a copy" : "an earlier save",
                    best.path()));
      }
    }
    return List.copyOf(kept.values());
  }

  private static void noteNamesakes(Found one, List<Found> all, List<String> notes) {
    List<Found> others = all.stream().filter(it -> !it.path().equals(one.path())).toList();
    others.stream()
        .filter(it -> it.work().id().equals(one.work().id()))
        .findFirst()
        .ifPresent(
            it ->
                notes.add(
                    "%s began as the same file as %s, under another name. Both are marked."
                        .formatted(one.path(), it.path())));
    if (others.stream().anyMatch(it -> it.name().equalsIgnoreCase(one.name()))) {
      notes.add(
          "%s is one of several by \"%s\" that were begun separately. Each has its own row, unless you have said in the results that they are the same person."
              .formatted(one.path(), one.name()));
    }
  }
}
