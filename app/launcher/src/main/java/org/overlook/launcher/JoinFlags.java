package org.overlook.launcher;

import java.io.IOException;
import java.util.List;
import org.overlook.core.classroom.StudentStation;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.JoinStatus;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which class to join, and as whom. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class JoinFlags {
  static final String WAITING = "Waiting for the instructor to let you in.";

  /** Several words, because a link that was typed with spaces and no quotes arrives as several. */
  @Parameters(
      paramLabel = "LINK",
      arity = "1..*",
      hideParamSyntax = true,
      description = "The class's link, or HOST:PORT with --code.")
  private List<String> words;

  @Option(names = "--code", paramLabel = "CODE", description = "The join code.")
  private String code = "";

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "Your name, as the instructor will see it. Default: your user name.")
  private String name = System.getProperty("user.name", "");

  JoinLink link() {
    return JoinLink.parse(String.join(" ", words), code);
  }

  String name() {
    return name;
  }

  /**
   * Waits until the student is admitted, and throws if they are turned away, so that no window
   * opens for them.
   */
  static void awaitAdmission(StudentStation student) throws IOException {
    try (FrameClock clock = new FrameClock()) {
      boolean told = false;
      while (clock.next()) {
        JoinStatus status = student.status();
        if (!(status instanceof JoinStatus.Connecting || status instanceof JoinStatus.Waiting)) {
          break;
        } else if (status instanceof JoinStatus.Waiting && !told) {
          told = true;
          System.err.println(WAITING);
        }
      }
    }
    if (student.status() instanceof JoinStatus.Failed failed) {
      throw new IOException(failed.message());
    }
  }
}
