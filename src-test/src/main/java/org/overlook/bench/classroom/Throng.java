package org.overlook.bench.classroom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.overlook.bench.voice.Talker;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.View;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.members.Directory;
import org.overlook.network.messaging.Client;
import org.overlook.network.nats.Tunnels;
import org.overlook.network.replica.Replica;
import org.overlook.network.session.Attendance;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.Status;
import org.overlook.network.session.Via;
import org.overlook.network.transport.NetworkLoop;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Dialer;
import org.overlook.network.wire.Fault;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Receiver;

/**
 * Students in their hundreds, who share a thread. Each joins by the real protocol, over TLS of
 * their own, fetches the terrain and has a window's clients, but draws nothing. Through NATS they
 * share a connection to the server for every {@value #A_CONNECTION}, and each counts the packets of
 * a subscription of their own without opening them.
 */
final class Throng implements AutoCloseable {
  private static final int A_CONNECTION = 100;

  /** So many are on their way in at any moment. */
  private static final int JOINING = 50;

  private final NetworkLoop loop = new NetworkLoop();
  private final JoinLink link;
  private final int size;
  private final List<Extra> extras = new ArrayList<>();
  private final List<Dialer> dialers = new ArrayList<>();
  private final long[] packets;
  private LongStream.Builder delays = LongStream.builder();
  private volatile int following;
  private int secondTries;

  /**
   * What has arrived since the last tally.
   *
   * @param leastUpdates states, or packets of the broadcast, for the student who had fewest
   * @param delayP99Millis from the instant that a state is for to its arrival; 0 through NATS
   */
  record Tally(long leastUpdates, double delayP99Millis, int reconnects, int secondTries) {}

  Throng(JoinLink link, int size) {
    this.link = link;
    this.size = size;
    this.packets = new long[size];
    for (int from = 0; from < size; from += A_CONNECTION) {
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
                  extras.stream().mapToInt(it -> it.attendance.reconnects()).sum(),
                  secondTries));
          Arrays.fill(packets, 0);
        });
    return tally.join();
  }

  @Override
  public void close() {
    loop.execute(nowNanos -> extras.forEach(extra -> extra.attendance.leave()));
    loop.close();
  }

  private Dialer counting(Via via, int from) {
    Tunnels tunnels = new Tunnels(loop, via, link.code());
    IntStream.range(from, Math.min(size, from + A_CONNECTION))
        .forEach(index -> tunnels.listen((packet, nowNanos) -> packets[index]++));
    return tunnels;
  }

  private void tick(long nowNanos) {
    extras.forEach(extra -> extra.attendance.tick(nowNanos));
    extras.replaceAll(
        extra ->
            extra.attendance.status() instanceof Status.Failed failed
                ? again(extra, failed, nowNanos)
                : extra);
    following = (int) extras.stream().filter(it -> it.attendance.statesReceived() > 0).count();
    while (extras.size() < Math.min(size, following + JOINING)) {
      extras.add(new Extra(extras.size(), nowNanos));
    }
  }

  /** As a person would press Join again. */
  private Extra again(Extra extra, Status.Failed failed, long nowNanos) {
    if (secondTries++ == 0) {
      System.out.println("A student must try again: " + failed.message());
    }
    return new Extra(extra.index, nowNanos);
  }

  private final class Extra implements Dialer, org.overlook.network.messaging.Station {
    private final int index;
    private final Attendance attendance;

    Extra(int index, long nowNanos) {
      this.index = index;
      Replica<View> view = new Replica<>(ViewType.INSTRUCTOR_VIEW, new ViewType());
      attendance = new Attendance(this, link, "Extra " + index, List.of(view), nowNanos);
      LeadClient.at(this);
      Directory.at(this);
      ChatClient.at(this);
      Talker.listener(this);
    }

    @Override
    public Connection dial(Receiver receiver) {
      return dialers
          .get(index / A_CONNECTION)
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
                public void failed(Fault fault, long nowNanos) {
                  receiver.failed(fault, nowNanos);
                }
              });
    }

    @Override
    public void attach(Client client) {
      attendance.counter().attach(client, System.nanoTime());
    }

    @Override
    public void execute(LongConsumer task) {
      loop.execute(task);
    }
  }
}
