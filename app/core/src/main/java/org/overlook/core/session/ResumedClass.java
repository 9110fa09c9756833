package org.overlook.core.session;

import java.util.Optional;
import org.overlook.core.classroom.Instructor;
import org.overlook.core.field.Extras;
import org.overlook.core.world.landscape.Landscape;

/**
 * An interrupted class that is open again, with all that was over its terrain.
 *
 * @param teaching its lesson and the results so far, if it had one
 * @param stop the one that the lesson had reached, from 0
 */
public record ResumedClass(
    Instructor instructor,
    Landscape landscape,
    Extras extras,
    Optional<Teaching> teaching,
    int stop) {}
