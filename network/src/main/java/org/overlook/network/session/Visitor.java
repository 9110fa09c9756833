package org.overlook.network.session;

import org.jspecify.annotations.Nullable;
import org.overlook.network.rate.RateLimit;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Fault;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Goodbye;
import org.overlook.network.wire.Message.Hello;
import org.overlook.network.wire.Receiver;

/** The host's end of one connection. No message gets past it unless its role may send that. */
final class Visitor implements Receiver {
  private static final long HELLO_DEADLINE_NANOS = 20_000_000_000L;
  private static final long LONGEST_SILENCE_NANOS = 30_000_000_000L;

  /** What a visitor needs of the host. */
  interface Desk {
    void greet(Visitor visitor, Hello hello, long nowNanos);

    void serve(Visitor visitor, Seat seat, Message message, long nowNanos);

    void note(String notice);
  }

  private final Desk desk;
  private final Connection connection;
  private final String address;
  private final RateLimit idleTalk = RateLimit.perSecond(100, 200);
  private Role role = Role.STRANGER;
  private @Nullable Seat seat;
  private long lastHeardNanos;
  private boolean open = true;
  private boolean listener;
  private String token = "";

  Visitor(Desk desk, Connection connection, String address, long nowNanos) {
    this.desk = desk;
    this.connection = connection;
    this.address = address;
    this.lastHeardNanos = nowNanos;
  }

  @Override
  public void received(Message message, long nowNanos) {
    lastHeardNanos = nowNanos;
    if (!role.maySend(message)) {
      dismiss(Dismissal.FORBIDDEN);
    } else if (message instanceof Hello hello) {
      role = Role.APPLICANT;
      token = hello.token();
      listener = hello.purpose().equals(Hello.LISTEN);
      desk.greet(this, hello, nowNanos);
    } else if (role == Role.WAITER && message instanceof Message.Ping) {
      keepWaiting();
      passedOver(nowNanos);
    } else if (seat != null && (role == Role.STUDENT || !(message instanceof Goodbye))) {
      desk.serve(this, seat, message, nowNanos);
    } else {
      hangUp();
    }
  }

  @Override
  public void passedOver(long nowNanos) {
    if (!idleTalk.tryTake(nowNanos)) {
      dismiss(Dismissal.EXCESS);
    }
  }

  @Override
  public void failed(Fault fault, long nowNanos) {
    if (fault == Fault.GARBAGE) {
      dismiss(Dismissal.GARBAGE);
    } else if (fault == Fault.WRONG_KEY) {
      dismiss(Dismissal.CODE);
    }
    open = false;
  }

  void admit(Role granted, Seat taken) {
    role = granted;
    seat = taken;
  }

  void keepWaiting() {
    role = Role.WAITER;
    connection.send(new Message.Wait());
  }

  boolean isFetcher() {
    return role == Role.FETCHER;
  }

  /** Whether they came to chat or talk, with no terrain. */
  boolean isListener() {
    return listener;
  }

  /** Whether they have yet to show that they know the code. */
  boolean isStranger() {
    return role == Role.STRANGER || role == Role.APPLICANT;
  }

  Connection connection() {
    return connection;
  }

  /** The token that they said hello with, whether or not it is anyone's. */
  String token() {
    return token;
  }

  String address() {
    return address;
  }

  boolean isOpen() {
    return open;
  }

  void hangUpIfIdle(long nowNanos) {
    if (nowNanos - lastHeardNanos > (isStranger() ? HELLO_DEADLINE_NANOS : LONGEST_SILENCE_NANOS)) {
      hangUp();
    }
  }

  void dismiss(Dismissal why) {
    desk.note(why.notice(address));
    sayGoodbye(why.goodbye());
  }

  void sayGoodbye(Goodbye goodbye) {
    if (open) {
      connection.send(goodbye);
    }
    hangUp();
  }

  void hangUp() {
    if (open) {
      open = false;
      connection.close();
    }
  }
}
