package org.overlook.network.messaging;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Letter;

/**
 * Delivers members' letters and flashes to the host's {@link Service}s. The instructor is a member
 * like the others, whose connection is a queue inside this object.
 */
public final class ServiceRouter {
  private record Entry(Member member, Mailbox mailbox) {}

  private final List<Service> services = new ArrayList<>();
  private final Map<Integer, Entry> entries = new LinkedHashMap<>();
  private final Queue<LongConsumer> localQueue = new ArrayDeque<>();
  private final ClientRouter instructor = new ClientRouter(new Mailbox(1));

  private final Ledger ledger;

  public ServiceRouter(String instructorName, Ledger ledger, long nowNanos) {
    this.ledger = ledger;
    Mailbox ownBox = new Mailbox(1);
    ownBox.connect(ledger.guard(new LocalConnection(instructor::receive)));
    instructor
        .mailbox()
        .connect(new LocalConnection((message, now) -> deliver(Member.INSTRUCTOR, message, now)));
    instructor.seat(Member.INSTRUCTOR, nowNanos);
    admit(Member.INSTRUCTOR, instructorName, ownBox, nowNanos);
  }

  /** Adds a service, and tells it at once of the members who have already joined. */
  public void serve(Service service, long nowNanos) {
    services.add(service);
    service.recall(ledger);
    entries.values().forEach(entry -> service.joined(entry.member(), nowNanos));
    endTurn(nowNanos);
  }

  /** Attaches one of the instructor's own clients. */
  public void attach(ServiceClient client, long nowNanos) {
    instructor.attach(client, nowNanos);
    endTurn(nowNanos);
  }

  public void admit(int id, String name, Mailbox mailbox, long nowNanos) {
    Member member = new Member(id, name, mailbox);
    entries.put(id, new Entry(member, mailbox));
    services.forEach(service -> service.joined(member, nowNanos));
    endTurn(nowNanos);
  }

  public void dismiss(int id, long nowNanos) {
    Entry entry = entries.remove(id);
    if (entry != null) {
      entry.mailbox().disconnect();
      services.forEach(service -> service.left(entry.member(), nowNanos));
      endTurn(nowNanos);
    }
  }

  /**
   * Delivers a letter or a flash to every service. Receipts go to the mailbox, and the rest is
   * ignored.
   */
  public void receive(int senderId, Message message, long nowNanos) {
    deliver(senderId, message, nowNanos);
    endTurn(nowNanos);
  }

  public void tick(long nowNanos) {
    services.forEach(service -> service.tick(nowNanos));
    instructor.tick(nowNanos);
    endTurn(nowNanos);
  }

  /**
   * Delivers the messages queued to and from the instructor, and ends the ledger's turn. Call it
   * after calling a client or a service directly.
   */
  public void endTurn(long nowNanos) {
    do {
      while (!localQueue.isEmpty()) {
        localQueue.remove().accept(nowNanos);
      }
      ledger.endTurn(nowNanos);
    } while (!localQueue.isEmpty());
  }

  private void deliver(int senderId, Message message, long nowNanos) {
    Entry entry = entries.get(senderId);
    if (entry == null || !entry.mailbox().take(message)) {
      return;
    }
    for (Service service : services) {
      if (message instanceof Letter letter) {
        service.told(entry.member(), letter, nowNanos);
      } else if (message instanceof Flash flash) {
        service.flashed(entry.member(), flash, nowNanos);
      }
    }
  }

  private final class LocalConnection implements Connection {
    private final BiConsumer<Message, Long> receiver;

    LocalConnection(BiConsumer<Message, Long> receiver) {
      this.receiver = receiver;
    }

    @Override
    public void send(Message message) {
      localQueue.add(nowNanos -> receiver.accept(message, nowNanos));
    }

    @Override
    public void close() {}
  }
}
