package org.overlook.launcher;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.overlook.core.storage.Home;
import picocli.CommandLine;

/** Tells the user in plain words why a command failed. */
final class FailureReport {
  private static final Logger LOG = Logger.getLogger(FailureReport.class.getName());

  /** Memory that is let go after a failure, so that there is enough to report it with. */
  @SuppressWarnings("UnusedVariable")
  private static byte @Nullable [] reserve;

  private FailureReport() {}

  /**
   * Installs the handler. Call it first, while there is memory to set aside. A window replaces the
   * handler with its own.
   */
  static void install() {
    reserve = new byte[1 << 19];
    Thread.setDefaultUncaughtExceptionHandler(FailureReport::uncaught);
  }

  /**
   * Reports what picocli does not catch, such as running out of memory, and the failures of other
   * threads. Running out of memory on any thread ends the program, since a command might wait for
   * that thread for ever.
   */
  private static void uncaught(Thread thread, Throwable failure) {
    reserve = null;
    // Stays true if the test below itself runs out of memory.
    boolean fatal = true;
    synchronized (LOG) {
      try {
        fatal = thread.getName().equals("main") || isOutOfMemory(failure);
        explain(failure, new PrintWriter(System.err, true, Charset.defaultCharset()));
      } finally {
        if (fatal) {
          // Halt rather than exit, whose hooks would end a class for good. This way it can be
          // resumed, as after a crash.
          Runtime.getRuntime().halt(CommandLine.ExitCode.SOFTWARE);
        }
      }
    }
  }

  /** Prints why a command failed, and returns the exit status. */
  static int explain(Throwable failure, PrintWriter err) {
    reserve = null;
    Throwable cause = failure instanceof UncheckedIOException io ? io.getCause() : failure;
    if (cause instanceof IOException || cause instanceof IllegalArgumentException) {
      LOG.log(Level.INFO, "A command was refused", cause);
      err.println(cause.getMessage());
    } else if (isOutOfMemory(failure)) {
      long gigabytes = 2 + (Runtime.getRuntime().maxMemory() >> 29);
      err.println(
          "Overlook ran out of memory: allow it more with OVERLOOK_JAVA_OPTS=-Xmx"
              + gigabytes
              + "g, or use a smaller terrain.");
    } else {
      LOG.log(Level.SEVERE, "A command failed", cause);
      err.println("Overlook met a fault of its own: " + cause);
      err.println("The details are in " + Home.of(System.getenv()).logs());
    }
    return CommandLine.ExitCode.SOFTWARE;
  }

  /** A NoClassDefFoundError that a lack of memory caused says so only in its message. */
  private static boolean isOutOfMemory(Throwable failure) {
    for (Throwable link = failure; link != null; link = link.getCause()) {
      if (link instanceof OutOfMemoryError
          || String.valueOf(link.getMessage()).contains("java.lang.OutOfMemoryError")) {
        return true;
      }
    }
    return false;
  }
}
