package org.overlook.network.session;

import java.util.Set;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Ack;
import org.overlook.network.wire.Message.Fetch;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Goodbye;
import org.overlook.network.wire.Message.Hello;
import org.overlook.network.wire.Message.Letter;
import org.overlook.network.wire.Message.Listing;
import org.overlook.network.wire.Message.Ping;
import org.overlook.network.wire.Message.Pong;
import org.overlook.network.wire.Message.Ready;
import org.overlook.network.wire.Message.Receipt;
import org.overlook.network.wire.Message.Report;
import org.overlook.network.wire.Message.State;
import org.overlook.network.wire.Message.Subscribe;

/** How far a connection has been admitted, which decides the messages that it may send. */
enum ConnectionRole {
  STRANGER,
  /** Has said hello, and waits for the throttle. */
  APPLICANT,
  /** Knows the code, and waits for the instructor. */
  WAITER,
  STUDENT,
  /** A student's second connection, which carries the terrain. */
  FETCHER;

  private static final Set<Class<? extends Message>> FROM_STUDENTS =
      Set.of(
          Ping.class,
          Pong.class,
          Listing.class,
          Subscribe.class,
          State.class,
          Ack.class,
          Ready.class,
          Report.class,
          Letter.class,
          Receipt.class,
          Flash.class);

  boolean maySend(Message message) {
    return message instanceof Goodbye
        || switch (this) {
          case STRANGER -> message instanceof Hello;
          case APPLICANT -> false;
          case WAITER -> message instanceof Ping;
          case STUDENT -> FROM_STUDENTS.contains(message.getClass());
          case FETCHER -> message instanceof Fetch || message instanceof Ack;
        };
  }
}
