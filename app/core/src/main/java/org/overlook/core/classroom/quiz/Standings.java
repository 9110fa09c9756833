package org.overlook.core.classroom.quiz;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;

/** What every kind of {@link Quiz} remembers. Safe on any thread. */
abstract class Standings implements Quiz {
  private final Map<String, Standing> standings = new ConcurrentHashMap<>();
  private final AtomicReference<Optional<String>> trouble = new AtomicReference<>(Optional.empty());

  @Override
  public final Standing standing(String question) {
    return standings.getOrDefault(question, Standing.OPEN);
  }

  @Override
  public final Optional<String> takeTrouble() {
    return trouble.getAndSet(Optional.empty());
  }

  final Collection<Standing> all() {
    return standings.values();
  }

  final void change(String question, UnaryOperator<Standing> change) {
    standings.compute(question, (id, was) -> change.apply(was == null ? Standing.OPEN : was));
  }

  final void complain(String text) {
    trouble.set(Optional.of(text));
  }
}
