package org.overlook.core.storage;

/** The switches in Options. Their keys are stored in the settings file, so they never change. */
public enum Setting {
  FEET("feet", false),
  DARK("dark", false),
  ADAPTIVE_QUALITY("adaptiveQuality", true),
  SHOW_MAP("showMap", true),
  SHOW_PATH("showPath", true),
  INVERT_PITCH("invertPitch", false),
  REDUCED_MOTION("reducedMotion", false);

  private final String key;
  private final boolean onAtFirst;

  Setting(String key, boolean onAtFirst) {
    this.key = key;
    this.onAtFirst = onAtFirst;
  }

  public String key() {
    return key;
  }

  boolean onAtFirst() {
    return onAtFirst;
  }
}
