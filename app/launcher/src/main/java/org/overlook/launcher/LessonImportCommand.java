package org.overlook.launcher;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.overlook.core.storage.FileKind;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.kml.KmlImport;
import org.overlook.lesson.model.LessonSite;
import org.overlook.terrain.format.OpenedTerrain;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "import", description = "Make a lesson of Google Earth's placemarks and tours.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LessonImportCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private ReadingFlags reading;

  @Parameters(paramLabel = "X.kml", description = "A KML or KMZ file.")
  private Path file;

  @Option(
      names = "--terrain",
      paramLabel = "FILE",
      required = true,
      description = "An elevation file, or a terrain that ships. Repeat it for neighbouring tiles.")
  private List<String> terrain;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "The folder to write, or a name that ends in .lesson.")
  private Path out;

  @Mixin private OutputGuard guard;

  @Override
  public Integer call() throws IOException {
    PrintWriter err = spec.commandLine().getErr();
    OpenedTerrain opened = reading.read(terrain, err);
    LessonSite site = LessonSite.of(opened.terrain());
    KmlImport.Result result =
        KmlImport.into(LessonTarget.blank(terrain, opened, reading.options()), site, file);
    guard.checkNewLesson(
        out,
        result.pack(),
        CommandInput.files(List.of(file)),
        CommandInput.maps(ReadingFlags.paths(terrain), FileKind.LESSON));
    PackFiles.save(result.pack(), out);
    result.notices().forEach(err::println);
    spec.commandLine().getOut().println(out);
    return 0;
  }
}
