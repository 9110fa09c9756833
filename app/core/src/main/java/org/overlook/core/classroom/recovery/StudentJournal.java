package org.overlook.core.classroom.recovery;

import java.io.IOException;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.overlook.core.storage.Home;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.session.ClassClient;
import org.overlook.network.session.JoinLink;

/**
 * What a student's computer keeps of one class: their {@link RejoinTicket}, and whatever their
 * clients put in the ledger. The network's thread uses it, and any may ask for {@link #takeNotice}.
 */
public final class StudentJournal {
  private static final Logger LOG = Logger.getLogger(StudentJournal.class.getName());

  private final JoinLink link;
  private final String name;
  private final Optional<Journal> journal;
  private final Ledger ledger;
  private RejoinTicket rejoinTicket;

  private StudentJournal(JoinLink link, String name, Optional<Journal> journal) {
    this.link = link;
    this.name = name;
    this.journal = journal;
    this.ledger = journal.map(it -> new Ledger(it.recovered(), it)).orElseGet(Ledger::new);
    this.rejoinTicket =
        ledger.get(RejoinTicket.KEY, RejoinTicket.class).orElse(new RejoinTicket("", name, "", ""));
  }

  /**
   * Reads the student's journal from disk. Nothing is saved if there is no home folder, or if
   * another program is joined under the same name; the student then joins as someone new.
   */
  public static StudentJournal open(Optional<Home> home, JoinLink link, String name) {
    try {
      return new StudentJournal(
          link,
          name,
          home.isEmpty()
              ? Optional.empty()
              : Journal.open(RejoinTicket.file(home.get(), link, name)));
    } catch (IOException unreadable) {
      LOG.log(Level.WARNING, "Joining as someone new", unreadable);
      return new StudentJournal(link, name, Optional.empty());
    }
  }

  /**
   * Gives the client the saved token and ledger, so that the student returns as the same member.
   * Call it before joining.
   */
  public void restoreInto(ClassClient classClient) {
    classClient.returnWith(rejoinTicket.token());
    classClient.clientRouter().keepIn(ledger);
  }

  /** Saves what has changed. The title is empty while it is not known. */
  public void update(ClassClient classClient, String title, long nowNanos) {
    RejoinTicket present =
        new RejoinTicket(
            link.toString(),
            name,
            classClient.token(),
            title.isEmpty() ? rejoinTicket.title() : title);
    if (!present.token().isEmpty() && !present.equals(rejoinTicket)) {
      rejoinTicket = present;
      ledger.put(RejoinTicket.KEY, present);
    }
    ledger.endTurn(nowNanos);
  }

  /** What to tell the student, if saving has stopped or started again since the last call. */
  public Optional<String> takeNotice() {
    return journal.flatMap(
        it ->
            it.takeNotice(
                "You can go on, but if Overlook closes you may have to join as someone new."));
  }

  /**
   * Closes the journal, and deletes it if the student cannot return. It blocks for a moment. Call
   * it once the network's thread has stopped.
   */
  public void close(boolean discharged) {
    journal.ifPresent(discharged ? Journal::erase : Journal::close);
  }
}
