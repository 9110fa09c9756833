package org.overlook.lab.sync;

import java.util.Locale;

/** The ways to keep a client in step: the four of the Whiskey paper, and the classroom's. */
public enum SyncMethod {
  SERVER_THREADS,
  CLIENT_THREADS,
  SERVER_NIO,
  TRANSPARENT,
  PREDICTED;

  /** Whether it has a resync command, and so an interval. */
  public boolean hasResync() {
    return serverResyncs() || this == CLIENT_THREADS;
  }

  boolean serverResyncs() {
    return this == SERVER_THREADS || this == SERVER_NIO;
  }

  /** Whether a thread reads each packet as it comes. Otherwise each frame polls the socket. */
  boolean readsOnThread() {
    return this == SERVER_THREADS || this == CLIENT_THREADS;
  }

  /** Its name on the command line and in results. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
