package org.overlook.desktop.ui.lesson;

import javafx.scene.Node;
import org.overlook.core.session.LessonRun;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.desktop.ui.viewport.Viewport;

/** Makes the panel for each lesson that is played. */
public final class LessonPanels {
  private final Jobs jobs;
  private final Sheets sheets;
  private final Toasts toasts;
  private final Preferences preferences;

  public LessonPanels(Jobs jobs, Sheets sheets, Toasts toasts, Preferences preferences) {
    this.jobs = jobs;
    this.sheets = sheets;
    this.toasts = toasts;
    this.preferences = preferences;
  }

  LessonPanel create(Viewport viewport, LessonRun run, Node header, Node... footer) {
    return new LessonPanel(viewport, jobs, sheets, toasts, preferences, run, header, footer);
  }
}
