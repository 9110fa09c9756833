package org.overlook.network.chat;

import java.time.InstantSource;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.members.Person;
import org.overlook.network.members.Register;
import org.overlook.network.members.Rooms;
import org.overlook.network.messaging.Member;
import org.overlook.network.messaging.Service;
import org.overlook.network.wire.Message.Letter;

/** The host's half of chat. It decides who may write to whom, whatever a client sends. */
public final class ChatService implements Service, Rooms {
  private static final String KEY = "chat/setting";

  /** A room's messages are those after an id: an earlier room may have had the same name. */
  private record Room(Set<Integer> members, History history, long since) {}

  record SavedRoom(String name, List<Integer> members, long since) {}

  record Setting(Rules rules, List<SavedRoom> rooms) {}

  private final Register register;
  private final InstantSource wallClock;
  private final Map<Integer, Chatter> chatters = new LinkedHashMap<>();
  private final Map<String, Room> rooms = new TreeMap<>();
  private final History everyone = new History();
  private Rules rules = Rules.AT_FIRST;
  private Board board = Board.BLANK;
  private Ledger ledger = new Ledger();
  private Archive archive = new Archive(ledger);

  public ChatService(Register register, InstantSource wallClock) {
    this.register = register;
    this.wallClock = wallClock;
  }

  @Override
  public List<String> roomsOf(int member) {
    return board.roomsOf(member);
  }

  @Override
  public Set<Integer> membersOf(String room) {
    Room found = rooms.get(room);
    return found == null ? Set.of() : Set.copyOf(found.members());
  }

  @Override
  public void recall(Ledger kept) {
    ledger = kept;
    archive = new Archive(kept);
    Setting setting = kept.get(KEY, Setting.class).orElse(new Setting(rules, List.of()));
    rules = setting.rules();
    for (SavedRoom room : setting.rooms()) {
      rooms.put(
          room.name(), new Room(new LinkedHashSet<>(room.members()), new History(), room.since()));
    }
    archive.after(0).forEach(this::addToHistory);
    redraw();
  }

  @Override
  public void joined(Member member, long nowNanos) {
    Chatter chatter = new Chatter(member);
    archive
        .after(0)
        .filter(post -> post.to().names(member.id()))
        .forEach(post -> chatter.deliver(post, 0));
    chatters.put(member.id(), chatter);
  }

  @Override
  public void left(Member member, long nowNanos) {
    chatters.remove(member.id());
    rooms.values().forEach(room -> room.members().remove(member.id()));
    redraw();
  }

  @Override
  public void told(Member sender, Letter letter, long nowNanos) {
    Chatter chatter = chatters.get(sender.id());
    if (chatter == null) {
      return;
    }
    Topics.ASK.read(letter).ifPresent(ask -> welcome(chatter, ask.after(), nowNanos));
    Topics.JOIN.read(letter).ifPresent(join -> move(chatter, join, nowNanos));
    // Letters that come before the question were written for an earlier seat.
    if (chatter.isListening()) {
      Topics.SAY.read(letter).ifPresent(say -> pass(chatter, say, nowNanos));
      Topics.RESTORE.read(letter).ifPresent(post -> restore(chatter, post));
      Topics.AWAY.read(letter).ifPresent(status -> setAway(chatter, status.away()));
      Topics.RULES.read(letter).filter(order -> sender.isInstructor()).ifPresent(this::setRules);
      chatter.flush(board, nowNanos);
    }
  }

  @Override
  public void tick(long nowNanos) {
    chatters.values().forEach(chatter -> chatter.flush(board, nowNanos));
  }

  private void welcome(Chatter chatter, long after, long nowNanos) {
    chatter.listen();
    chatter.catchUpOn(everyone);
    rooms.values().stream()
        .filter(room -> reads(chatter, room))
        .forEach(room -> chatter.catchUpOn(room.history()));
    if ((after != 0 || chatter.member.isInstructor()) && chatter.returning.tryTake(nowNanos)) {
      archive.after(after).filter(post -> isFor(chatter, post)).forEach(chatter::owe);
    }
  }

  private void pass(Chatter writer, Topics.Say say, long nowNanos) {
    Optional<Archive.Receipt> receipt = archive.receiptFor(writer.member.id(), say.number());
    Optional<Post> already = receipt.flatMap(it -> archive.post(it.id()));
    if (already.isPresent()) {
      writer.member.line().post(Topics.POST, new Topics.Delivery(say.number(), already.get()));
      return;
    }
    Person person = person(writer);
    Audience to = say.body().to().with(Party.of(person));
    Draft body = new Draft(to, say.body().text(), say.body().view());
    long millis = receipt.map(Archive.Receipt::epochMillis).orElseGet(wallClock::millis);
    // A private message that a restart lost keeps its id, so a reader who has it sees it once.
    long id = receipt.map(Archive.Receipt::id).orElse(Math.max(archive.lastId() + 1, millis));
    body.fault()
        .or(() -> refuseUnless(receipt.isEmpty() || to.namesPeople(), Refusal.UNKNOWN))
        .or(() -> rules.forbid(person, to))
        .or(() -> unreachable(writer, to))
        .or(() -> refuseUnless(writer.writing.tryTake(nowNanos), Refusal.TOO_FAST))
        .ifPresentOrElse(
            why -> writer.refuse(say.number(), "", why),
            () -> publish(new Post(id, millis, Party.of(person), body), say.number()));
  }

