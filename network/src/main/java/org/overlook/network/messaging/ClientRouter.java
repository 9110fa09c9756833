package org.overlook.network.messaging;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Letter;

/**
 * Delivers the host's letters and flashes to one member's {@link ServiceClient}s, which share a
 * mailbox.
 */
public final class ClientRouter {
  record Resumed() {}

  /**
   * The host's first letter to a member whose seat it has restored. See {@link
   * ServiceClient#resumed}.
   */
  static final Topic<Resumed> RESUMED = new Topic<>("post/resumed", Resumed.class);

  private final Mailbox mailbox;
  private final List<ServiceClient> clients = new ArrayList<>();
  private Ledger ledger = new Ledger();
  private OptionalInt id = OptionalInt.empty();

  public ClientRouter(Mailbox mailbox) {
    this.mailbox = mailbox;
  }

  public Mailbox mailbox() {
    return mailbox;
  }

  /** This member's id, once the host has given one. */
  public OptionalInt id() {
    return id;
  }

  /** Gives clients this ledger. Call it before any is attached. */
  public void keepIn(Ledger own) {
    ledger = own;
  }

  public void attach(ServiceClient client, long nowNanos) {
    clients.add(client);
    client.recall(ledger);
    id.ifPresent(known -> client.seated(known, mailbox, nowNanos));
  }

  public void seat(int given, long nowNanos) {
    id = OptionalInt.of(given);
    clients.forEach(client -> client.seated(given, mailbox, nowNanos));
  }

  /**
   * Delivers a letter or a flash to every client. Receipts go to the mailbox, and the rest is
   * ignored.
   */
  public void receive(Message message, long nowNanos) {
    if (!mailbox.take(message)) {
      return;
    }
    for (ServiceClient client : clients) {
      if (message instanceof Letter letter && letter.topic().equals(RESUMED.name())) {
        id.ifPresent(known -> client.resumed(known, mailbox, nowNanos));
      } else if (message instanceof Letter letter) {
        client.told(letter, nowNanos);
      } else if (message instanceof Flash flash) {
        client.flashed(flash, nowNanos);
      }
    }
  }

  public void tick(long nowNanos) {
    clients.forEach(client -> client.tick(nowNanos));
    ledger.endTurn(nowNanos);
  }
}
