package org.overlook.terrain.overlay.read;

import com.drew.imaging.FileType;
import com.drew.imaging.FileTypeDetector;
import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** Reads the tags that a camera leaves in a photo. */
public final class Exif {
  /** The orientation of a picture that is stored as it is to be seen. */
  public static final int UPRIGHT = 1;

  private Exif() {}

  /** From 1 to 8, as the Exif standard numbers the ways in which a picture may be stored. */
  public static int orientation(byte[] photo) {
    return Optional.ofNullable(
            read(new ByteArrayInputStream(photo)).getFirstDirectoryOfType(ExifIFD0Directory.class))
        .map(tags -> tags.getInteger(ExifIFD0Directory.TAG_ORIENTATION))
        .filter(orientation -> orientation >= 1 && orientation <= 8)
        .orElse(UPRIGHT);
  }

  /**
   * Reads the tags of a JPEG, a HEIC or a PNG. Any other file, or one that is damaged, has none.
   */
  static Metadata read(InputStream photo) {
    try {
      var in = new BufferedInputStream(photo);
      FileType type = FileTypeDetector.detectFileType(in);
      return switch (type) {
        case Jpeg -> JpegMetadataReader.readMetadata(in, List.of(new ExifReader()));
        case Heif, Png -> ImageMetadataReader.readMetadata(in, -1, type);
        default -> new Metadata();
      };
    } catch (ImageProcessingException
        | IOException
        | RuntimeException
        | StackOverflowError
        | OutOfMemoryError damaged) {
      // The library trusts the lengths and offsets in a file, so a bad file may throw anything.
      return new Metadata();
    }
  }
}
