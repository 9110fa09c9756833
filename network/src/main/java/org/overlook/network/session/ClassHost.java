package org.overlook.network.session;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.messaging.Office;
import org.overlook.network.replica.Catalogue;
import org.overlook.network.tree.Tree;
import org.overlook.network.wire.Acceptor;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Goodbye;
import org.overlook.network.wire.Message.Hello;
import org.overlook.network.wire.Message.Ready;
import org.overlook.network.wire.Message.Report;
import org.overlook.network.wire.Message.Welcome;
import org.overlook.network.wire.Receiver;

/** The instructor's side of the protocol. One thread drives it, and tells it the time. */
public final class ClassHost implements Acceptor {
  private static final int MOST_SEATS = 2000;
  private static final int MOST_STRANGERS = 512;

  private static final Set<String> PURPOSES =
      Set.of(Hello.ATTEND, Hello.LISTEN, Hello.FETCH, Hello.CHECK);

  private final Blob terrain;
  private final Catalogue catalogue;
  private final RandomGenerator tokens;
  private final Ledger ledger;
  private final Roll roll;
  private final Consumer<String> notices;
  private final Door door;
  private final Dispatch dispatch;
  private final Office office;
  private final Visitor.Desk desk = new FrontDesk();
  private final List<Visitor> visitors = new ArrayList<>();
  private final Set<Visitor> strangers = new LinkedHashSet<>();
  private final Map<String, Seat> seats = new LinkedHashMap<>();

  private boolean preparing;
  private Optional<Tree> tree = Optional.empty();

  /**
   * Opens a class.
   *
   * @param tokens must be a secure generator in a real class
   * @param notices hears of everyone who is turned away, in a sentence for the instructor
   */
  public ClassHost(
      String secret,
      Blob terrain,
      Catalogue catalogue,
      RandomGenerator tokens,
      Consumer<String> notices,
      long nowNanos) {
    this(secret, terrain, catalogue, tokens, notices, new Ledger(), nowNanos);
  }

  /**
   * Opens a class, or goes on with the one in a ledger, whose secret then takes this one's place.
   */
  public ClassHost(
      String secret,
      Blob terrain,
      Catalogue catalogue,
      RandomGenerator tokens,
      Consumer<String> notices,
      Ledger ledger,
      long nowNanos) {
    this.ledger = ledger;
    this.roll = new Roll(ledger);
    this.terrain = terrain;
    this.catalogue = catalogue;
    this.tokens = tokens;
    this.notices = notices;
    this.door = new Door(secret, new Seating(), tokens, ledger);
    this.dispatch = new Dispatch(terrain, nowNanos);
    this.office = new Office("Instructor", ledger, nowNanos);
    roll.seated().forEach(entry -> seat(entry, true, nowNanos));
  }

  /** How many students have seats in the class that a ledger holds. */
  public static int seatsIn(Ledger saved) {
    return new Roll(saved).seated().size();
  }

  /** Where the class's services, and the instructor's own clients, are attached. */
  public Office office() {
    return office;
  }

  /** Lets students fetch these besides the terrain, in place of any before. */
  public void offer(Collection<Blob> handouts) {
    dispatch.offer(handouts);
  }

  /** While it is preparing, the host tells everyone to try again, and students who were here do. */
  public void setPreparing(boolean notReady) {
    preparing = notReady;
  }

  public Door door() {
    return door;
  }

  /**
   * Sends a student away, even one who has just left. Neither their token nor the code lets them
   * back.
   */
  public void remove(int memberId, long nowNanos) {
    Optional<String> token = roll.find(memberId).map(Roll.Entry::token);
    if (token.isEmpty() || roll.has(token.get(), Roll.Standing.REMOVED)) {
      return;
    }
    door.changeSecret();
    roll.mark(token.get(), Roll.Standing.REMOVED);
    Seat seat = seats.get(token.get());
    if (seat != null) {
      seat.sayGoodbye(Dismissal.REMOVED.goodbye());
      vacate(seat, Roll.Standing.REMOVED, nowNanos);
    }
  }

  /** Gives newcomers only ids above this one. */
  public void skipIdsTo(int taken) {
    roll.skipIdsTo(taken);
  }

