package org.overlook.launcher;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.overlook.lesson.format.LessonCheck;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "List what is wrong with a lesson, with file and line.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LessonCheckCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private LessonTarget lessons;

  @Parameters(paramLabel = "TARGET", description = LessonTarget.DESCRIPTION)
  private String target;

  @Override
  public Integer call() throws IOException {
    LessonCheck.Report report = lessons.check(target);
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    report.warnings().forEach(it -> err.println("Warning: " + it));
    err.flush();
    report.problems().forEach(out::println);
    int count = report.problems().size();
    if (count > 0) {
      err.println(target + " has " + count + (count == 1 ? " problem." : " problems."));
    } else if (!report.warnings().isEmpty()) {
      out.println("Every key works, but see the warnings.");
    } else {
      out.println(
          report.missing().isEmpty() ? "No problems." : "No problems in what could be checked.");
    }
    if (!report.missing().isEmpty()) {
      err.println(
          "Places and computed keys were not checked. " + LessonTarget.advice(report.missing()));
    }
    return count > 0 ? 1 : 0;
  }
}
