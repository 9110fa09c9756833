package org.overlook.network.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.overlook.network.messaging.Member;
import org.overlook.network.messaging.MessageChannel;
import org.overlook.network.messaging.Service;
import org.overlook.network.messaging.ServiceClient;
import org.overlook.network.messaging.Topic;
import org.overlook.network.session.SimulatedClass.Student;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Letter;

/** Letters both ways between a host and its students, while the network does its worst. */
class LettersTest {
  record Numbered(int number, String padding) {}

  private static final Topic<Numbered> NUMBERED = new Topic<>("test/numbered", Numbered.class);

  /** One end of a line, which numbers what it sends and notes what it is told. */
  private static final class End implements ServiceClient {
    private final List<Integer> heard = new ArrayList<>();
    private MessageChannel messageChannel;
    private int sent;
    private int flashes;

    @Override
    public void seated(int id, MessageChannel other, long nowNanos) {
      messageChannel = other;
    }

    @Override
    public void told(Letter letter, long nowNanos) {
      heard.add(NUMBERED.read(letter).orElseThrow().number());
    }

    @Override
    public void flashed(Flash flash, long nowNanos) {
      flashes++;
    }

    void send(int bytes) {
      messageChannel.post(NUMBERED, new Numbered(sent++, "x".repeat(bytes)));
    }
  }

  private final List<End> hostEnds = new ArrayList<>();
  private final List<End> studentEnds = new ArrayList<>();
  private final List<Student> classmates = new ArrayList<>();
  private int framesOfLetters;

  @ParameterizedTest
  @CsvSource({"LAN, 1", "LAN, 2", "WIFI, 3", "WIFI, 4", "REMOTE, 5", "REMOTE, 6"})
  void eachArrivesOnceAndInOrderAcrossCutsAndStalls(Link link, long seed) {
    SimulatedClass room = seat(3, link, seed);
    Random random = new Random(seed);

    for (int round = 0; round < 60; round++) {
      for (int i = 0; i < 10; i++) {
        (random.nextBoolean() ? hostEnds : studentEnds)
            .get(random.nextInt(3))
            .send(random.nextInt(6000));
      }
      // The trouble comes while letters, or their receipts, are on the wire.
      room.run(Math.pow(10, -4 + 3 * random.nextDouble()));
      SimulatedMachine victim =
          random.nextInt(4) == 0 ? room.machine : classmates.get(random.nextInt(3)).machine();
      switch (random.nextInt(4)) {
        case 0 -> victim.stallFor(Duration.ofSeconds(random.nextInt(35)));
        case 1 -> victim.unplugFor(Duration.ofSeconds(random.nextInt(10)));
        default -> victim.resetConnections();
      }
      room.run(6 * random.nextDouble());
    }
    room.run(90);

    int posted = 0;
    for (int i = 0; i < 3; i++) {
      End host = hostEnds.get(i);
      End student = studentEnds.get(i);
      assertThat(student.heard).isEqualTo(IntStream.range(0, host.sent).boxed().toList());
      assertThat(host.heard).isEqualTo(IntStream.range(0, student.sent).boxed().toList());
      assertThat(host.messageChannel.backlogBytes() + student.messageChannel.backlogBytes())
          .isZero();
      posted += host.sent + student.sent;
    }
    assertThat(framesOfLetters).as("some did cross twice").isGreaterThan(posted);
  }

  @Test
  void aFlashIsNotKeptForOneWhoIsCutOff() {
    SimulatedClass room = seat(1, Link.LAN, 1);
    MessageChannel messageChannel = hostEnds.get(0).messageChannel;
    messageChannel.flash(1, ByteBuffer.allocate(10));
    room.run(0.1);

    classmates.get(0).machine().resetConnections();
    messageChannel.flash(1, ByteBuffer.allocate(10));
    hostEnds.get(0).send(10);
    room.run(2);

    assertThat(studentEnds.get(0).flashes).isOne();
    assertThat(studentEnds.get(0).heard).containsExactly(0);
  }

  private SimulatedClass seat(int count, Link link, long seed) {
    SimulatedClass room = new SimulatedClass(link, 1000, seed);
    room.host.serviceRouter().serve(new HostEnds(), room.machine.nowNanos());
    SimulatedMachine.Tap counting =
        (message, sent) -> framesOfLetters += !sent && message instanceof Letter ? 1 : 0;
    room.machine.tap(counting);
    for (Student joined : room.joinInTurn(count)) {
      End end = new End();
      joined.client().clientRouter().attach(end, joined.machine().nowNanos());
      joined.machine().tap(counting);
      studentEnds.add(end);
      classmates.add(joined);
    }
    return room;
  }

  private final class HostEnds implements Service {
    @Override
    public void joined(Member member, long nowNanos) {
      if (member.id() != Member.INSTRUCTOR) {
        End end = new End();
        end.seated(member.id(), member.line(), nowNanos);
        hostEnds.add(end);
      }
    }

    @Override
    public void told(Member sender, Letter letter, long nowNanos) {
      hostEnds.get(sender.id() - 1).told(letter, nowNanos);
    }
  }
}
