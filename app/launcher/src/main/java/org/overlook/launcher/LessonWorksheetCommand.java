package org.overlook.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.overlook.core.authoring.worksheet.Worksheets;
import org.overlook.core.storage.FileKind;
import org.overlook.lesson.model.LessonPack;
import org.overlook.lesson.worksheet.PdfDocument;
import org.overlook.terrain.files.AtomicFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "worksheet", description = "Write a lesson as a PDF to print, or its key.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LessonWorksheetCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private LessonTarget lessons;

  @Parameters(index = "0", paramLabel = "TARGET", description = LessonTarget.DESCRIPTION)
  private String target;

  @Option(
      names = "--out",
      paramLabel = "X.pdf",
      required = true,
      description = "The file to write.")
  private Path out;

  @Mixin private OutputGuard guard;

  @Option(
      names = "--key",
      description = "Write the teacher's key instead of the students' worksheet.")
  private boolean key;

  @Override
  public Integer call() throws IOException {
    LessonPack pack = LessonTarget.pack(target);
    guard.check(out, FileKind.PDF, CommandInput.lesson(target));
    PdfDocument pdfDocument =
        Worksheets.print(pack, lessons.site(pack), LessonTarget.siteLoader(), key, share -> {});
    AtomicFile.write(out, pdfDocument.pdf());
    pdfDocument.warnings().forEach(spec.commandLine().getErr()::println);
    spec.commandLine().getOut().println(out);
    return 0;
  }
}
