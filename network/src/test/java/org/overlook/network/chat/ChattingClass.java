package org.overlook.network.chat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import org.overlook.network.members.MemberInfo;
import org.overlook.network.members.MembersClient;
import org.overlook.network.members.MembersService;
import org.overlook.network.messaging.MessageChannel;
import org.overlook.network.messaging.ServiceClient;
import org.overlook.network.messaging.ServiceRouter;
import org.overlook.network.messaging.Station;
import org.overlook.network.messaging.Topic;
import org.overlook.network.session.Restart;
import org.overlook.network.session.SimulatedClass;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.wire.Message.Letter;

/** A simulated class with chat, in which everyone runs the real client. */
final class ChattingClass {
  /**
   * Someone at a station. It also hears every letter, and can send any, as a misbehaving client
   * would.
   */
  static final class User implements ServiceClient, Station {
    final List<Letter> letters = new ArrayList<>();
    final SimulatedMachine machine;
    final MembersClient membersClient;
    final ChatClient chat;
    private final BiConsumer<ServiceClient, Long> attach;
    private final LongConsumer settle;
    Runnable leave = () -> {};
    MessageChannel messageChannel;

    User(SimulatedMachine machine, BiConsumer<ServiceClient, Long> attach, LongConsumer settle) {
      this.machine = machine;
      this.attach = attach;
      this.settle = settle;
      attach(this);
      membersClient = MembersClient.at(this);
      chat = ChatClient.at(this);
    }

    MemberInfo memberInfo() {
      return membersClient.me().orElseThrow();
    }

    void say(ChatAudience to, String text) {
      chat.say(new OutgoingMessage(to, text));
    }

    List<String> read() {
      return chat.posts().stream().map(ChatMessage::text).toList();
    }

    List<ChatError> refusals() {
      return chat.takeRefused().stream().map(ChatClient.Refused::why).toList();
    }

    <T> List<T> heard(Topic<T> topic) {
      return letters.stream().flatMap(letter -> topic.read(letter).stream()).toList();
    }

    @Override
    public void seated(int id, MessageChannel host, long nowNanos) {
      messageChannel = host;
    }

    @Override
    public void told(Letter letter, long nowNanos) {
      letters.add(letter);
    }

    @Override
    public void attach(ServiceClient client) {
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

  User arrive(SimulatedClass.Student student) {
    User user =
        new User(student.machine(), student.client().clientRouter()::attach, nowNanos -> {});
    user.leave = student.client()::leave;
    return user;
  }

  void run(double seconds) {
    room.run(seconds);
  }

  static ChatAudience among(User... users) {
    return ChatAudience.among(Arrays.stream(users).map(User::memberInfo).toList());
  }

  private void serve() {
    ServiceRouter serviceRouter = room.host.serviceRouter();
    MembersService membersService = new MembersService();
    service =
        new ChatService(
            membersService, () -> Instant.ofEpochSecond(1_800_000_000, room.simulation.nowNanos()));
    serviceRouter.serve(membersService, room.machine.nowNanos());
    serviceRouter.serve(service, room.machine.nowNanos());
    service.setRules(ChatRules.OPEN);
    instructor = new User(room.machine, serviceRouter::attach, serviceRouter::endTurn);
  }
}
