package org.overlook.app.ui.screen;

import org.overlook.app.session.TerrainSession;
import org.overlook.app.ui.field.FieldTools;
import org.overlook.app.ui.lesson.Lessons;
import org.overlook.app.ui.viewport.Viewport;
import org.overlook.app.ui.world.WorldTools;

/** The views of one terrain session. They are made together, and replaced together. */
public record TerrainScreen(
    Viewport viewport, WorldTools world, FieldTools field, Lessons lessons) {
  public TerrainSession session() {
    return viewport.session();
  }

  /** Brings the panels up to the session's latest frame, and draws that. */
  public void draw(double seconds, long frameNanos) {
    lessons.frame();
    field.frame(frameNanos);
    viewport.draw(seconds, frameNanos);
  }
}
