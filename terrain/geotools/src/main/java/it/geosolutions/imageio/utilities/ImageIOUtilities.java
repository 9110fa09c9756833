package it.geosolutions.imageio.utilities;

/**
 * Stands in for ImageIO-Ext's class of this name, which cannot load without Java Advanced Imaging.
 * It has the one method that the TIFF decoder calls on the way to reading pixels.
 */
public final class ImageIOUtilities {
  private ImageIOUtilities() {}

  /** Whether to leave alone any masks and overviews in files beside the TIFF. */
  public static boolean isSkipExternalFilesLookup() {
    return true;
  }
}
