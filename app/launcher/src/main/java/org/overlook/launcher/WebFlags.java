package org.overlook.launcher;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.ListenOptions;
import org.overlook.web.BrowserGateway;
import org.overlook.web.BrowserOptions;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that let students join from a browser. */
final class WebFlags {
  @Option(
      names = "--web",
      description = "Let browsers join too. The second line printed is the address for them.")
  private boolean web;

  @Option(
      names = "--web-certificate",
      paramLabel = "PEM",
      description = "With --web: serve HTTPS with this certificate and its chain.")
  private @Nullable Path certificate;

  @Option(
      names = "--web-key",
      paramLabel = "PEM",
      description = "With --web-certificate: its private key.")
  private @Nullable Path key;

  @Option(
      names = "--web-name",
      paramLabel = "HOST",
      description =
          "With --web: this computer's name in the address. Default: the certificate's, or the link's.")
  private String name = "";

  /** Refuses, before a class opens, what would keep it from serving browsers. */
  void check(CommandLine command, ListenOptions listenOptions) throws IOException {
    if (web && listenOptions.via().isPresent()) {
      throw new ParameterException(command, BrowserGateway.NOT_THROUGH_NATS);
    } else if (!web && !options().equals(BrowserOptions.PLAIN)) {
      throw new ParameterException(
          command, "--web-certificate, --web-key and --web-name need --web");
    } else if ((certificate == null) != (key == null)) {
      throw new ParameterException(command, "Give both --web-certificate and --web-key");
    }
    options().check();
  }

  /**
   * Serves browsers if that was asked for, or if a resumed class did before. A resumed class keeps
   * its certificate unless another is given.
   */
  void serve(InstructorStation instructor, PrintWriter err) throws IOException {
    boolean resumed = instructor.instructorJournal().isResumed();
    if (options().equals(BrowserOptions.PLAIN)) {
      BrowserGateway.resume(instructor, err::println);
    }
    try {
      if (web) {
        BrowserGateway.open(instructor, options());
      }
    } catch (IOException | RuntimeException refused) {
      if (resumed) {
        instructor.suspend();
      } else {
        instructor.close();
      }
      throw refused;
    }
  }

  private BrowserOptions options() {
    return new BrowserOptions(absolute(certificate), absolute(key), name);
  }

  /** The class may be resumed from another folder. */
  private static String absolute(@Nullable Path file) {
    return file == null ? "" : file.toAbsolutePath().toString();
  }
}
