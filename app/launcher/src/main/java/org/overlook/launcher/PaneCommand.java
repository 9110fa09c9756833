package org.overlook.launcher;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.storage.Environment;
import org.overlook.desktop.ui.DesktopApp;
import org.overlook.network.members.MembersClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Joins a class with one of its panes alone, and no terrain. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class PaneCommand implements Callable<Integer> {
  @Mixin private JoinFlags joining;

  abstract void show(DesktopApp desktop, StudentStation student);

  @Override
  public Integer call() throws IOException {
    DesktopApp desktop = new DesktopApp(Environment.of(System.getenv()));
    try (StudentStation student = StudentStation.listen(joining.link(), joining.name())) {
      JoinFlags.awaitAdmission(student);
      show(desktop, student);
    }
    return 0;
  }

  /** The chat pane. */
  @Command(name = "chat", description = "Join a class's chat alone, with no terrain.")
  static final class Chat extends PaneCommand {
    @Override
    void show(DesktopApp desktop, StudentStation student) {
      desktop.runPane(
          student,
          "title.chat",
          panes -> panes.chat(student, MembersClient.at(student), Optional.empty()));
    }
  }

  /** The voice pane. */
  @Command(name = "talk", description = "Join a class's push-to-talk alone, with no terrain.")
  static final class Talk extends PaneCommand {
    @Override
    void show(DesktopApp desktop, StudentStation student) {
      desktop.runPane(
          student, "title.talk", panes -> panes.talk(student, MembersClient.at(student)));
    }
  }
}
