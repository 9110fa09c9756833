package org.overlook.network.transport;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;

/**
 * Who has connected, judged by the first bytes that they sent. A browser begins with an HTTP
 * method, or with a TLS ClientHello that names a server (SNI) or a protocol (ALPN). No release of
 * Overlook names either.
 */
enum FirstBytes {
  TOO_FEW,
  BROWSER,
  /** Overlook, or something that the class's own protocol will turn away. */
  OTHER;

  static final byte TLS_HANDSHAKE = 22;

  private static final int RECORD_HEADER_BYTES = 5;
  private static final int MOST_RECORD_BYTES = 16 * 1024;
  private static final int SERVER_NAME = 0;
  private static final int APPLICATION_PROTOCOL = 16;

  /** The type, length, version and random number that open a ClientHello. */
  private static final int HELLO_START_BYTES = 1 + 3 + 2 + 32;

  static FirstBytes of(ByteBuffer received) {
    ByteBuffer bytes = received.slice();
    if (!bytes.hasRemaining()) {
      return TOO_FEW;
    } else if (bytes.get(0) != TLS_HANDSHAKE) {
      return bytes.get(0) >= 'A' && bytes.get(0) <= 'Z' ? BROWSER : OTHER;
    } else if (bytes.remaining() < RECORD_HEADER_BYTES) {
      return TOO_FEW;
    }
    int length = Short.toUnsignedInt(bytes.getShort(3));
    if (length > MOST_RECORD_BYTES) {
      return OTHER;
    } else if (bytes.remaining() < RECORD_HEADER_BYTES + length) {
      return TOO_FEW;
    }
    return namesServerOrProtocol(bytes.slice(RECORD_HEADER_BYTES, length)) ? BROWSER : OTHER;
  }

  /** Walks a ClientHello, as RFC 8446 lays it out in section 4.1.2. */
  private static boolean namesServerOrProtocol(ByteBuffer hello) {
    try {
      skip(hello, HELLO_START_BYTES);
      skip(hello, Byte.toUnsignedInt(hello.get())); // The session's id
      skip(hello, Short.toUnsignedInt(hello.getShort())); // The cipher suites
      skip(hello, Byte.toUnsignedInt(hello.get())); // The compression methods
      skip(hello, Short.BYTES); // The length of the extensions
      while (hello.hasRemaining()) {
        int extension = hello.getShort();
        if (extension == SERVER_NAME || extension == APPLICATION_PROTOCOL) {
          return true;
        }
        skip(hello, Short.toUnsignedInt(hello.getShort()));
      }
      return false;
    } catch (BufferUnderflowException | IllegalArgumentException cutShort) {
      return false;
    }
  }

  private static void skip(ByteBuffer bytes, int count) {
    bytes.position(bytes.position() + count);
  }
}
