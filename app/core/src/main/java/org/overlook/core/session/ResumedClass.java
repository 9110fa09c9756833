package org.overlook.core.session;

import java.util.Optional;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.field.ImportedLayers;
import org.overlook.core.world.landscape.Landscape;

/**
 * An interrupted class that is open again, with its imported layers.
 *
 * @param lessonPublisher its lesson and the results so far, if it had one
 * @param stop the one that the lesson had reached, from 0
 */
public record ResumedClass(
    InstructorStation instructor,
    Landscape landscape,
    ImportedLayers importedLayers,
    Optional<LessonPublisher> lessonPublisher,
    int stop) {}
