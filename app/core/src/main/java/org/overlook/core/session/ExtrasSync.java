package org.overlook.core.session;

import java.io.IOException;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.overlook.core.classroom.Instructor;
import org.overlook.core.classroom.Student;
import org.overlook.core.field.Extras;
import org.overlook.core.field.ExtrasPack;
import org.overlook.core.field.Latest;

/**
 * Carries the drape, the other terrain and the overlays from the instructor's session to the
 * students'. The class goes on without what cannot be carried.
 */
record ExtrasSync(TerrainSession terrain, Executor worker, Consumer<Exception> failed) {
  private interface Step<T> {
    T take() throws IOException;
  }

  /** What the instructor does for each frame, given its time. */
  LongConsumer sendingFrom(Instructor instructor) {
    Latest<Extras, Optional<Extras>> packing =
        new Latest<>(worker, (extras, progress) -> attempt(() -> handOut(instructor, extras)));
    return nowNanos -> packing.ask(terrain.fieldwork().extras(), nowNanos);
  }

  /** What a student does for each frame. */
  LongConsumer receivingAt(Student student) {
    Latest<SortedMap<String, byte[]>, Optional<Extras>> unpacking =
        new Latest<>(
            worker,
            (files, progress) ->
                attempt(() -> ExtrasPack.unpack(files, terrain.landscape().terrain())));
    return nowNanos -> {
      if (student.handoutShare() == 1) {
        unpacking
            .ask(student.handouts(ExtrasPack.PREFIX), nowNanos)
            .flatMap(come -> come)
            .ifPresent(extras -> terrain.fieldwork().bring(old -> extras));
      }
    };
  }

  private Extras handOut(Instructor instructor, Extras extras) throws IOException {
    instructor.handOut(ExtrasPack.PREFIX, ExtrasPack.pack(extras, terrain.landscape()));
    return extras;
  }

  private <T> Optional<T> attempt(Step<T> step) {
    try {
      return Optional.of(step.take());
    } catch (IOException | IllegalArgumentException failure) {
      failed.accept(failure);
      return Optional.empty();
    }
  }
}
