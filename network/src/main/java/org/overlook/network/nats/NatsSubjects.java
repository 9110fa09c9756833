package org.overlook.network.nats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.overlook.network.trust.JoinCode;

/**
 * The NATS subjects of a class. They are named by a hash, so that no log shows part of the join
 * code.
 */
record NatsSubjects(String root) {
  private static final int HASH_BYTES = 6;

  static NatsSubjects of(JoinCode code) {
    SHA256Digest digest = new SHA256Digest();
    byte[] pin = code.pin().getBytes(UTF_8);
    byte[] hash = new byte[digest.getDigestSize()];
    digest.update(pin, 0, pin.length);
    digest.doFinal(hash, 0);
    return new NatsSubjects("overlook." + HexFormat.of().formatHex(hash, 0, HASH_BYTES));
  }

  String broadcast() {
    return root + ".all";
  }

  String toHost(String tunnel) {
    return root + ".h." + tunnel;
  }

  String toStudent(String tunnel) {
    return root + ".s." + tunnel;
  }

  static String tunnelOf(String subject) {
    return subject.substring(subject.lastIndexOf('.') + 1);
  }
}
