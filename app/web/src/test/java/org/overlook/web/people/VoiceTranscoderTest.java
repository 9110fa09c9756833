package org.overlook.web.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.overlook.core.audio.VoiceDecoder;

class VoiceTranscoderTest {
  private final VoiceTranscoder transcoder = new VoiceTranscoder();

  @Test
  void thirtyListenersCostOneDecodingOfEachLiveFrame() {
    List<byte[]> tone = Tones.opus(500, 20);
    byte[] last = new byte[0];

    for (int seat = 0; seat < 30; seat++) {
      for (short sequence = 0; sequence < 20; sequence++) {
        last = transcoder.live(0, sequence, tone.get(sequence).clone());
      }
    }

    assertThat(transcoder.framesDecoded()).isEqualTo(20);
    assertThat(Tones.share(Adpcm.decode(ByteBuffer.wrap(last)), 500)).isGreaterThan(0.9);
  }

  @Test
  void twoNotesThatPlayAtOnceSoundAsEachDoesAlone() {
    List<byte[]> low = Tones.opus(300, 10);
    List<byte[]> high = Tones.opus(900, 10);
    VoiceDecoder alone = new VoiceDecoder(16_000);
    Optional<VoiceTranscoder.Sound> ada = Optional.empty();
    Optional<VoiceTranscoder.Sound> bo = Optional.empty();

    for (int i = 0; i < 10; i++) {
      ada = Optional.of(transcoder.note(ada, low.get(i)));
      bo = Optional.of(transcoder.note(bo, high.get(i)));

      assertThat(ada.get().adpcm()).isEqualTo(Adpcm.encode(alone.decode(low.get(i))));
    }
  }
}
