package org.overlook.terrain.format;

/** Something that a teacher should know about how a file was read. */
public record ReadNotice(Kind kind, String message) {
  /** What the notice is about. */
  public enum Kind {
    HEIGHT_UNIT,
    VOID_VALUE,
    COORDINATE_SYSTEM,
    /** The file holds single bytes, so it may be a picture. */
    GREY_PICTURE,
    REDUCED,
    /** The ground is so wide that a flat map distorts it. */
    DISTORTED,
    /** The file gives distances from the centre of its world. */
    RADII,
    /** The cells were resampled to a square grid, as round a pole. */
    RESAMPLED,
    /** A file or a band of several was not used. */
    LEFT_OUT
  }
}
