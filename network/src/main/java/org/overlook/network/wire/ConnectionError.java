package org.overlook.network.wire;

/** Why a connection failed. */
public enum ConnectionError {
  /** No computer has that name. */
  UNKNOWN_HOST,
  /** The computer is there, but nothing listens on that port. */
  CLOSED_PORT,
  /** Nothing answered. */
  SILENCE,
  /** The host's key is not the one that the code pins. */
  WRONG_KEY,
  /** What arrived is not this protocol. */
  GARBAGE,
  /** The other end hung up, or the network broke. */
  LOST,
  /** No NATS server answered. */
  NATS_UNREACHABLE,
  /** The NATS server did not accept the token. */
  NATS_TOKEN,
  /** TLS to the NATS server could not be agreed, or its certificate is not trusted. */
  NATS_TLS,
  /** The NATS server allows only messages that are too small. */
  NATS_PAYLOAD
}
