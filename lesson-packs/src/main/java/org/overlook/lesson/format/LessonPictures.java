package org.overlook.lesson.format;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.overlook.terrain.overlay.read.Exif;

/** The pictures that a lesson shows: which files are such, and how to show them upright. */
public final class LessonPictures {
  private static final Map<String, String> EXTENSIONS_BY_START =
      Map.of("\u0089PNG", "png", "\u00ff\u00d8\u00ff", "jpeg", "GIF8", "gif");

  /**
   * A photo that must be rotated is subsampled to between this and twice this on its longer side.
   */
  private static final int ENOUGH_PIXELS = 1200;

  private LessonPictures() {}

  /**
   * The extension that a file's first bytes call for; empty if it is not a PNG, a JPEG or a GIF.
   */
  public static Optional<String> extensionOf(byte[] content) {
    var start = new String(content, 0, Math.min(4, content.length), StandardCharsets.ISO_8859_1);
    return EXTENSIONS_BY_START.entrySet().stream()
        .filter(it -> start.startsWith(it.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /**
   * Rotates a photo as its EXIF tag says, because JavaFX and PDF ignore the tag, and returns it as
   * a JPEG. Any other picture is returned unchanged.
   */
  public static byte[] upright(byte[] picture) {
    int orientation = Exif.orientation(picture);
    if (orientation == Exif.UPRIGHT) {
      return picture;
    }
    try {
      var jpeg = new ByteArrayOutputStream();
      try (var out = new MemoryCacheImageOutputStream(jpeg)) {
        ImageIO.write(turned(decode(picture), orientation), "jpeg", out);
      }
      return jpeg.toByteArray();
    } catch (IOException | RuntimeException unreadable) {
      // The caller's own decoder may still be able to show it.
      return picture;
    }
  }

  private static BufferedImage decode(byte[] picture) throws IOException {
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(picture))) {
      ImageReader reader = ImageIO.getImageReaders(in).next();
      try {
        reader.setInput(in);
        int every = Math.max(1, Math.max(reader.getWidth(0), reader.getHeight(0)) / ENOUGH_PIXELS);
        ImageReadParam thinned = reader.getDefaultReadParam();
        thinned.setSourceSubsampling(every, every, 0, 0);
        return reader.read(0, thinned);
      } finally {
        reader.dispose();
      }
    }
  }

  private static BufferedImage turned(BufferedImage stored, int orientation) {
    int w = stored.getWidth();
    int h = stored.getHeight();
    AffineTransform turn =
        switch (orientation) {
          case 2 -> new AffineTransform(-1, 0, 0, 1, w, 0);
          case 3 -> new AffineTransform(-1, 0, 0, -1, w, h);
          case 4 -> new AffineTransform(1, 0, 0, -1, 0, h);
          case 5 -> new AffineTransform(0, 1, 1, 0, 0, 0);
          case 6 -> new AffineTransform(0, 1, -1, 0, h, 0);
          case 7 -> new AffineTransform(0, -1, -1, 0, h, w);
          default -> new AffineTransform(0, -1, 1, 0, 0, w);
        };
    boolean onItsSide = orientation >= 5;
    var upright =
        new BufferedImage(onItsSide ? h : w, onItsSide ? w : h, BufferedImage.TYPE_INT_RGB);
    Graphics2D canvas = upright.createGraphics();
    canvas.drawImage(stored, turn, null);
    canvas.dispose();
    return upright;
  }
}
