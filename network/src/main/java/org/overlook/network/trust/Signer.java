package org.overlook.network.trust;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.random.RandomGenerator;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.bouncycastle.math.ec.rfc8032.Ed25519;
import org.overlook.network.wire.FrameCodec;
import org.overlook.network.wire.Message.State;

/** Signs states with an Ed25519 key that serves one run of one class, and nothing else. */
public final class Signer {
  private final Ed25519PrivateKeyParameters key;

  /** The generator must be a secure one in a real class. */
  public Signer(RandomGenerator random) {
    byte[] seed = new byte[Ed25519.SECRET_KEY_SIZE];
    random.nextBytes(seed);
    key = new Ed25519PrivateKeyParameters(seed);
  }

  /** In hexadecimal, as a {@link Verifier} takes it. */
  public String publicKey() {
    return HexFormat.of().formatHex(key.generatePublicKey().getEncoded());
  }

  public State sign(State state) {
    return state.with(ByteBuffer.wrap(sign(FrameCodec.signedPart(state))));
  }

  public byte[] sign(byte[] signed) {
    byte[] signature = new byte[Ed25519.SIGNATURE_SIZE];
    key.sign(Ed25519.Algorithm.Ed25519, null, signed, 0, signed.length, signature, 0);
    return signature;
  }
}
