package org.overlook.desktop.ui.chat;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.chat.ChatService;
import org.overlook.network.chat.Rules;
import org.overlook.network.members.Directory;
import org.overlook.network.members.Register;
import org.overlook.network.messaging.Client;
import org.overlook.network.messaging.Line;
import org.overlook.network.messaging.Member;
import org.overlook.network.messaging.Service;
import org.overlook.network.messaging.Station;
import org.overlook.network.messaging.Topic;
import org.overlook.network.wire.Cbor;
import org.overlook.network.wire.Message.Letter;

/** People round the real chat service, joined by a queue instead of a network. */
final class Table {
  /** One person's desk, and the station under it. */
  final class Seat implements Station {
    final Desk desk;
    final Typing typing;
    private final List<Client> clients = new ArrayList<>();
    private final Member member;

    Seat(int id, String name) {
      member = new Member(id, name, line(letter -> clients.forEach(it -> it.told(letter, now))));
      services.forEach(service -> service.joined(member, now));
      desk = new Desk(ChatClient.at(this), Directory.at(this));
      typing = new Typing(desk, Optional.empty());
    }

    /** Gives the complaint, if any. */
    String type(String line) {
      String complaint = typing.enter(line).orElse("");
      settle();
      return complaint;
    }

    /** The open conversation, in brief. */
    List<String> look() {
      desk.refresh(true);
      return desk.entries(100).stream().map(Table::brief).toList();
    }

    String title() {
      return Phrases.title(desk.open(), desk.me());
    }

    void leave() {
      services.forEach(service -> service.left(member, now));
      settle();
    }

    @Override
    public void attach(Client client) {
      clients.add(client);
      client.seated(
          member.id(), line(letter -> services.forEach(it -> it.told(member, letter, now))), now);
    }

    @Override
    public void execute(LongConsumer task) {
      task.accept(now);
    }
  }

  private final Queue<Runnable> underway = new ArrayDeque<>();
  private final List<Seat> seats = new ArrayList<>();
  private final List<Service> services;
  private long now;

  Table() {
    Register register = new Register();
    Instant start = Instant.parse("2027-03-04T09:00:00Z");
    ChatService chat = new ChatService(register, () -> start.plusNanos(now));
    chat.setRules(Rules.OPEN);
    services = List.of(register, chat);
  }

  /** The first to sit is the instructor. */
  Seat seat(String name) {
    Seat seat = new Seat(seats.size(), name);
    seats.add(seat);
    settle();
    return seat;
  }

  /** Delivers everything, and lets two seconds pass. Nobody is looking meanwhile. */
  void settle() {
    deliver();
    now += 2_000_000_000L;
    services.forEach(service -> service.tick(now));
    deliver();
    seats.forEach(seat -> seat.desk.refresh(false));
  }

  private void deliver() {
    while (!underway.isEmpty()) {
      underway.remove().run();
    }
  }

  private static String brief(Entry entry) {
    if (entry instanceof Entry.Said said) {
      return (said.headed() ? said.post().from().name() + ": " : "") + said.post().text();
    } else if (entry instanceof Entry.Unsent unsent) {
      return unsent.why() + ": " + unsent.draft().text();
    } else if (entry instanceof Entry.Waiting waiting) {
      return "waiting: " + waiting.draft().text();
    }
    return entry instanceof Entry.Answer answer ? answer.text() : "NEW";
  }

  private Line line(Consumer<Letter> reader) {
    return new Line() {
      @Override
      public <T> void post(Topic<T> topic, T content) {
        Letter letter = new Letter(0, 0, topic.name(), ByteBuffer.wrap(Cbor.write(content)));
        underway.add(() -> reader.accept(letter));
      }

      @Override
      public void flash(int channel, ByteBuffer payload) {
        throw new AssertionError("Chat sends only letters");
      }

      @Override
      public boolean isLive() {
        return true;
      }

      @Override
      public int backlogBytes() {
        return 0;
      }
    };
  }
}
