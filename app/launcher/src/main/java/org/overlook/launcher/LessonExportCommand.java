package org.overlook.launcher;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.overlook.core.storage.FileKind;
import org.overlook.lesson.kml.KmlExport;
import org.overlook.terrain.files.AtomicFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "export", description = "Write a lesson's tour as KML, for Google Earth.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LessonExportCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "TARGET", description = LessonTarget.DESCRIPTION)
  private String target;

  @Option(
      names = "--out",
      paramLabel = "X.kml",
      required = true,
      description = "The file to write.")
  private Path out;

  @Mixin private OutputGuard guard;

  @Override
  public Integer call() throws IOException {
    guard.check(out, FileKind.KML, CommandInput.lesson(target));
    KmlExport.Result result = KmlExport.of(LessonTarget.pack(target).lesson());
    AtomicFile.write(out, result.kml().getBytes(StandardCharsets.UTF_8));
    result.notices().forEach(spec.commandLine().getErr()::println);
    spec.commandLine().getOut().println(out);
    return 0;
  }
}
