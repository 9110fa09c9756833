package org.overlook.core.authoring;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.overlook.lesson.model.Key;
import org.overlook.lesson.model.Pack;
import org.overlook.lesson.model.Stop;
import org.overlook.terrain.geo.Place;

/** What an author can do to a pack. Each gives a new pack, and a stop is named by its index. */
public final class Edits {
  private Edits() {}

  public static Pack addStop(Pack pack, int index, Stop stop) {
    return withStops(pack, stops -> stops.add(index, stop));
  }

  /** The keys of its questions go with it. */
  public static Pack removeStop(Pack pack, int index) {
    Map<String, Key> keys = new HashMap<>(pack.keys());
    pack.lesson().stops().get(index).questions().forEach(it -> keys.remove(it.id()));
    return new Pack(withStops(pack, stops -> stops.remove(index)).lesson(), keys, pack.files());
  }

  public static Pack moveStop(Pack pack, int from, int to) {
    return withStops(pack, stops -> stops.add(to, stops.remove(from)));
  }

  public static Pack changeStop(Pack pack, int index, UnaryOperator<Stop> change) {
    return withStops(pack, stops -> stops.set(index, change.apply(stops.get(index))));
  }

  /** Adds a question to a stop, or replaces the one that has its id. */
  public static Pack ask(Pack pack, int index, Asking asking) {
    Optional<Asking> before = Asking.in(pack, asking.id());
    Map<String, Key> keys = new HashMap<>(pack.keys());
    keys.put(asking.id(), asking.key());
    return changeStop(
        new Pack(pack.lesson(), keys, pack.files()),
        index,
        stop -> {
          int at =
              before
                  .map(it -> stop.questions().indexOf(it.question()))
                  .orElse(stop.questions().size());
          return remark(stop, before.map(Asking::subject).orElse(List.of()), asking.subject())
              .withQuestions(put(stop.questions(), at, asking.question()));
        });
  }

  public static Pack removeQuestion(Pack pack, int index, String id) {
    Asking asking = Asking.in(pack, id).orElseThrow();
    Map<String, Key> keys = new HashMap<>(pack.keys());
    keys.remove(id);
    return changeStop(
        new Pack(pack.lesson(), keys, pack.files()),
        index,
        stop ->
            remark(stop, asking.subject(), List.of())
                .withQuestions(
                    without(stop.questions(), stop.questions().indexOf(asking.question()))));
  }

  /** A list with one item replaced, or added if the index is its size. */
  public static <T> List<T> put(List<T> items, int index, T item) {
    List<T> changed = new ArrayList<>(without(items, index));
    changed.add(index, item);
    return changed;
  }

  /** The same list, if it has no such index. */
  public static <T> List<T> without(List<T> items, int index) {
    return IntStream.range(0, items.size()).filter(i -> i != index).mapToObj(items::get).toList();
  }

  /** Students never see a key's places, so what a question is about is marked on its stop too. */
  private static Stop remark(Stop stop, List<Place> was, List<Place> now) {
    if (was.equals(now)) {
      return stop;
    }
    int pin = stop.pins().stream().map(it -> List.of(it.at())).toList().lastIndexOf(was);
    int line = stop.lines().stream().map(Stop.Line::points).toList().lastIndexOf(was);
    String label =
        pin >= 0
            ? stop.pins().get(pin).label()
            : line >= 0 ? stop.lines().get(line).label() : freeLetter(stop);
    List<Stop.Pin> pins = without(stop.pins(), pin);
    List<Stop.Line> lines = without(stop.lines(), line);
    return stop.withPins(
            now.size() == 1 ? put(pins, pins.size(), new Stop.Pin(now.get(0), label)) : pins)
        .withLines(now.size() > 1 ? put(lines, lines.size(), new Stop.Line(now, label)) : lines);
  }

  /** A and B are the ends of a profile. */
  private static String freeLetter(Stop stop) {
    List<String> taken =
        Stream.concat(
                stop.pins().stream().map(Stop.Pin::label),
                stop.lines().stream().map(Stop.Line::label))
            .toList();
    return "XYZPQRSTUV"
        .chars()
        .mapToObj(Character::toString)
        .filter(it -> !taken.contains(it))
        .findFirst()
        .orElse("");
  }

  private static Pack withStops(Pack pack, Consumer<List<Stop>> change) {
    List<Stop> stops = new ArrayList<>(pack.lesson().stops());
    change.accept(stops);
    return pack.withLesson(pack.lesson().withStops(stops));
  }
}
