package org.overlook.network.session;

import org.jspecify.annotations.Nullable;
import org.overlook.network.rate.RateLimit;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Goodbye;
import org.overlook.network.wire.Message.Hello;
import org.overlook.network.wire.Receiver;

/** The host's end of one connection. No message gets past it unless its role may send that. */
final class HostConnection implements Receiver {
  private static final long HELLO_DEADLINE_NANOS = 20_000_000_000L;
  private static final long LONGEST_SILENCE_NANOS = 30_000_000_000L;

  /** What a connection needs of the host. */
  interface Handler {
    void greet(HostConnection hostConnection, Hello hello, long nowNanos);

    void serve(HostConnection hostConnection, Seat seat, Message message, long nowNanos);

    void note(String notice);
  }

  private final Handler handler;
  private final Connection connection;
  private final String address;
  private final RateLimit ignoredFrames = RateLimit.perSecond(100, 200);
  private ConnectionRole role = ConnectionRole.STRANGER;
  private @Nullable Seat seat;
  private long lastHeardNanos;
  private boolean open = true;
  private boolean listener;
  private String token = "";

  HostConnection(Handler handler, Connection connection, String address, long nowNanos) {
    this.handler = handler;
    this.connection = connection;
    this.address = address;
    this.lastHeardNanos = nowNanos;
  }

  @Override
  public void received(Message message, long nowNanos) {
    lastHeardNanos = nowNanos;
    if (!role.maySend(message)) {
      dismiss(DisconnectReason.FORBIDDEN);
    } else if (message instanceof Hello hello) {
      role = ConnectionRole.APPLICANT;
      token = hello.token();
      listener = hello.purpose().equals(Hello.LISTEN);
      handler.greet(this, hello, nowNanos);
    } else if (role == ConnectionRole.WAITER && message instanceof Message.Ping) {
      keepWaiting();
      frameIgnored(nowNanos);
    } else if (seat != null && (role == ConnectionRole.STUDENT || !(message instanceof Goodbye))) {
      handler.serve(this, seat, message, nowNanos);
    } else {
      hangUp();
    }
  }

  @Override
  public void frameIgnored(long nowNanos) {
    if (!ignoredFrames.tryTake(nowNanos)) {
      dismiss(DisconnectReason.EXCESS);
    }
  }

  @Override
  public void failed(ConnectionError connectionError, long nowNanos) {
    if (connectionError == ConnectionError.GARBAGE) {
      dismiss(DisconnectReason.GARBAGE);
    } else if (connectionError == ConnectionError.WRONG_KEY) {
      dismiss(DisconnectReason.CODE);
    }
    open = false;
  }

  void admit(ConnectionRole granted, Seat taken) {
    role = granted;
    seat = taken;
  }

  void keepWaiting() {
    role = ConnectionRole.WAITER;
    connection.send(new Message.Wait());
  }

  boolean isFetcher() {
    return role == ConnectionRole.FETCHER;
  }

  /** Whether the student joined only to chat or talk, with no terrain. */
  boolean isListener() {
    return listener;
  }

  /** Whether the other end has yet to show that it knows the join code. */
  boolean isStranger() {
    return role == ConnectionRole.STRANGER || role == ConnectionRole.APPLICANT;
  }

  Connection connection() {
    return connection;
  }

  /** The token in the other end's hello, which may not be valid. */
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

  void dismiss(DisconnectReason why) {
    handler.note(why.notice(address));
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
