package org.overlook.bench.classroom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.overlook.bench.voice.TestSpeaker;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.View;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.members.MembersClient;
import org.overlook.network.messaging.ServiceClient;
import org.overlook.network.nats.NatsTunnels;
import org.overlook.network.replica.Replica;
import org.overlook.network.session.ClassClient;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.JoinStatus;
import org.overlook.network.session.NatsServers;
import org.overlook.network.transport.NetworkLoop;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Dialer;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Receiver;

/**
 * Hundreds of students on one thread. Each joins by the real protocol over its own TLS session,
 * fetches the terrain and has a window's clients, but draws nothing. Through NATS, every {@value
 * #A_CONNECTION} students share a connection to the server, and each counts the packets of its own
 * subscription without decoding them.
 */
final class LightStudents implements AutoCloseable {
  private static final int STUDENTS_PER_CONNECTION = 100;

  /** The most students who are joining at any moment. */
  private static final int MOST_JOINING = 50;

  private final NetworkLoop loop = new NetworkLoop();
  private final JoinLink link;
  private final int size;
  private final List<Student> students = new ArrayList<>();
  private final List<Dialer> dialers = new ArrayList<>();
  private final long[] packets;
  private LongStream.Builder delays = LongStream.builder();
  private volatile int following;
  private int secondTries;

  /**
   * What has arrived since the last tally.
   *
   * @param leastUpdates states, or broadcast packets, for the student who received fewest
   * @param delayP99Millis from a state's timestamp to its arrival; 0 through NATS
   */
  record Tally(long leastUpdates, double delayP99Millis, int reconnects, int secondTries) {}

  LightStudents(JoinLink link, int size) {
    this.link = link;
    this.size = size;
    this.packets = new long[size];
    for (int from = 0; from < size; from += STUDENTS_PER_CONNECTION) {
      dialers.add(link.via().isEmpty() ? loop.dialer(link) : counting(link.via().get(), from));
    }
    loop.everyTick(this::tick);
  }

  int following() {
    return following;
  }

  Tally tally() {
    CompletableFuture<Tally> tally = new CompletableFuture<>();
    loop.execute(
        nowNanos -> {
          long[] sorted = delays.build().sorted().toArray();
          delays = LongStream.builder();
          tally.complete(
              new Tally(
                  Arrays.stream(packets).min().orElse(0),
                  sorted.length == 0 ? 0 : sorted[(int) Math.ceil(0.99 * sorted.length) - 1] / 1e6,
                  students.stream().mapToInt(it -> it.classClient.reconnects()).sum(),
                  secondTries));
          Arrays.fill(packets, 0);
        });
    return tally.join();
  }

  @Override
  public void close() {
    loop.execute(nowNanos -> students.forEach(student -> student.classClient.leave()));
    loop.close();
  }

  private Dialer counting(NatsServers via, int from) {
    NatsTunnels tunnels = new NatsTunnels(loop, via, link.code());
    IntStream.range(from, Math.min(size, from + STUDENTS_PER_CONNECTION))
        .forEach(index -> tunnels.listen((packet, nowNanos) -> packets[index]++));
    return tunnels;
  }

  private void tick(long nowNanos) {
    students.forEach(student -> student.classClient.tick(nowNanos));
    students.replaceAll(
        student ->
            student.classClient.status() instanceof JoinStatus.Failed failed
                ? rejoin(student, failed, nowNanos)
                : student);
    following = (int) students.stream().filter(it -> it.classClient.statesReceived() > 0).count();
    while (students.size() < Math.min(size, following + MOST_JOINING)) {
      students.add(new Student(students.size(), nowNanos));
    }
  }

  /** Replaces a student who failed to join, as a person would press Join again. */
  private Student rejoin(Student student, JoinStatus.Failed failed, long nowNanos) {
    if (secondTries++ == 0) {
      System.out.println("A student must try again: " + failed.message());
    }
    return new Student(student.index, nowNanos);
  }

  private final class Student implements Dialer, org.overlook.network.messaging.Station {
    private final int index;
    private final ClassClient classClient;

    Student(int index, long nowNanos) {
      this.index = index;
      Replica<View> view = new Replica<>(ViewType.INSTRUCTOR_VIEW, new ViewType());
      classClient = new ClassClient(this, link, "Extra " + index, List.of(view), nowNanos);
      LeadClient.at(this);
      MembersClient.at(this);
      ChatClient.at(this);
      TestSpeaker.listener(this);
    }

    @Override
    public Connection dial(Receiver receiver) {
      return dialers
          .get(index / STUDENTS_PER_CONNECTION)
          .dial(
              new Receiver() {
                @Override
                public void received(Message message, long nowNanos) {
                  if (message instanceof Message.State state && link.via().isEmpty()) {
                    packets[index]++;
                    delays.add(nowNanos - state.timeNanos());
                  }
                  receiver.received(message, nowNanos);
                }

                @Override
                public void failed(ConnectionError connectionError, long nowNanos) {
                  receiver.failed(connectionError, nowNanos);
                }
              });
    }

    @Override
    public void attach(ServiceClient client) {
      classClient.clientRouter().attach(client, System.nanoTime());
    }

    @Override
    public void execute(LongConsumer task) {
      loop.execute(task);
    }
  }
}
