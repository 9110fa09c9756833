package org.overlook.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.overlook.core.storage.FileKind;
import org.overlook.lesson.draft.LessonDrafter;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.model.LessonSite;
import org.overlook.terrain.format.OpenedTerrain;
import org.overlook.terrain.format.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "new",
    description = "Draft a lesson from a terrain, with questions that mark themselves.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LessonNewCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private ReadingFlags reading;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "An elevation file, neighbouring tiles, or a terrain that ships.")
  private List<String> files;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "The folder to write, or a name that ends in .lesson.")
  private Path out;

  @Mixin private OutputGuard guard;

  @Override
  public Integer call() throws IOException {
    OpenedTerrain opened = reading.read(files, spec.commandLine().getErr());
    LessonSite site = LessonSite.of(opened.terrain());
    LessonPack draft =
        LessonDrafter.of(site, LessonTarget.blank(files, opened, reading.options()), Progress.NONE);
    guard.checkNewLesson(out, draft, CommandInput.maps(ReadingFlags.paths(files), FileKind.LESSON));
    PackFiles.save(draft, out);
    spec.commandLine().getOut().println(out);
    return 0;
  }
}
