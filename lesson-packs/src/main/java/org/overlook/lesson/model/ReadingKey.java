package org.overlook.lesson.model;

import java.util.Locale;

/** What a lesson can state about its terrain's file. All but the last are flags of commands too. */
public enum ReadingKey {
  HEIGHT_UNIT,
  VOID,
  CRS,
  AREA,
  PICK,
  RESOLUTION;

  /** As it is written in lesson.yaml. */
  public String spelling() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
