package org.overlook.launcher;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.overlook.core.storage.FileKind;
import org.overlook.core.storage.Home;
import org.overlook.core.storage.MarksFile;
import org.overlook.lesson.marking.Examiner;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.results.Archive;
import org.overlook.lesson.results.MarkedFolder;
import org.overlook.lesson.results.Marks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "mark", description = "Mark a folder of hand-ins, and write the marks as CSV.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LessonMarkCommand implements Callable<Integer> {
  /** As many levels of folders as are searched for hand-ins. */
  private static final int HAND_IN_DEPTH = 9;

  @Spec private CommandSpec spec;
  @Mixin private LessonTarget lessons;

  @Parameters(index = "0", paramLabel = "TARGET", description = LessonTarget.DESCRIPTION)
  private String target;

  @Parameters(
      index = "1",
      paramLabel = "HAND_INS_DIR",
      description = "The folder of hand-ins. Subfolders are searched too.")
  private Path folder;

  @Option(
      names = "--out",
      paramLabel = "X.csv",
      required = true,
      description = "The file to write.")
  private Path out;

  @Mixin private OutputGuard guard;

  @Override
  public Integer call() throws IOException {
    Pack pack = LessonTarget.pack(target);
    Archive archive = new Archive(Home.of(System.getenv()).results());
    // Marking changes the archive and reports each change only once, so any refusal comes first.
    guard.check(
        out,
        FileKind.MARKS,
        CommandInput.lesson(target),
        CommandInput.folder(folder, HAND_IN_DEPTH, FileKind.MARKS),
        CommandInput.folder(archive.folder(), 1, FileKind.MARKS));
    MarkedFolder marked =
        MarkedFolder.of(
            folder, pack, new Examiner(lessons.site(pack)).grader(pack), archive, () -> {});
    Marks marks = marked.marks();
    PrintWriter err = spec.commandLine().getErr();
    marked.notes().forEach(err::println);
    marked.changes().forEach(it -> err.println("Changed since the last marking: " + it));
    MarksFile.write(out, marks.toCsv())
        .ifPresent(kept -> err.println("The earlier marks differ, and are kept in " + kept));
    err.printf(
        "Students: %d. Answers left for you to mark: %d.%n",
        marks.rows().size(), marks.rows().stream().mapToLong(marks::toMark).sum());
    spec.commandLine().getOut().println(out);
    return 0;
  }
}
