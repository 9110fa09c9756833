package org.overlook.core.classroom.recovery;

import org.apache.commons.lang3.SystemUtils;

/**
 * Tells, while the program is stopping, which signal stopped it. That decides whether its class is
 * ended or kept to be resumed. Java has no API for this, but it runs the shutdown from a thread
 * that is named after the signal.
 */
public final class StopSignal {
  private StopSignal() {}

  public static boolean isCtrlC() {
    return received("SIGINT");
  }

  /**
   * Whether the terminal was closed, or the person is logging out or shutting down. Unix then sends
   * SIGHUP, and on Windows Java reports each of these as SIGTERM.
   */
  public static boolean isLogOut() {
    return received(SystemUtils.IS_OS_WINDOWS ? "SIGTERM" : "SIGHUP");
  }

  private static boolean received(String signal) {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().equals(signal + " handler"));
  }
}
