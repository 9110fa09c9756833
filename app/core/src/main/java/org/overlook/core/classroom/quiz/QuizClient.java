package org.overlook.core.classroom.quiz;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.overlook.lesson.model.Answer;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.messaging.MessageChannel;
import org.overlook.network.messaging.ServiceClient;
import org.overlook.network.messaging.Station;
import org.overlook.network.wire.Message.Letter;

/** A member's client of the {@link QuizService}: it sends their answers, and receives reveals. */
public final class QuizClient extends QuestionStates implements ServiceClient {
  private static final String UNSENT = "quiz/unsent/";
  private static final String HEARD_CLOSED = "quiz/heard-closed/";

  /** While someone types or draws, their answer is sent this often. */
  private static final long SEND_EVERY_NANOS = 1_000_000_000;

  /**
   * The questions that were answered on this computer. The host's copy of those answers is never
   * newer.
   */
  private final Set<String> answeredHere = ConcurrentHashMap.newKeySet();

  private final Set<String> toSend = new LinkedHashSet<>();
  private OptionalLong sentNanos = OptionalLong.empty();
  private final Station station;
  private final Kind kind;
  private Optional<MessageChannel> host = Optional.empty();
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
      // Send only once it is saved, or a restart could send an older answer after this one.
      toSend.forEach(question -> ledger.whenSaved(savedNanos -> send(questionState(question))));
      toSend.clear();
    }
  }

  @Override
  public void reveal(String question) {
    station.execute(
        nowNanos ->
            host.ifPresent(
                messageChannel ->
                    messageChannel.post(QuizTopics.CLOSE, new QuizTopics.About(question))));
  }

  /**
   * After the student's own restart, restores the closed questions and the answers that were never
   * acknowledged.
   */
  @Override
  public void recall(Ledger own) {
    ledger = own;
    own.all(HEARD_CLOSED, QuizTopics.About.class)
        .forEach(about -> change(about.question(), QuestionState::closing));
    own.all(UNSENT, Answer.class)
        .forEach(
            answer -> {
              answeredHere.add(answer.question());
              change(answer.question(), it -> it.giving(answer, false));
            });
  }

  /** Sends again every unacknowledged answer, since the host may have restarted. */
  @Override
  public void seated(int id, MessageChannel messageChannel, long nowNanos) {
    host = Optional.of(messageChannel);
    all().forEach(this::sendUnlessKept);
    messageChannel.post(QuizTopics.ASK, new QuizTopics.Ask());
  }

  @Override
  public void told(Letter letter, long nowNanos) {
    QuizTopics.KEPT.read(letter).ifPresent(this::acknowledged);
    QuizTopics.TALLY
        .read(letter)
        .ifPresent(tally -> change(tally.question(), it -> it.counting(tally)));
    QuizTopics.CLOSE.read(letter).ifPresent(this::close);
    QuizTopics.REVEAL
        .read(letter)
        .ifPresent(shown -> change(shown.truth().question(), it -> it.revealing(shown)));
    QuizTopics.DRAWING
        .read(letter)
        .ifPresent(drawing -> change(drawing.question(), it -> it.adding(drawing)));
    QuizTopics.TROUBLE.read(letter).ifPresent(saveError -> reportError(saveError.text()));
  }

  private void queue(String question) {
    QuestionState now = questionState(question);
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
    boolean wasKept = questionState(question).kept();
    // An answer that is still queued is not yet safe: other versions may be on their way.
    change(
        question,
        it -> {
          Answer own = answeredHere.contains(question) ? it.answer().orElse(kept) : kept;
          return it.giving(own, own.equals(kept) && !toSend.contains(question));
        });
    if (questionState(question).kept()) {
      ledger.remove(UNSENT + question);
    } else if (wasKept) {
      queue(question);
    }
  }

  private void sendUnlessKept(QuestionState questionState) {
    if (!questionState.kept()) {
      send(questionState);
    }
  }

  private void send(QuestionState questionState) {
    questionState
        .answer()
        .ifPresent(
            answer ->
                host.ifPresent(messageChannel -> messageChannel.post(QuizTopics.ANSWER, answer)));
  }

  /**
   * Closes a question, and tells the host once that is saved. Otherwise, after a restart, the
   * student could give an answer that the host must refuse.
   */
  private void close(QuizTopics.About about) {
    change(about.question(), QuestionState::closing);
    ledger.put(HEARD_CLOSED + about.question(), about);
    ledger.whenSaved(
        nowNanos -> {
          sendUnlessKept(questionState(about.question()));
          host.ifPresent(messageChannel -> messageChannel.post(QuizTopics.DONE, about));
        });
  }
}
