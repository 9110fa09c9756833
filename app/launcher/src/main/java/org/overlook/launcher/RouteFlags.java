package org.overlook.launcher;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.overlook.core.classroom.ListenOptions;
import org.overlook.core.classroom.recovery.SavedClass;
import org.overlook.core.session.ClassOpener;
import org.overlook.core.session.ResumedClass;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.NatsServers;
import org.overlook.network.tree.TreeHost;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that say how students reach a class. */
final class RouteFlags {
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port to listen on. Default: " + JoinLink.USUAL_PORT + ", or a free one.")
  private @Nullable Integer port;

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "The address to listen on. Default: all of this computer's.")
  private @Nullable InetAddress bind;

  @Option(
      names = "--fan-out",
      paramLabel = "N",
      description =
          "Send to at most N students, who each pass it on to N more. Default: send to all.")
  private @Nullable Integer fanOut;

  @Option(
      names = "--via",
      paramLabel = "NATS_URL",
      description = "Run the class through a NATS server, such as tls://TOKEN@nats.example.org.")
  private @Nullable String via;

  void check(CommandLine command) {
    if (via != null && fanOut != null) {
      throw new ParameterException(
          command, "With --via, the server sends to every student: drop --fan-out");
    }
    try {
      Optional.ofNullable(via).ifPresent(typed -> NatsServers.parse(typed));
      Optional.ofNullable(fanOut).ifPresent(TreeHost::checkFanOut);
    } catch (IllegalArgumentException e) {
      throw new ParameterException(command, e.getMessage(), e);
    }
  }

  /** A new class on NATS listens nowhere, whatever address and port are given. */
  ListenOptions listenOptions() {
    return via != null
        ? ListenOptions.through(NatsServers.parse(via))
        : new ListenOptions(Optional.ofNullable(bind), given(port));
  }

  OptionalInt fanOut() {
    return given(fanOut);
  }

  ResumedClass reopen(SavedClass saved, ClassOpener opener, PrintWriter err) throws IOException {
    ResumedClass resumed =
        opener.resume(
            saved,
            new ListenOptions(
                Optional.ofNullable(bind),
                given(port),
                Optional.ofNullable(via).map(NatsServers::parse)));
    if (via != null && resumed.instructor().link().via().isEmpty()) {
      err.println(
          "This class was direct, and stays so. --via is for a new class, or one that was on NATS.");
    }
    return resumed;
  }

  private static OptionalInt given(@Nullable Integer number) {
    return number == null ? OptionalInt.empty() : OptionalInt.of(number);
  }
}
