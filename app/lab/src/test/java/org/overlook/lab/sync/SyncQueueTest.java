package org.overlook.lab.sync;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.overlook.core.world.flight.AircraftView;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.core.world.flight.View;
import org.overlook.network.sim.Link;
import org.overlook.terrain.geo.Vector3;

/** The rules of the paper's sections 3.4.1 to 3.4.4. Packet n is n metres east. */
class SyncQueueTest {
  @Test
  void aClientDrawsOnePacketAFrameAndRepeatsTheLastWhenStarved() {
    SyncQueue queue = new SyncQueue(SyncMethod.SERVER_THREADS, 100);
    assertThat(queue.draw()).isEmpty();

    queue.receive(packets(1, 2));

    assertThat(queue.draw()).contains(new ClientFrame(view(1), 1, 0, false));
    assertThat(queue.draw()).contains(new ClientFrame(view(2), 0, 0, false));
    assertThat(queue.draw()).contains(new ClientFrame(view(2), 0, 0, false));
  }

  @Test
  void theServersResyncEmptiesTheQueueAndItsOwnPacketIsDrawnNext() {
    SyncQueue queue = new SyncQueue(SyncMethod.SERVER_NIO, 5);
    queue.receive(packets(1, 2, 3, 4));
    queue.draw();

    queue.receive(List.of(new FlightPacket(view(5), true), new FlightPacket(view(6), false)));

    assertThat(queue.draw()).contains(new ClientFrame(view(5), 1, 3, true));
  }

  @Test
  void theClientsResyncCountsItsOwnFramesAndWaitsForTheNextPacket() {
    SyncQueue queue = new SyncQueue(SyncMethod.CLIENT_THREADS, 2);
    queue.receive(packets(1, 2, 3, 4, 5));
    queue.draw();
    queue.draw();

    assertThat(queue.draw()).contains(new ClientFrame(view(2), 0, 3, true));
    queue.receive(packets(6));
    assertThat(queue.draw()).contains(new ClientFrame(view(6), 0, 0, false));
  }

  @Test
  void transparentlyNewDataReplacesWhatWaitsAndSilenceDoesNot() {
    SyncQueue queue = new SyncQueue(SyncMethod.TRANSPARENT, 1);
    queue.receive(packets(1, 2, 3, 4));
    assertThat(queue.draw()).contains(new ClientFrame(view(1), 3, 0, true));

    queue.receive(List.of());
    assertThat(queue.draw()).contains(new ClientFrame(view(2), 2, 0, false));

    queue.receive(packets(5));
    assertThat(queue.draw()).contains(new ClientFrame(view(5), 0, 2, true));
  }

  @Test
  void partOfAPacketWaitsInTheBufferForTheRest() throws IOException {
    SyncCondition everySecond =
        new SyncCondition(SyncMethod.SERVER_NIO, 2, Link.LAN, TestFlight.Kind.CIRCLE, 30, 29);
    byte[] first = LiveWhiskey.framed(FlightPacket.message(everySecond, 1, view(1), 0));
    byte[] second = LiveWhiskey.framed(FlightPacket.message(everySecond, 2, view(2), 0));
    for (int cut = 0; cut < second.length; cut++) {
      ByteBuffer bytes = ByteBuffer.allocate(1000).put(first).put(second, 0, cut);
      assertThat(PollingReceiver.wholePackets(bytes))
          .containsExactly(new FlightPacket(view(1), false));

      bytes.put(second, cut, second.length - cut);
      assertThat(PollingReceiver.wholePackets(bytes))
          .containsExactly(new FlightPacket(view(2), true));
    }
  }

  private static List<FlightPacket> packets(int... numbers) {
    return IntStream.of(numbers).mapToObj(n -> new FlightPacket(view(n), false)).toList();
  }

  private static View view(int number) {
    return AircraftView.level(new Vector3(number, 0, 1000), 90, 30);
  }
}
