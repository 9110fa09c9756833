package org.overlook.launcher;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.overlook.core.classroom.Student;
import org.overlook.core.storage.Environment;
import org.overlook.desktop.ui.Desktop;
import org.overlook.desktop.ui.chat.ChatPane;
import org.overlook.desktop.ui.talk.TalkPane;
import org.overlook.network.members.Directory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Joins a class with one of its panes alone, and no terrain. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class PaneCommand implements Callable<Integer> {
  @Mixin private JoinFlags joining;

  abstract void show(Desktop desktop, Student student);

  @Override
  public Integer call() throws IOException {
    Desktop desktop = new Desktop(Environment.of(System.getenv()));
    try (Student student = Student.listen(joining.link(), joining.name())) {
      JoinFlags.awaitAdmission(student);
      show(desktop, student);
    }
    return 0;
  }

  /** The chat pane. */
  @Command(name = "chat", description = "Join a class's chat alone, with no terrain.")
  static final class Chat extends PaneCommand {
    @Override
    void show(Desktop desktop, Student student) {
      desktop.runPane(
          student,
          "title.chat",
          shell -> new ChatPane(student, Directory.at(student), shell, Optional.empty()));
    }
  }

  /** The voice pane. */
  @Command(name = "talk", description = "Join a class's push-to-talk alone, with no terrain.")
  static final class Talk extends PaneCommand {
    @Override
    void show(Desktop desktop, Student student) {
      desktop.runPane(
          student, "title.talk", shell -> new TalkPane(student, Directory.at(student), shell));
    }
  }
}
