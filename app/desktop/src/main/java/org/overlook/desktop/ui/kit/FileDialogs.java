package org.overlook.desktop.ui.kit;

import javafx.stage.Stage;

/** Makes the open and save dialogs of one window. */
public final class FileDialogs {
  private final Stage window;
  private final Jobs jobs;
  private final Toasts toasts;
  private final Preferences preferences;

  public FileDialogs(Stage window, Jobs jobs, Toasts toasts, Preferences preferences) {
    this.window = window;
    this.jobs = jobs;
    this.toasts = toasts;
    this.preferences = preferences;
  }

  /** A dialog whose title is the text of a key in {@link Messages}. */
  public FileDialog titled(String key) {
    return new FileDialog(window, jobs, toasts, preferences, key);
  }
}