  /**
   * Makes the class a tree, in which no station sends the instructor's states to more than so many
   * others. Call it before anything is published or anyone joins.
   */
  public void limitFanOut(int fanOut, long nowNanos) {
    tree = Optional.of(new Tree(fanOut, catalogue, tokens, notices, nowNanos));
  }

  @Override
  public Receiver accepted(Connection connection, String address, long nowNanos) {
    strangers.removeIf(stranger -> !stranger.isOpen() || !stranger.isStranger());
    if (strangers.size() >= MOST_STRANGERS) {
      // The oldest goes rather than the newest, so that idle connections cannot shut the door.
      strangers.iterator().next().hangUp();
    }
    Visitor visitor = new Visitor(desk, connection, address, nowNanos);
    visitors.add(visitor);
    strangers.add(visitor);
    return visitor;
  }

  /** Sends what is due. Call it after changing the catalogue or setting a master. */
  public void publish(long nowNanos) {
    if (catalogue.release(nowNanos)) {
      seats.values().forEach(seat -> seat.publish(nowNanos));
    }
  }

  /** Does what depends on time alone. Call it about 20 times a second. */
  public void tick(long nowNanos) {
    publish(nowNanos);
    door.tick(nowNanos);
    dispatch.send(nowNanos);
    visitors.forEach(visitor -> visitor.hangUpIfIdle(nowNanos));
    tree.ifPresent(it -> tend(it, nowNanos));
    visitors.removeIf(visitor -> !visitor.isOpen());
    seats.values().forEach(seat -> seat.tick(nowNanos));
    seats.values().stream()
        .filter(seat -> seat.isAbandoned(nowNanos))
        .toList()
        .forEach(seat -> vacate(seat, Roll.Standing.LAPSED, nowNanos));
    office.tick(nowNanos);
  }

  /** The students, in the order in which they joined. */
  public List<Attendee> roster(long nowNanos) {
    return seats.values().stream().map(seat -> seat.attendee(nowNanos)).toList();
  }

  /** The students and their objects, in the order in which they joined. */
  public List<Peer> peers() {
    return seats.values().stream().map(Seat::peer).toList();
  }

  /** Tells everyone that the class is over, and hangs up. */
  public void end() {
    Goodbye ended = new Goodbye(Goodbye.ENDED, "The instructor has ended the class.");
    visitors.forEach(visitor -> visitor.sayGoodbye(ended));
    seats.values().forEach(Seat::vacate);
    seats.clear();
  }

  private void tend(Tree growing, long nowNanos) {
    visitors.stream().filter(it -> !it.isOpen()).forEach(it -> growing.remove(it.connection()));
    growing.tick(nowNanos);
  }

  /** Someone whose token is on the roll is the member that they were. */
  private void seatNewcomer(Visitor visitor, String name, long nowNanos) {
    Optional<Roll.Entry> known = roll.find(visitor.token());
    if (seats.containsKey(visitor.token()) || roll.has(visitor.token(), Roll.Standing.REMOVED)) {
      visitor.hangUp(); // The token was used on another connection while this one waited.
    } else if (seats.size() >= MOST_SEATS) {
      visitor.dismiss(Dismissal.FULL);
    } else {
      known
          .or(() -> roll.enrol(name, tokens))
          .ifPresentOrElse(
              entry -> {
                roll.mark(entry.token(), Roll.Standing.SEATED);
                ledger.whenSaved(savedNanos -> welcomeIfHere(visitor, entry.token(), savedNanos));
                seat(entry, known.isPresent(), nowNanos);
              },
              () -> visitor.dismiss(Dismissal.FULL));
    }
  }

  private void seat(Roll.Entry entry, boolean again, long nowNanos) {
    Seat seat = new Seat(entry.id(), entry.name(), entry.token(), ledger, nowNanos);
    if (again) {
      seat.mailbox().resume();
    }
    seats.put(seat.token(), seat);
    office.admit(entry.id(), entry.name(), seat.mailbox(), nowNanos);
  }

  private void welcomeIfHere(Visitor visitor, String token, long nowNanos) {
    Seat seat = seats.get(token);
    if (seat != null && visitor.isOpen()) {
      welcome(visitor, seat, nowNanos);
    }
  }

