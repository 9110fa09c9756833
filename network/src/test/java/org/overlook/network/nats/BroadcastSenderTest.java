package org.overlook.network.nats;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.overlook.network.trust.Signer;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Relayed;
import org.overlook.network.wire.Message.State;

class BroadcastSenderTest {
  private static final long MILLI = 1_000_000;

  private final List<byte[]> published = new ArrayList<>();
  private final BroadcastSender host = new BroadcastSender(new Random(1), published::add, 0);
  private final BroadcastReceiver student = new BroadcastReceiver();

  BroadcastSenderTest() {
    student.tune(host.tune());
  }

  @Test
  void whatAThousandConnectionsOfferGoesOnce() {
    for (int i = 0; i < 1000; i++) {
      host.offer(state(0, 1), 0);
      host.offer(flash(7), 0);
    }

    assertThat(published).hasSize(2);
    assertThat(receive()).containsExactly(new Relayed(0, state(0, 1)), flash(7));
    assertThat(student.takeMissed()).isFalse();
  }

  @Test
  void aStudentWhoStalledGetsOnlyTheNewestOfEachObjectAndTheLastOfAVoice() {
    host.offer(state(1, 1), 0);
    for (int i = 1; i <= 100; i++) {
      host.offer(state(0, i), 0);
      host.offer(flash(i), 0);
    }

    List<Message> heard = receive();

    assertThat(heard)
        .filteredOn(Relayed.class::isInstance)
        .containsExactly(new Relayed(0, state(1, 1)), new Relayed(0, state(0, 100)));
    assertThat(heard).hasSize(18).contains(flash(85), flash(100));
    assertThat(student.takeMissed()).isFalse();
  }

  @Test
  void nothingQueuesBehindABlockedUplink() {
    host.offer(state(0, 1), 0);
    host.echoed(published.remove(0), MILLI);
    for (int frame = 2; frame <= 300; frame++) {
      host.offer(state(0, frame), frame * 33 * MILLI);
    }
    assertThat(published).as("200 ms of frames, and the first").hasSize(7);

    byte[] last = published.get(6);
    published.clear();
    host.echoed(last, 10_000 * MILLI);

    assertThat(receive()).containsExactly(new Relayed(0, state(0, 300)));
  }

  @Test
  void theLossOfTheLastPacketShowsAtTheNextBeat() {
    host.offer(state(0, 1), 0);
    published.clear();

    host.tick(499 * MILLI);
    assertThat(published).isEmpty();
    host.tick(500 * MILLI);

    assertThat(receive()).isEmpty();
    assertThat(student.takeMissed()).isTrue();
  }

  @Test
  void aClassmateWithTheKeyCanNeitherForgeNorHideAState() {
    BroadcastCipher shared = BroadcastCipher.of(host.tune().key()).orElseThrow();
    host.offer(state(0, 1), 0);
    published.add(shared.seal(1_000_000, state(0, 99), new Signer(new Random(2))));
    assertThat(receive()).containsExactly(new Relayed(0, state(0, 1)));

    host.offer(state(0, 2), 0);

    assertThat(receive()).containsExactly(new Relayed(0, state(0, 2)));
    assertThat(student.takeMissed()).isFalse();
  }

  @Test
  void replayedAlteredAndCutPacketsArePassedOver() {
    host.offer(flash(1), 0);
    byte[] first = published.get(0);
    published.add(first);
    assertThat(receive()).containsExactly(flash(1));
    host.offer(flash(2), 0);
    byte[] second = published.remove(0);

    published.add(first);
    for (int i = 0; i < second.length; i++) {
      byte[] altered = second.clone();
      altered[i] ^= 1;
      published.add(altered);
      published.add(Arrays.copyOf(second, i));
    }

    assertThat(receive()).isEmpty();
  }

  @Test
  void anOldKeyOpensNothing() {
    host.changeKey();
    host.offer(flash(1), 0);
    assertThat(receive()).isEmpty();

    student.tune(host.tune());
    host.offer(flash(2), 0);

    assertThat(receive()).containsExactly(flash(2));
  }

  private List<Message> receive() {
    published.forEach(student::gather);
    published.clear();
    return student.drain();
  }

  private static State state(int object, int sequence) {
    return new State(1, object, sequence, 0, (short) 0, ByteBuffer.wrap(new byte[] {1, 2, 3}));
  }

  private static Flash flash(int number) {
    return new Flash(2, ByteBuffer.wrap(new byte[] {(byte) number}));
  }
}
