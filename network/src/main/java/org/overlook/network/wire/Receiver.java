package org.overlook.network.wire;

/**
 * Receives the messages and the failure of one connection. Times are on the station's monotonic
 * clock.
 */
public interface Receiver {
  void received(Message message, long nowNanos);

  /**
   * Called just before the connection is closed. After {@link ConnectionError#GARBAGE}, a last
   * message can still be sent.
   */
  void failed(ConnectionError connectionError, long nowNanos);

  /** Called for a frame that is ignored, such as one of a kind that only a newer peer knows. */
  default void frameIgnored(long nowNanos) {}
}
