package org.overlook.desktop.ui.screen;

import org.overlook.core.session.TerrainSession;
import org.overlook.desktop.ui.field.FieldTools;
import org.overlook.desktop.ui.lesson.LessonController;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.desktop.ui.world.WorldTools;

/** The views of one terrain session. They are made together, and replaced together. */
public record TerrainScreen(
    Viewport viewport, WorldTools world, FieldTools field, LessonController lessonController) {
  public TerrainSession session() {
    return viewport.session();
  }

  /** Updates the panels from the session's latest frame, and draws it. */
  public void draw(double seconds, long frameNanos) {
    lessonController.frame();
    field.frame(frameNanos);
    viewport.draw(seconds, frameNanos);
  }
}
