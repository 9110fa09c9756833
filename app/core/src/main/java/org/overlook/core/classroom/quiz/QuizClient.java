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

  /** The questions whose close waits for {@link #finishClosing}. */
  private final Set<String> closing = ConcurrentHashMap.newKeySet();

  private final Set<String> toSend = new LinkedHashSet<>();
  private OptionalLong sentNanos = OptionalLong.empty();
  private final Station station;
  private final Kind kind;
  private final boolean relays;
  private Optional<MessageChannel> host = Optional.empty();
  private Ledger ledger = new Ledger();

  private QuizClient(Station station, Kind kind, boolean relays) {
    this.station = station;
    this.kind = kind;
    this.relays = relays;
  }

  public static QuizClient at(Station station, Kind kind) {
    return new QuizClient(station, kind, false).attached();
  }

  /**
   * A client for a student whose answers are entered on another device, such as in a browser. Some
   * may still be on that device when the instructor reveals. So a close waits for {@link
   * #finishClosing}, and so does the truth. As for any student, the host flags an answer that comes
   * long after the reveal.
   */
  public static QuizClient relaying(Station station) {
    return new QuizClient(station, Kind.ATTENDING, true).attached();
  }

  private QuizClient attached() {
    station.attach(this);
    return this;
  }

  /**
   * Sends an answer to a question that is closed. The host takes it only if it is the one that it
   * had before the close, which it may have failed to save before a restart.
   */
  public void repeat(Answer answer) {
    station.execute(
        nowNanos ->
            ledger.whenSaved(
                savedNanos -> host.ifPresent(channel -> channel.post(QuizTopics.ANSWER, answer))));
  }

  /** The questions that the instructor has closed, and that wait for {@link #finishClosing}. */
  public Set<String> closing() {
    return Set.copyOf(closing);
  }

  /** Closes a question that is {@link #closing}, now that its last answer has been given. */
  public void finishClosing(String question) {
    if (closing.contains(question)) {
      change(question, QuestionState::closing);
      station.execute(nowNanos -> closeIfWaiting(question));
    }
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
                    messageChannel.post(QuizTopics.CLOSE, new QuizTopics.QuestionId(question))));
  }

  /**
   * After the student's own restart, restores the closed questions and the answers that were never
   * acknowledged.
   */
  @Override
  public void restore(Ledger own) {
    ledger = own;
    own.all(HEARD_CLOSED, QuizTopics.QuestionId.class)
        .forEach(questionId -> change(questionId.question(), QuestionState::closing));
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
    messageChannel.post(QuizTopics.SUBSCRIBE, new QuizTopics.Subscribe());
  }

  @Override
  public void onLetter(Letter letter, long nowNanos) {
    QuizTopics.KEPT.read(letter).ifPresent(this::acknowledged);
    QuizTopics.TALLY
        .read(letter)
        .ifPresent(tally -> change(tally.question(), it -> it.counting(tally)));
    QuizTopics.CLOSE.read(letter).ifPresent(this::heardClose);
    QuizTopics.REVEAL.read(letter).ifPresent(this::revealed);
    QuizTopics.DRAWING
        .read(letter)
        .ifPresent(drawing -> change(drawing.question(), it -> it.adding(drawing)));
    QuizTopics.SAVE_ERROR.read(letter).ifPresent(saveError -> reportError(saveError.text()));
  }

  private void heardClose(QuizTopics.QuestionId questionId) {
    if (relays && !questionState(questionId.question()).closed()) {
      closing.add(questionId.question());
    } else {
      close(questionId);
    }
  }

  private void closeIfWaiting(String question) {
    if (closing.remove(question)) {
      close(new QuizTopics.QuestionId(question));
    }
  }

  private void revealed(Reveal shown) {
    // A host that remembers an earlier confirmation sends the truth without waiting for another.
    closeIfWaiting(shown.truth().question());
    change(shown.truth().question(), it -> it.revealing(shown));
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
  private void close(QuizTopics.QuestionId questionId) {
    change(questionId.question(), QuestionState::closing);
    ledger.put(HEARD_CLOSED + questionId.question(), questionId);
    ledger.whenSaved(
        nowNanos -> {
          sendUnlessKept(questionState(questionId.question()));
          host.ifPresent(
              messageChannel -> messageChannel.post(QuizTopics.CLOSE_CONFIRMED, questionId));
        });
  }
}
