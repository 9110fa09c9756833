package org.overlook.web.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.util.HexFormat;
import javax.crypto.AEADBadTagException;
import org.junit.jupiter.api.Test;

class SocketCipherTest {
  private static final byte[] TEXT = "The crater is about two kilometres across.".getBytes(UTF_8);

  private final SocketCipher.Exchange pageHalf = new SocketCipher.Exchange();
  private final SocketCipher.Exchange hostHalf = new SocketCipher.Exchange();

  @Test
  void theFirstTwoBoxesAreThoseThatTweetNaClMakes() {
    byte[] key =
        HexFormat.of().parseHex("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f");
    SocketCipher cipher = new SocketCipher(key, key);

    assertThat(cipher.seal(TEXT))
        .asHexString()
        .isEqualToIgnoringCase(
            "556fd0d37eaeb46239128ca24eb35a861e669561fbd8de47392652665666dfb08b4100d03391476c006a27e251acab40b077f36cf51ac06bf14c");
    assertThat(cipher.seal(TEXT))
        .asHexString()
        .isEqualToIgnoringCase(
            "fe8c91fa7ebfaf974638710c176e61c35c830a4d53ae67b1f9f54e5d316c061858fef689b5969f842f217a3ebf04d8eb78050f8a3af773dfc299");
  }

  @Test
  void aMessageOpensOnce() throws GeneralSecurityException {
    SocketCipher host = host();
    byte[] box = page().seal(TEXT);

    assertThat(host.open(box)).isEqualTo(TEXT);
    assertThatThrownBy(() -> host.open(box)).isInstanceOf(AEADBadTagException.class);
  }

  @Test
  void aMessageThatIsAlteredOrEarlyOrSentBackDoesNotOpen() throws GeneralSecurityException {
    SocketCipher page = page();
    byte[] first = page.seal(TEXT);
    byte[] second = page.seal(TEXT);
    byte[] altered = first.clone();
    altered[20] ^= 1;

    assertThatThrownBy(() -> host().open(altered)).isInstanceOf(AEADBadTagException.class);
    assertThatThrownBy(() -> host().open(second)).isInstanceOf(AEADBadTagException.class);
    assertThatThrownBy(() -> host().open(new byte[3])).isInstanceOf(AEADBadTagException.class);
    assertThatThrownBy(() -> page.open(first)).isInstanceOf(AEADBadTagException.class);
  }

  @Test
  void aKeyThatWouldMakeTheSecretKnownIsRefused() {
    assertThatThrownBy(() -> hostHalf.asHost(new byte[32])).isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> hostHalf.asHost(new byte[5])).isInstanceOf(InvalidKeyException.class);
  }

  private SocketCipher page() throws GeneralSecurityException {
    return pageHalf.asPage(hostHalf.publicKey());
  }

  private SocketCipher host() throws GeneralSecurityException {
    return hostHalf.asHost(pageHalf.publicKey());
  }
}
