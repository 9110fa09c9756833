package org.overlook.terrain.format.input;

import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * Why a file cannot be read, as the rest of a sentence that starts with the file's name: "ends
 * after profile 212 of 327." {@code FileErrors} adds the name.
 */
public final class UnreadableFileException extends IOException {
  private static final long serialVersionUID = 1;

  private boolean noHeights;
  private boolean tooWide;
  private transient List<String> choices = List.of();

  public UnreadableFileException(String predicate) {
    super(predicate);
  }

  public UnreadableFileException(String predicate, Throwable cause) {
    super(predicate, cause);
  }

  /** The file stops early; {@code where} is such as "after row 3 of 10". */
  public static UnreadableFileException cutShort(String where) {
    return new UnreadableFileException(
        "ends " + where + ". The download was probably cut short: get the file again.");
  }

  public static UnreadableFileException damaged(String how) {
    return new UnreadableFileException("is damaged: " + how + ". Get the file again.");
  }

  /** The file is sound, but of a kind that has to be converted first. */
  public static UnreadableFileException unsupported(String what) {
    return new UnreadableFileException(
        what
            + ", which Overlook does not read. Convert it to a plain GeoTIFF with QGIS (Raster >"
            + " Conversion > Translate) or gdal_translate.");
  }

  /** The user must pick one of several things; {@code lead} is the sentence up to their names. */
  public static UnreadableFileException choice(String lead, List<String> names) {
    var error =
        new UnreadableFileException(
            lead + ": " + StringUtils.abbreviate(String.join(", ", names), 2000) + ".");
    error.choices = List.copyOf(names);
    return error;
  }

  /** The file is sound, and an area of it could be read. */
  public static UnreadableFileException tooWide() {
    var error =
        new UnreadableFileException(
            "covers too much of the globe to be laid on a flat map. Choose an area of it.");
    error.tooWide = true;
    return error;
  }

  public boolean isTooWide() {
    return tooWide;
  }

  /** The things that the user could pick; empty if picking would not help. */
  public List<String> choices() {
    return choices;
  }

  public static UnreadableFileException colourImage() {
    return noHeights(
        "is a colour image, not elevation. Look for a download called DEM, DTM or elevation.");
  }

  public static UnreadableFileException onlyVoids() {
    return noHeights(
        "holds only voids: not one cell has a height. It may lie over the sea, or outside the survey.");
  }

  public static UnreadableFileException noHeights(String predicate) {
    var error = new UnreadableFileException(predicate);
    error.noHeights = true;
    return error;
  }

  /**
   * Whether the file is undamaged but holds no heights, so that other files can be read without it.
   */
  public boolean holdsNoHeights() {
    return noHeights;
  }
}
