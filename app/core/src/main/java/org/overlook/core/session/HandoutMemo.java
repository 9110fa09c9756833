package org.overlook.core.session;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Supplier;
import org.overlook.core.field.ImportedLayers;
import org.overlook.core.session.LessonReceiver.ReceivedLesson;

/**
 * The lesson and the layers that were last unpacked from a class's handouts. Sessions that share
 * one unpack each once between them, if they hold the same arrays. They must all be used by the
 * same thread, since they then share an itinerary.
 */
public final class HandoutMemo {
  /** Keeps one result. Its keys hold arrays, which are compared by identity. */
  private static final class Last<K, V> {
    private final Map<K, V> kept = new HashMap<>();

    synchronized V get(K key, Supplier<V> unpack) {
      kept.keySet().removeIf(old -> !old.equals(key));
      return kept.computeIfAbsent(key, absent -> unpack.get());
    }
  }

  private final Last<Optional<byte[]>, Optional<ReceivedLesson>> lesson = new Last<>();
  private final Last<SortedMap<String, byte[]>, Optional<ImportedLayers>> layers = new Last<>();

  Optional<ReceivedLesson> lesson(byte[] zip, Supplier<Optional<ReceivedLesson>> read) {
    return lesson.get(Optional.of(zip), read);
  }

  Optional<ImportedLayers> layers(
      SortedMap<String, byte[]> files, Supplier<Optional<ImportedLayers>> unpack) {
    // A session that has yet to hear of any files must not make the others' layers be forgotten.
    return files.isEmpty() ? unpack.get() : layers.get(files, unpack);
  }
}
