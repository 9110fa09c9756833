package org.overlook.network.chat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import org.overlook.network.members.Directory;
import org.overlook.network.members.Person;
import org.overlook.network.members.Register;
import org.overlook.network.messaging.Client;
import org.overlook.network.messaging.Line;
import org.overlook.network.messaging.Office;
import org.overlook.network.messaging.Station;
import org.overlook.network.messaging.Topic;
import org.overlook.network.session.Restart;
import org.overlook.network.session.SimulatedClass;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.Machine;
import org.overlook.network.wire.Message.Letter;

/** A simulated class with chat, in which everyone runs the real client. */
final class ChattingClass {
  /**
   * Someone at a station. It also hears every letter, and can send any, as a rogue client would.
   */
  static final class User implements Client, Station {
    final List<Letter> letters = new ArrayList<>();
    final Machine machine;
    final Directory directory;
    final ChatClient chat;
    private final BiConsumer<Client, Long> attach;
    private final LongConsumer settle;
    Runnable leave = () -> {};
    Line line;

    User(Machine machine, BiConsumer<Client, Long> attach, LongConsumer settle) {
      this.machine = machine;
      this.attach = attach;
      this.settle = settle;
      attach(this);
      directory = Directory.at(this);
      chat = ChatClient.at(this);
    }

    Person person() {
      return directory.me().orElseThrow();
    }

    void say(Audience to, String text) {
      chat.say(new Draft(to, text));
    }

    List<String> read() {
      return chat.posts().stream().map(Post::text).toList();
    }

    List<Refusal> refusals() {
      return chat.takeRefused().stream().map(ChatClient.Refused::why).toList();
    }

    <T> List<T> heard(Topic<T> topic) {
      return letters.stream().flatMap(letter -> topic.read(letter).stream()).toList();
    }

    @Override
    public void seated(int id, Line host, long nowNanos) {
      line = host;
    }

    @Override
    public void told(Letter letter, long nowNanos) {
      letters.add(letter);
    }

    @Override
    public void attach(Client client) {
      attach.accept(client, machine.nowNanos());
    }

    @Override
    public void execute(LongConsumer task) {
      task.accept(machine.nowNanos());
      settle.accept(machine.nowNanos());
    }
  }

  final SimulatedClass room;
  ChatService service;
  User instructor;

  ChattingClass(Link link, long seed) {
    room = new SimulatedClass(link, 100, seed);
    serve();
  }

  void restartHost() {
    Restart.of(room);
    serve();
  }

  User join(String name) {
    User user = arrive(room.join(name));
    room.run(1);
    return user;
  }

  User arrive(SimulatedClass.Pupil pupil) {
    User user = new User(pupil.machine(), pupil.attendance().counter()::attach, nowNanos -> {});
    user.leave = pupil.attendance()::leave;
    return user;
  }

  void run(double seconds) {
    room.run(seconds);
  }

  static Audience among(User... users) {
    return Audience.among(Arrays.stream(users).map(User::person).toList());
  }

  private void serve() {
    Office office = room.host.office();
    Register register = new Register();
    service =
        new ChatService(
            register, () -> Instant.ofEpochSecond(1_800_000_000, room.simulation.nowNanos()));
    office.serve(register, room.machine.nowNanos());
    office.serve(service, room.machine.nowNanos());
    service.setRules(Rules.OPEN);
    instructor = new User(room.machine, office::attach, office::settle);
  }
}
