package org.overlook.core.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundTest {
  @ParameterizedTest
  @CsvSource({"44100, 48000", "48000, 44100", "8000, 48000", "48000, 16000"})
  void aToneKeepsItsPitchAndLoudnessAtAnotherRate(int from, int to) {
    AudioResampler resampler = new AudioResampler();
    short[] last = {};
    for (int i = 0; i < 3; i++) {
      last = resampler.resize(tone(400, from), to / 50);
    }

    assertThat(amplitude(last, 400)).isCloseTo(8000, within(200.0));
    assertThat(amplitude(last, 450)).isLessThan(20);
  }

  @Test
  void aToneSurvivesOpusInPacketsOfOneSizeAfterAnyRubbish() {
    VoiceEncoder encoder = new VoiceEncoder();
    VoiceDecoder decoder = new VoiceDecoder();
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      byte[] rubbish = new byte[1 + random.nextInt(60)];
      random.nextBytes(rubbish);
      assertThat(decoder.decode(rubbish)).hasSize(960);
    }
    short[] last = {};
    for (int i = 0; i < 25; i++) {
      byte[] packet = encoder.encode(tone(400, 48_000));
      assertThat(packet).hasSize(50);
      last = decoder.decode(packet);
    }

    assertThat(amplitude(last, 400)).isCloseTo(8000, within(1500.0));
  }

  @Test
  void twoVoicesAreMixed() {
    VoiceMixer voiceMixer = new VoiceMixer();
    VoiceEncoder low = new VoiceEncoder();
    VoiceEncoder high = new VoiceEncoder();
    short[] last = {};
    for (short i = 0; i < 25; i++) {
      voiceMixer.hear(1, i, low.encode(tone(400, 48_000)), i * 20_000_000L);
      voiceMixer.hear(2, i, high.encode(tone(1000, 48_000)), i * 20_000_000L);
      last = voiceMixer.next(i * 20_000_000L).orElseThrow();
    }

    assertThat(amplitude(last, 400)).isGreaterThan(6000);
    assertThat(amplitude(last, 1000)).isGreaterThan(6000);
  }

  /** 20 ms, with an amplitude of 8,000. */
  static short[] tone(int pitch, int hertz) {
    short[] frame = new short[hertz / 50];
    for (int i = 0; i < frame.length; i++) {
      frame[i] = (short) (8000 * Math.sin(2 * Math.PI * pitch * i / hertz));
    }
    return frame;
  }

  /** One term of the Fourier series of 20 ms. */
  static double amplitude(short[] frame, int pitch) {
    double sine = 0;
    double cosine = 0;
    for (int i = 0; i < frame.length; i++) {
      double phase = 2 * Math.PI * pitch / 50 * i / frame.length;
      sine += frame[i] * Math.sin(phase);
      cosine += frame[i] * Math.cos(phase);
    }
    return 2 * Math.hypot(sine, cosine) / frame.length;
  }
}
