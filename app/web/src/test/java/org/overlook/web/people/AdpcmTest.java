package org.overlook.web.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdpcmTest {
  @Test
  void aFrameDecodesAsWorkedByHand() {
    ByteBuffer frame = ByteBuffer.allocate(164).putShort((short) 1000).putShort((short) 80);
    frame.put((byte) 0x79).put((byte) 0x00).rewind();

    // Up 15/8 of 80; the step is then 191. Down 3/8 of that; the step is then 171. Up 1/8 of that.
    assertThat(Adpcm.decode(frame))
        .startsWith((short) 1150, (short) 1079, (short) 1100)
        .hasSize(320);
  }

  @ParameterizedTest
  @CsvSource({"200, 24", "1000, 24", "3000, 15"})
  void aToneComesBackWithLittleNoise(int hertz, int decibelsDown) {
    short[] tone = Tones.frame(hertz, 3, 16_000);

    short[] back = Adpcm.decode(ByteBuffer.wrap(Adpcm.encode(tone)));

    double noise = IntStream.range(0, 320).mapToDouble(i -> Math.pow(back[i] - tone[i], 2)).sum();
    assertThat(noise).isLessThan(320 * 8192.0 * 8192 / 2 / Math.pow(10, decibelsDown / 10.0));
  }

  @Test
  void theLoudestCodesClipAndDoNotWrap() {
    byte[] frame = new byte[164];
    Arrays.fill(frame, (byte) 0x77);

    assertThat(Adpcm.decode(ByteBuffer.wrap(frame))).containsOnly(Short.MAX_VALUE);
  }
}
