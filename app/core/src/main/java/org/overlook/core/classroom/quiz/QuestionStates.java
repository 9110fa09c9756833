package org.overlook.core.classroom.quiz;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;

/**
 * The base of every {@link Quiz}: each question's state, and the latest error. Safe on any thread.
 */
abstract class QuestionStates implements Quiz {
  private final Map<String, QuestionState> states = new ConcurrentHashMap<>();
  private final AtomicReference<Optional<String>> error = new AtomicReference<>(Optional.empty());

  @Override
  public final QuestionState questionState(String question) {
    return states.getOrDefault(question, QuestionState.OPEN);
  }

  @Override
  public final Optional<String> takeError() {
    return error.getAndSet(Optional.empty());
  }

  final Collection<QuestionState> all() {
    return states.values();
  }

  final void change(String question, UnaryOperator<QuestionState> change) {
    states.compute(question, (id, was) -> change.apply(was == null ? QuestionState.OPEN : was));
  }

  final void reportError(String text) {
    error.set(Optional.of(text));
  }
}