  /**
   * Takes back a private message that a restart lost, from its writer and under the present rules.
   */
  private void restore(Chatter writer, Post post) {
    Person person = person(writer);
    if (post.to().names(person.id())
        && post.body().fault().or(() -> rules.forbid(person, post.to())).isEmpty()) {
      archive
          .lost(post.id())
          .filter(receipt -> receipt.writer() == person.id())
          .ifPresent(
              receipt ->
                  publish(
                      new Post(receipt.id(), receipt.epochMillis(), Party.of(person), post.body()),
                      receipt.number()));
    }
  }

  private Optional<Refusal> unreachable(Chatter writer, Audience to) {
    if (to.namesRoom()) {
      Room room = rooms.get(to.room());
      return refuseUnless(room != null && reads(writer, room), Refusal.NOT_IN_ROOM);
    } else if (to.namesPeople()) {
      boolean allHere = to.people().size() > 1 && to.people().stream().allMatch(this::isHere);
      return refuseUnless(allHere, Refusal.GONE);
    }
    return refuseUnless(to.equals(Audience.EVERYONE), Refusal.UNKNOWN);
  }

  private void publish(Post post, long number) {
    archive.add(number, post);
    addToHistory(post);
    for (Chatter reader : chatters.values()) {
      if (isFor(reader, post)) {
        reader.deliver(post, reader.member.id() == post.from().id() ? number : 0);
      }
    }
  }

  private void addToHistory(Post post) {
    if (post.to().equals(Audience.EVERYONE)) {
      everyone.add(post);
    }
    roomOf(post).ifPresent(room -> room.history().add(post));
  }

  private boolean isFor(Chatter reader, Post post) {
    return post.to().equals(Audience.EVERYONE)
        || post.to().names(reader.member.id())
        || (post.to().namesRoom() && reader.member.isInstructor())
        || roomOf(post).filter(room -> reads(reader, room)).isPresent();
  }

  private Optional<Room> roomOf(Post post) {
    return Optional.ofNullable(rooms.get(post.to().room()))
        .filter(room -> post.id() > room.since());
  }

  private void move(Chatter chatter, Topics.Join join, long nowNanos) {
    String name = Audience.room(join.room()).room();
    Room room = rooms.get(name);
    if (!Limits.allowRoomName(name)) {
      chatter.refuse(0, "", Refusal.ROOM_NAME);
    } else if (join.leave() && room != null) {
      room.members().remove(chatter.member.id());
    } else if (!join.leave() && !membersOf(name).contains(chatter.member.id())) {
      barred(chatter, name, nowNanos)
          .ifPresentOrElse(why -> chatter.refuse(0, name, why), () -> enter(chatter, name));
    }
    redraw();
  }

  private Optional<Refusal> barred(Chatter chatter, String name, long nowNanos) {
    Member member = chatter.member;
    if (!member.isInstructor() && roomsOf(member.id()).size() >= Limits.ROOMS_A_STUDENT) {
      return Optional.of(Refusal.IN_MANY_ROOMS);
    } else if (rooms.containsKey(name)) {
      return refuseUnless(membersOf(name).size() < Limits.ROOM_MEMBERS, Refusal.ROOM_FULL);
    }
    // Everyone reads a new room's name, so making one is writing to everyone.
    return rules
        .forbid(person(chatter), Audience.EVERYONE)
        .or(() -> refuseUnless(rooms.size() < Limits.ROOMS, Refusal.MANY_ROOMS))
        .or(
            () ->
                refuseUnless(
                    member.isInstructor() || chatter.makingRooms.tryTake(nowNanos),
                    Refusal.TOO_FAST));
  }

  private void enter(Chatter chatter, String name) {
    Room room =
        rooms.computeIfAbsent(
            name, made -> new Room(new LinkedHashSet<>(), new History(), archive.lastId()));
    if (!reads(chatter, room)) {
      chatter.catchUpOn(room.history());
    }
    room.members().add(chatter.member.id());
  }

  private void setAway(Chatter chatter, boolean away) {
    chatter.away = away;
    redraw();
  }

  public void setRules(Rules chosen) {
    rules = chosen;
    redraw();
  }

  private void redraw() {
    rooms.values().removeIf(room -> room.members().isEmpty());
    List<SavedRoom> saved = new ArrayList<>();
    rooms.forEach(
        (name, room) -> saved.add(new SavedRoom(name, List.copyOf(room.members()), room.since())));
    ledger.put(KEY, new Setting(rules, saved));
    board =
        new Board(
            rules,
            rooms.entrySet().stream()
                .map(room -> new Board.Room(room.getKey(), List.copyOf(room.getValue().members())))
                .toList(),
            chatters.values().stream()
                .filter(it -> it.away)
                .map(it -> it.member.id())
                .limit(Limits.SHOWN_AWAY)
                .toList());
  }

  private boolean isHere(Party party) {
    Chatter chatter = chatters.get(party.id());
    return chatter != null && Party.of(person(chatter)).equals(party);
  }

  private Person person(Chatter chatter) {
    Member member = chatter.member;
    return new Person(member.id(), register.nameOf(member), register.isMuted(member));
  }

  private static boolean reads(Chatter chatter, Room room) {
    return chatter.member.isInstructor() || room.members().contains(chatter.member.id());
  }

  private static Optional<Refusal> refuseUnless(boolean allowed, Refusal why) {
    return allowed ? Optional.empty() : Optional.of(why);
  }
}
