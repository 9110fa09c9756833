package org.overlook.network.wire;

/** What a transport tells about one connection. Times are on the station's monotonic clock. */
public interface Receiver {
  void received(Message message, long nowNanos);

  /** The connection is about to be closed. After garbage, a last message may still get through. */
  void failed(ConnectionError connectionError, long nowNanos);

  /** A frame has come of a kind that only a newer peer knows. */
  default void frameIgnored(long nowNanos) {}
}
