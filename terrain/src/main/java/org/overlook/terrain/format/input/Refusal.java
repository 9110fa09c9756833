package org.overlook.terrain.format.input;

import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * Why a file cannot be read, as the rest of a sentence that starts with the file's name: "ends
 * after profile 212 of 327." Whoever knows the name adds it.
 */
public final class Refusal extends IOException {
  private static final long serialVersionUID = 1;

  private boolean noHeights;
  private boolean tooWide;
  private transient List<String> choices = List.of();

  public Refusal(String predicate) {
    super(predicate);
  }

  public Refusal(String predicate, Throwable cause) {
    super(predicate, cause);
  }

  /** The file stops early; {@code where} is such as "after row 3 of 10". */
  public static Refusal cutShort(String where) {
    return new Refusal(
        "ends " + where + ". The download was probably cut short: get the file again.");
  }

  public static Refusal damaged(String how) {
    return new Refusal("is damaged: " + how + ". Get the file again.");
  }

  /** The file is sound, but of a kind that has to be converted first. */
  public static Refusal unsupported(String what) {
    return new Refusal(
        what
            + ", which Overlook does not read. Convert it to a plain GeoTIFF with QGIS (Raster >"
            + " Conversion > Translate) or gdal_translate.");
  }

  /** A person must pick one of several things; {@code lead} is the sentence up to their names. */
  public static Refusal choice(String lead, List<String> names) {
    var refusal =
        new Refusal(lead + ": " + StringUtils.abbreviate(String.join(", ", names), 2000) + ".");
    refusal.choices = List.copyOf(names);
    return refusal;
  }

  /** The file is sound, and an area of it could be read. */
  public static Refusal tooWide() {
    var refusal =
        new Refusal("covers too much of the globe to be laid on a flat map. Choose an area of it.");
    refusal.tooWide = true;
    return refusal;
  }

  public boolean isTooWide() {
    return tooWide;
  }

  /** Empty unless picking one of these would let the file be read. */
  public List<String> choices() {
    return choices;
  }

  public static Refusal colourImage() {
    return noHeights(
        "is a colour image, not elevation. Look for a download called DEM, DTM or elevation.");
  }

  public static Refusal onlyVoids() {
    return noHeights(
        "holds only voids: not one cell has a height. It may lie over the sea, or outside the survey.");
  }

  public static Refusal noHeights(String predicate) {
    var refusal = new Refusal(predicate);
    refusal.noHeights = true;
    return refusal;
  }

  /** Whether the file is sound but has nothing to give, so that others can be read without it. */
  public boolean holdsNoHeights() {
    return noHeights;
  }
}
