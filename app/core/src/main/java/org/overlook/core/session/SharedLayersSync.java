package org.overlook.core.session;

import java.io.IOException;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.field.ImportedLayers;
import org.overlook.core.field.ImportedLayersCodec;
import org.overlook.core.field.LatestTask;

/**
 * Carries the drape, the other terrain and the overlays from the instructor's session to the
 * students'. The class goes on without what cannot be carried.
 */
record SharedLayersSync(TerrainSession terrain, Executor worker, Consumer<Exception> failed) {
  private interface Step<T> {
    T take() throws IOException;
  }

  /** Returns the task that the instructor runs for each frame, with the frame's time. */
  LongConsumer sendingFrom(InstructorStation instructor) {
    LatestTask<ImportedLayers, Optional<ImportedLayers>> packing =
        new LatestTask<>(
            worker,
            (importedLayers, progress) -> attempt(() -> handOut(instructor, importedLayers)));
    return nowNanos -> packing.ask(terrain.fieldwork().importedLayers(), nowNanos);
  }

  /** Returns the task that a student runs for each frame, with the frame's time. */
  LongConsumer receivingAt(StudentStation student, HandoutMemo memo) {
    LatestTask<SortedMap<String, byte[]>, Optional<ImportedLayers>> unpacking =
        new LatestTask<>(
            worker,
            (files, progress) ->
                memo.layers(
                    files,
                    () ->
                        attempt(
                            () ->
                                ImportedLayersCodec.unpack(files, terrain.landscape().terrain()))));
    return nowNanos -> {
      if (student.handoutShare() == 1) {
        unpacking
            .ask(student.handouts(ImportedLayersCodec.PREFIX), nowNanos)
            .flatMap(come -> come)
            .ifPresent(
                importedLayers -> terrain.fieldwork().changeImportedLayers(old -> importedLayers));
      }
    };
  }

  private ImportedLayers handOut(InstructorStation instructor, ImportedLayers importedLayers)
      throws IOException {
    instructor.handOut(
        ImportedLayersCodec.PREFIX, ImportedLayersCodec.pack(importedLayers, terrain.landscape()));
    return importedLayers;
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
