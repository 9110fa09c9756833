package org.overlook.network.trust;

import java.util.HexFormat;
import java.util.Optional;
import org.bouncycastle.crypto.params.Ed25519PublicKeyParameters;
import org.bouncycastle.math.ec.rfc8032.Ed25519;
import org.overlook.network.wire.FrameCodec;
import org.overlook.network.wire.Message.State;

/** Checks the signatures that a {@link Signer} has made. */
public final class Verifier {
  private final Ed25519PublicKeyParameters key;

  private Verifier(byte[] key) {
    this.key = new Ed25519PublicKeyParameters(key);
  }

  /** Empty if the text is not a public key in hexadecimal. */
  public static Optional<Verifier> of(String publicKey) {
    try {
      return Optional.of(new Verifier(HexFormat.of().parseHex(publicKey)));
    } catch (IllegalArgumentException notAKey) {
      return Optional.empty();
    }
  }

  public boolean verifies(State state) {
    if (state.signature().remaining() != Ed25519.SIGNATURE_SIZE) {
      return false;
    }
    byte[] signed = FrameCodec.signedPart(state);
    byte[] signature = new byte[Ed25519.SIGNATURE_SIZE];
    state.signature().duplicate().get(signature);
    return verifies(signed, signature);
  }

  /** Takes a signature of 64 bytes. */
  public boolean verifies(byte[] signed, byte[] signature) {
    return key.verify(Ed25519.Algorithm.Ed25519, null, signed, 0, signed.length, signature, 0);
  }
}
