package org.overlook.core.classroom.quiz;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.overlook.lesson.model.Answer;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.messaging.Client;
import org.overlook.network.messaging.Line;
import org.overlook.network.messaging.Station;
import org.overlook.network.wire.Message.Letter;

/** A member's half of live questions. */
public final class QuizClient extends Standings implements Client {
  private static final String UNSENT = "quiz/unsent/";
  private static final String HEARD_CLOSED = "quiz/heard-closed/";

  /** While someone types or draws, their answer is sent this often. */
  private static final long SEND_EVERY_NANOS = 1_000_000_000;

  /**
   * The questions that were answered on this computer, where what the host has can only be older.
   */
  private final Set<String> answeredHere = ConcurrentHashMap.newKeySet();

  private final Set<String> toSend = new LinkedHashSet<>();
  private OptionalLong sentNanos = OptionalLong.empty();
  private final Station station;
  private final Kind kind;
  private Optional<Line> host = Optional.empty();
  private Ledger ledger = new Ledger();

  private QuizClient(Station station, Kind kind) {
    this.station = station;
    this.kind = kind;
  }

  public static QuizClient at(Station station, Kind kind) {
    QuizClient client = new QuizClient(station, kind);
    station.attach(client);
    return client;
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public void answer(Answer answer) {
    answeredHere.add(answer.question());
    change(answer.question(), it -> it.closed() ? it : it.giving(answer, false));
    station.execute(
        nowNanos -> {
          queue(answer.question());
          tick(nowNanos);
        });
  }

  @Override
  public void tick(long nowNanos) {
    if (!toSend.isEmpty()
        && (sentNanos.isEmpty()
            || Math.abs(nowNanos - sentNanos.getAsLong()) >= SEND_EVERY_NANOS)) {
      sentNanos = OptionalLong.of(nowNanos);
      // Not sooner, or a restart could send an older answer after this one.
      toSend.forEach(question -> ledger.whenSaved(savedNanos -> send(standing(question))));
      toSend.clear();
    }
  }

  @Override
  public void reveal(String question) {
    station.execute(
        nowNanos -> host.ifPresent(line -> line.post(Topics.CLOSE, new Topics.About(question))));
  }

  /** Answers that were never acknowledged outlive the student's own restart. */
  @Override
  public void recall(Ledger own) {
    ledger = own;
    own.all(HEARD_CLOSED, Topics.About.class)
        .forEach(about -> change(about.question(), Standing::closing));
    own.all(UNSENT, Answer.class)
        .forEach(
            answer -> {
              answeredHere.add(answer.question());
              change(answer.question(), it -> it.giving(answer, false));
            });
  }

  /** A host that has started afresh is sent again what it never acknowledged. */
  @Override
  public void seated(int id, Line line, long nowNanos) {
    host = Optional.of(line);
    all().forEach(this::sendUnlessKept);
    line.post(Topics.ASK, new Topics.Ask());
  }

  @Override
  public void told(Letter letter, long nowNanos) {
    Topics.KEPT.read(letter).ifPresent(this::acknowledged);
    Topics.TALLY
        .read(letter)
        .ifPresent(tally -> change(tally.question(), it -> it.counting(tally)));
    Topics.CLOSE.read(letter).ifPresent(this::close);
    Topics.REVEAL
        .read(letter)
        .ifPresent(shown -> change(shown.truth().question(), it -> it.revealing(shown)));
    Topics.DRAWING
        .read(letter)
        .ifPresent(drawing -> change(drawing.question(), it -> it.adding(drawing)));
    Topics.TROUBLE.read(letter).ifPresent(trouble -> complain(trouble.text()));
  }

  private void queue(String question) {
    Standing now = standing(question);
    now.answer()
        .filter(it -> !now.kept())
        .ifPresent(
            answer -> {
              ledger.put(UNSENT + question, answer);
              toSend.add(question);
            });
  }

  private void acknowledged(Answer kept) {
    String question = kept.question();
    boolean wasKept = standing(question).kept();
    // An answer that is due to be sent may follow others that are on their way.
    change(
        question,
        it -> {
          Answer own = answeredHere.contains(question) ? it.answer().orElse(kept) : kept;
          return it.giving(own, own.equals(kept) && !toSend.contains(question));
        });
    if (standing(question).kept()) {
      ledger.remove(UNSENT + question);
    } else if (wasKept) {
      queue(question);
    }
  }

  private void sendUnlessKept(Standing standing) {
    if (!standing.kept()) {
      send(standing);
    }
  }

  private void send(Standing standing) {
    standing.answer().ifPresent(answer -> host.ifPresent(line -> line.post(Topics.ANSWER, answer)));
  }

  /** Saved first, or after a restart the student could give an answer that the host must refuse. */
  private void close(Topics.About about) {
    change(about.question(), Standing::closing);
    ledger.put(HEARD_CLOSED + about.question(), about);
    ledger.whenSaved(
        nowNanos -> {
          sendUnlessKept(standing(about.question()));
          host.ifPresent(line -> line.post(Topics.DONE, about));
        });
  }
}
