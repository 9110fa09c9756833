package org.overlook.core.classroom.recovery;

import java.io.IOException;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.overlook.core.storage.Home;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.session.Attendance;
import org.overlook.network.session.JoinLink;

/**
 * What a student's computer keeps of one class: their {@link Pass}, and whatever their clients put
 * in the ledger. The network's thread uses it, and any may ask for {@link #takeNews}.
 */
public final class Wallet {
  private static final Logger LOG = Logger.getLogger(Wallet.class.getName());

  private final JoinLink link;
  private final String name;
  private final Optional<Journal> journal;
  private final Ledger ledger;
  private Pass pass;

  private Wallet(JoinLink link, String name, Optional<Journal> journal) {
    this.link = link;
    this.name = name;
    this.journal = journal;
    this.ledger = journal.map(it -> new Ledger(it.recovered(), it)).orElseGet(Ledger::new);
    this.pass = ledger.get(Pass.KEY, Pass.class).orElse(new Pass("", name, "", ""));
  }

  /**
   * Reads the disk. With no home nothing is kept; nor is it for a second program under the same
   * name, which joins as someone new.
   */
  public static Wallet open(Optional<Home> home, JoinLink link, String name) {
    try {
      return new Wallet(
          link,
          name,
          home.isEmpty() ? Optional.empty() : Journal.open(Pass.file(home.get(), link, name)));
    } catch (IOException unreadable) {
      LOG.log(Level.WARNING, "Joining as someone new", unreadable);
      return new Wallet(link, name, Optional.empty());
    }
  }

  /** Has the student come back as whoever they were. Call it before joining. */
  public void present(Attendance attendance) {
    attendance.returnWith(pass.token());
    attendance.counter().keepIn(ledger);
  }

  /** Saves what has changed. The title is empty while it is not known. */
  public void update(Attendance attendance, String title, long nowNanos) {
    Pass present =
        new Pass(link.toString(), name, attendance.token(), title.isEmpty() ? pass.title() : title);
    if (!present.token().isEmpty() && !present.equals(pass)) {
      pass = present;
      ledger.put(Pass.KEY, present);
    }
    ledger.settle(nowNanos);
  }

  /** What to tell the student, if saving has stopped or started again since the last call. */
  public Optional<String> takeNews() {
    return journal.flatMap(
        it ->
            it.takeNews(
                "You can go on, but if Overlook closes you may have to join as someone new."));
  }

  /** Blocks for a moment. Call it once the network's thread has stopped. */
  public void close(boolean discharged) {
    journal.ifPresent(discharged ? Journal::erase : Journal::close);
  }
}
