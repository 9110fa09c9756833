package org.overlook.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Callable;
import org.overlook.core.storage.FileKind;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.model.LessonPack;
import org.overlook.terrain.format.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "pack",
    description = "Zip a lesson with its terrain inside, for use with no network.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LessonPackCommand implements Callable<Integer> {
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
    lessons.require(pack);
    LessonPack whole = LessonTarget.siteLoader().withTerrainInside(pack, Progress.NONE);
    String source = LessonTarget.source(target);
    if (isOwnOutput(whole, source)) {
      guard.refuseInput(out, CommandInput.lesson(target));
    } else {
      guard.check(out, FileKind.LESSON, CommandInput.lesson(target));
    }
    PackFiles.saveZipped(whole, source, out);
    spec.commandLine().getOut().println(out);
    return 0;
  }

  /**
   * Whether --out holds an earlier pack of this lesson. One with keys does not count if the lesson
   * now has none.
   */
  private boolean isOwnOutput(LessonPack whole, String source) {
    try {
      return FileKind.of(out) == FileKind.LESSON
          && (Arrays.equals(Files.readAllBytes(out), PackFiles.zip(whole))
              || (PackFiles.isZippedFrom(source, out)
                  && (!whole.keys().isEmpty() || !FileKind.mayHaveKeys(out))));
    } catch (IOException unreadable) {
      return false;
    }
  }
}
