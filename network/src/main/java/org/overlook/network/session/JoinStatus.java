package org.overlook.network.session;

/**
 * A student's state in joining and following a class. {@link Ended} and {@link Failed} are final.
 */
public sealed interface JoinStatus {
  /** Not yet admitted. */
  record Connecting() implements JoinStatus {}

  /** The code was right, and the instructor has been asked to let the student in. */
  record Waiting() implements JoinStatus {}

  /** Admitted, with this share of the terrain here, from 0 to 1. */
  record Loading(double fraction) implements JoinStatus {}

  /** In step with the instructor. */
  record Following(double roundTripMillis) implements JoinStatus {}

  /** Cut off, and trying to get back. */
  record Reconnecting() implements JoinStatus {}

  /** The instructor ended the class, or the student left it. */
  record Ended() implements JoinStatus {}

  /** Given up, with what happened and what to do about it. */
  record Failed(String message) implements JoinStatus {}
}
