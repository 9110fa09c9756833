package org.overlook.core.session;

import java.util.List;
import java.util.Optional;
import org.overlook.core.world.boulders.Boulder;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.View;
import org.overlook.core.world.sun.Sun;

/**
 * What a session has to show at one moment.
 *
 * @param camera the view's, after any turn of the head or flight from another view
 * @param sun empty while the real sun is off
 */
public record ViewFrame(View view, Pose camera, List<Boulder> boulders, Optional<Sun> sun) {}
