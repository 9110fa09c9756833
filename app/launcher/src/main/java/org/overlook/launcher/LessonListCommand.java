package org.overlook.launcher;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.overlook.lesson.catalog.BundledLessons;
import org.overlook.lesson.model.Lesson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "list", description = "List the lessons that ship.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LessonListCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    ArrayNode rows = JsonNodeFactory.instance.arrayNode();
    for (BundledLessons.Entry entry : BundledLessons.all()) {
      Lesson lesson = entry.pack().lesson();
      rows.addObject()
          .put("name", entry.name())
          .put("title", lesson.title())
          .put("stops", lesson.stops().size())
          .put("questions", lesson.questions().size())
          .put("level", lesson.level())
          .put("minutes", lesson.minutes());
      if (!json) {
        out.printf(
            Locale.ROOT,
            "%-20s %s (%d stops, %d questions)%n",
            entry.name(),
            lesson.title(),
            lesson.stops().size(),
            lesson.questions().size());
      }
    }
    if (json) {
      out.println(rows.toPrettyString());
    }
    out.flush();
    return 0;
  }
}
