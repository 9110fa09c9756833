package org.overlook.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.overlook.core.storage.FileKind;
import org.overlook.lesson.format.SiteLoader;
import org.overlook.lesson.model.LessonPack;
import org.overlook.terrain.format.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "homework", description = "Write a student's copy of a lesson, without its keys.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LessonHomeworkCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private LessonTarget lessons;

  @Parameters(paramLabel = "TARGET", description = LessonTarget.DESCRIPTION)
  private String target;

  @Option(
      names = "--out",
      paramLabel = "X.lesson",
      required = true,
      description = "The file to write.")
  private Path out;

  @Mixin private OutputGuard guard;

  @Override
  public Integer call() throws IOException {
    LessonPack pack = lessons.checkedPack(target);
    guard.check(out, FileKind.HOMEWORK, CommandInput.lesson(target));
    SiteLoader siteLoader = LessonTarget.siteLoader();
    siteLoader.saveHomework(pack, out, Progress.NONE);
    if (!siteLoader.missing(pack).isEmpty()) {
      spec.commandLine()
          .getErr()
          .println(
              "The terrain is not on this computer, so students will be asked to download it. To put it inside, add --download.");
    }
    spec.commandLine().getOut().println(out);
    return 0;
  }
}