  private void vacate(Seat seat, Roll.Standing standing, long nowNanos) {
    roll.mark(seat.token(), standing);
    seats.remove(seat.token());
    seat.vacate();
    office.dismiss(seat.peer().id(), nowNanos);
  }

  private void welcome(Visitor visitor, Seat seat, long nowNanos) {
    Connection connection = visitor.connection();
    visitor.admit(Role.STUDENT, seat);
    connection.send(
        new Welcome(
            Message.PROTOCOL, seat.token(), terrain.sha256(), terrain.size(), seat.peer().id()));
    seat.attend(visitor, catalogue, nowNanos);
    tree.filter(it -> !visitor.isListener()).ifPresent(it -> connection.send(it.invite()));
  }

  private final class Seating implements Door.Usher {
    @Override
    public void seat(Visitor visitor, String name, long nowNanos) {
      seatNewcomer(visitor, name, nowNanos);
    }

    @Override
    public OptionalInt namesake(Visitor visitor, String name) {
      return visitor.isListener() || roll.find(visitor.token()).isPresent()
          ? OptionalInt.empty()
          : roll.onlyOneNamed(name);
    }

    /**
     * The member's other computer loses its token, or the two would take the seat from each other
     * for ever.
     */
    @Override
    public void seatAs(Visitor visitor, int memberId, long nowNanos) {
      Roll.Entry member = roll.find(memberId).orElseThrow();
      if (member.standing() == Roll.Standing.REMOVED) {
        visitor.dismiss(Dismissal.REMOVED);
        return;
      }
      Optional.ofNullable(seats.get(member.token()))
          .ifPresent(
              old -> {
                old.sayGoodbye(Dismissal.MOVED.goodbye());
                vacate(old, Roll.Standing.LEFT, nowNanos);
              });
      Roll.Entry moved = roll.reissue(member, tokens);
      ledger.whenSaved(savedNanos -> welcomeIfHere(visitor, moved.token(), savedNanos));
      ClassHost.this.seat(moved, true, nowNanos);
    }
  }

  private final class FrontDesk implements Visitor.Desk {
    @Override
    public void greet(Visitor visitor, Hello hello, long nowNanos) {
      Seat seat = seats.get(hello.token());
      String purpose = hello.purpose();
      if (hello.protocol() != Message.PROTOCOL || !PURPOSES.contains(purpose)) {
        visitor.dismiss(Dismissal.VERSION);
      } else if (preparing) {
        visitor.sayGoodbye(
            new Goodbye(Goodbye.BUSY, "The class is starting again. Try again in a moment."));
      } else if (roll.has(hello.token(), Roll.Standing.REMOVED)) {
        visitor.dismiss(Dismissal.REMOVED);
      } else if (seat == null && purpose.equals(Hello.FETCH)) {
        visitor.dismiss(Dismissal.TOKEN);
      } else if (roll.has(hello.token(), Roll.Standing.LAPSED) && !purpose.equals(Hello.CHECK)) {
        seatNewcomer(visitor, hello.name(), nowNanos);
      } else if (seat == null || purpose.equals(Hello.CHECK)) {
        door.knock(visitor, hello, nowNanos);
      } else if (!purpose.equals(Hello.FETCH)) {
        welcome(visitor, seat, nowNanos);
      } else {
        visitor.admit(Role.FETCHER, seat);
        seat.fetchThrough(visitor);
      }
    }

    @Override
    public void serve(Visitor visitor, Seat seat, Message message, long nowNanos) {
      seat.heard(nowNanos);
      if (visitor.isFetcher()) {
        dispatch.receive(visitor, seat, message, nowNanos);
      } else if (!seat.allows(message, nowNanos)) {
        visitor.dismiss(Dismissal.EXCESS);
      } else if (message instanceof Ready ready) {
        tree.ifPresent(
            it -> it.add(visitor.connection(), seat.peer().name(), visitor.address(), ready));
      } else if (message instanceof Report report) {
        tree.ifPresent(it -> it.hear(visitor.connection(), report, nowNanos));
      } else if (message instanceof Goodbye) {
        vacate(seat, Roll.Standing.LEFT, nowNanos);
      } else {
        seat.receive(message, nowNanos);
        office.receive(seat.peer().id(), message, nowNanos);
      }
    }

    @Override
    public void note(String notice) {
      notices.accept(notice);
    }
  }
}
