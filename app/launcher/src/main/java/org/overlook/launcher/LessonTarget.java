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
import org.overlook.core.tour.OpenLesson;
import org.overlook.lesson.catalog.BundledLessons;
import org.overlook.lesson.draft.LessonDrafter;
import org.overlook.lesson.format.LessonCheck;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.format.SiteLoader;
import org.overlook.lesson.format.TerrainCheck;
import org.overlook.lesson.format.yaml.LessonFile;
import org.overlook.lesson.format.yaml.Problem;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.model.LessonSite;
import org.overlook.lesson.model.TerrainReading;
import org.overlook.lesson.model.TerrainReference;
import org.overlook.lesson.model.TerrainWarning;
import org.overlook.terrain.format.FileErrors;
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
    return bundled(target).isPresent() || PackFiles.isLesson(Path.of(target));
  }

  /** The lesson that ships under a name, unless a lesson here has that name. */
  static Optional<LessonPack> bundled(String target) {
    Path path = Path.of(target);
    return Files.isRegularFile(path) || PackFiles.isLesson(path)
        ? Optional.empty()
        : BundledLessons.named(target).map(BundledLessons.Entry::pack);
  }

  static LessonPack pack(String target) throws IOException {
    Optional<LessonPack> bundled = bundled(target);
    return bundled.isPresent() ? bundled.get() : PackFiles.read(Path.of(target));
  }

  static SiteLoader siteLoader() throws IOException {
    return Environment.of(System.getenv()).siteLoader();
  }

  LessonSite site(LessonPack pack) throws IOException {
    require(pack);
    LessonSite site = siteLoader().open(pack, Progress.NONE);
    warn(pack, site);
    return site;
  }

  /** The lesson that the targets name, opened on its terrain, if they name one. */
  Optional<OpenLesson> openLesson(List<String> targets) throws IOException {
    if (!isLesson(targets.get(0))) {
      return Optional.empty();
    }
    if (targets.size() > 1) {
      throw new ParameterException(spec.commandLine(), "Give one lesson, with no other TARGET");
    }
    LessonPack pack = pack(targets.get(0));
    require(pack);
    OpenLesson openLesson = OpenLesson.open(pack, siteLoader(), share -> {});
    warn(pack, openLesson.site());
    return Optional.of(openLesson);
  }

  private void warn(LessonPack pack, LessonSite site) {
    PrintWriter err = spec.commandLine().getErr();
    TerrainCheck.warnings(pack, site).forEach(it -> err.println("Warning: " + it));
    err.flush();
  }

  /**
   * Makes sure that the lesson's terrain is on this computer, or throws with advice on how to get
   * it.
   */
  void require(LessonPack pack) throws IOException {
    List<TerrainReference.Linked> missing = siteLoader().missing(pack);
    if (!missing.isEmpty() && !fetch(missing)) {
      throw new IOException(advice(missing));
    }
  }

  LessonCheck.Report check(String target) throws IOException {
    Optional<LessonPack> bundled = bundled(target);
    FileErrors.Work<LessonCheck.Report> checking =
        () ->
            bundled.isPresent()
                ? LessonCheck.of(bundled.get(), siteLoader())
                : LessonCheck.of(Path.of(target), siteLoader());
    LessonCheck.Report report = checking.run();
    return fetch(report.missing()) ? checking.run() : report;
  }

  /** Reads a lesson, and throws if the check finds any problem in it. */
  LessonPack checkedPack(String target) throws IOException {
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
  static LessonPack blank(List<String> files, OpenedTerrain opened, ReadOptions options) {
    return ReadingFlags.bundled(files)
        .map(LessonDrafter::blank)
        .orElseGet(
            () ->
                LessonDrafter.blank(
                    opened.terrain(), TerrainWarning.of(opened, TerrainReading.of(options))));
  }

  /** A target's canonical name, which is the same from any folder and through any link. */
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
  private boolean fetch(List<TerrainReference.Linked> missing) throws IOException {
    if (!download || missing.isEmpty()) {
      return false;
    }
    SiteLoader siteLoader = siteLoader();
    PrintWriter err = spec.commandLine().getErr();
    for (TerrainReference.Linked file : missing) {
      var quartersTold = new AtomicInteger();
      siteLoader.download(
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

  static String advice(List<TerrainReference.Linked> missing) {
    return "The lesson's terrain is not on this computer. Add --download to get it, or put it in a"
        + " folder that OVERLOOK_DATA names:"
        + missing.stream()
            .map(it -> "\n  " + it.file() + "  " + it.url())
            .collect(Collectors.joining());
  }
}
