package org.overlook.core.classroom;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.OptionalLong;
import org.overlook.core.classroom.recovery.InstructorJournal;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.View;

/** Saves the class's view every few seconds, so that a resumed class starts from there. */
final class PositionSaver {
  private static final String NOTE = "view";
  private static final long PERIOD_NANOS = 3_000_000_000L;

  private final InstructorJournal instructorJournal;
  private OptionalLong notedNanos = OptionalLong.empty();

  PositionSaver(InstructorJournal instructorJournal) {
    this.instructorJournal = instructorJournal;
  }

  void saveIfDue(View present, long nowNanos) {
    if (notedNanos.isEmpty() || nowNanos - notedNanos.getAsLong() > PERIOD_NANOS) {
      notedNanos = OptionalLong.of(nowNanos);
      ByteBuffer encoded = new ViewType().encode(present);
      byte[] bytes = new byte[encoded.remaining()];
      encoded.get(bytes);
      instructorJournal.note(NOTE, bytes);
    }
  }

  Optional<View> view() {
    return instructorJournal
        .bytes(NOTE)
        .flatMap(bytes -> new ViewType().decode(ByteBuffer.wrap(bytes)));
  }
}
