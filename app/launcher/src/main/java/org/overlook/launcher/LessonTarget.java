package org.overlook.launcher;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.overlook.core.storage.Environment;
import org.overlook.core.tour.Course;
import org.overlook.lesson.catalog.BundledLessons;
import org.overlook.lesson.draft.Drafts;
import org.overlook.lesson.format.Check;
import org.overlook.lesson.format.Packs;
import org.overlook.lesson.format.Sites;
import org.overlook.lesson.format.TerrainCheck;
import org.overlook.lesson.format.yaml.LessonFile;
import org.overlook.lesson.format.yaml.Problem;
import org.overlook.lesson.model.Ground;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Site;
import org.overlook.lesson.model.TerrainReading;
import org.overlook.lesson.model.TerrainWarning;
import org.overlook.terrain.format.Blame;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.ReadOptions;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Turns a command's TARGET into a lesson and its terrain. Mix it in for its --download flag. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LessonTarget {
  static final String DESCRIPTION =
      "A .lesson file, a lesson's folder or its lesson.yaml, or the name of a lesson that ships.";

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Option(
      names = "--download",
      description = "Download the lesson's terrain, if it is not on this computer.")
  private boolean download;

  static boolean isLesson(String target) {
    return bundled(target).isPresent() || Packs.isLesson(Path.of(target));
  }

  /** The lesson that ships under a name, unless a lesson here has that name. */
  static Optional<Pack> bundled(String target) {
    Path path = Path.of(target);
    return Files.isRegularFile(path) || Packs.isLesson(path)
        ? Optional.empty()
        : BundledLessons.named(target).map(BundledLessons.Entry::pack);
  }

  static Pack pack(String target) throws IOException {
    Optional<Pack> bundled = bundled(target);
    return bundled.isPresent() ? bundled.get() : Packs.read(Path.of(target));
  }

  static Sites sites() throws IOException {
    return Environment.of(System.getenv()).sites();
  }

  Site site(Pack pack) throws IOException {
    require(pack);
    Site site = sites().open(pack, Progress.NONE);
    warn(pack, site);
    return site;
  }

  /** The lesson that the targets name, opened on its terrain, if they name one. */
  Optional<Course> course(List<String> targets) throws IOException {
    if (!isLesson(targets.get(0))) {
      return Optional.empty();
    }
    if (targets.size() > 1) {
      throw new ParameterException(spec.commandLine(), "Give one lesson, with no other TARGET");
    }
    Pack pack = pack(targets.get(0));
    require(pack);
    Course course = Course.open(pack, sites(), share -> {});
    warn(pack, course.site());
    return Optional.of(course);
  }

  private void warn(Pack pack, Site site) {
    PrintWriter err = spec.commandLine().getErr();
    TerrainCheck.warnings(pack, site).forEach(it -> err.println("Warning: " + it));
    err.flush();
  }

  /** Has the terrain on this computer, or says how to get it. */
  void require(Pack pack) throws IOException {
    List<Ground.Linked> missing = sites().missing(pack);
    if (!missing.isEmpty() && !fetch(missing)) {
      throw new IOException(advice(missing));
    }
  }

  Check.Report check(String target) throws IOException {
    Optional<Pack> bundled = bundled(target);
    Blame.Work<Check.Report> checking =
        () ->
            bundled.isPresent()
                ? Check.of(bundled.get(), sites())
                : Check.of(Path.of(target), sites());
    Check.Report report = checking.run();
    return fetch(report.missing()) ? checking.run() : report;
  }

  /** A lesson that is fit to hand out. */
  Pack sound(String target) throws IOException {
    List<Problem> problems = check(target).problems();
    if (!problems.isEmpty()) {
      throw new IOException(
          problems.stream().map(it -> it + "\n").collect(Collectors.joining())
              + "Nothing was written. Mend "
              + target
              + " first.");
    }
    return pack(target);
  }

  /** A lesson with no stops, on the terrain that was read from these files. */
  static Pack blank(List<String> files, OpenedTerrain opened, ReadOptions options) {
    return ReadingFlags.bundled(files)
        .map(Drafts::blank)
        .orElseGet(
            () ->
                Drafts.blank(
                    opened.terrain(), TerrainWarning.of(opened, TerrainReading.of(options))));
  }

  /** One name for a target, from whichever folder and through whichever link it is given. */
  static String source(String target) throws IOException {
    if (bundled(target).isPresent() || ReadingFlags.bundled(List.of(target)).isPresent()) {
      return target;
    }
    File file = new File(target).getCanonicalFile();
    return file.getName().equals(LessonFile.NAME)
        ? String.valueOf(file.getParent())
        : file.getPath();
  }

  /** Downloads if --download was given, and says whether it did. */
  private boolean fetch(List<Ground.Linked> missing) throws IOException {
    if (!download || missing.isEmpty()) {
      return false;
    }
    Sites sites = sites();
    PrintWriter err = spec.commandLine().getErr();
    for (Ground.Linked file : missing) {
      var quartersTold = new AtomicInteger();
      sites.download(
          List.of(file),
          share -> {
            int quarters = (int) (4 * share);
            if (quartersTold.getAndSet(quarters) < quarters) {
              err.println("Getting " + file.file() + ": " + 25 * quarters + "%");
            }
          });
    }
    return true;
  }

  static String advice(List<Ground.Linked> missing) {
    return "The lesson's terrain is not on this computer. Add --download to get it, or put it in a"
        + " folder that OVERLOOK_DATA names:"
        + missing.stream()
            .map(it -> "\n  " + it.file() + "  " + it.url())
            .collect(Collectors.joining());
  }
}
