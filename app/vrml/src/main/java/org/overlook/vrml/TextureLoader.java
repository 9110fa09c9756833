package org.overlook.vrml;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a model's textures, each once. */
final class TextureLoader {
  private static final Set<String> FORMATS = Set.of("png", "jpeg", "gif", "bmp");
  private static final int KEPT_SIDE_PIXELS = 1024;

  /** A grey picture shades its material's colour; any other replaces it. */
  record Picture(Texture texture, boolean grey, boolean opaque) {}

  private final ReadBudget budget;
  private final Map<Path, Optional<Picture>> read = new HashMap<>();

  TextureLoader(ReadBudget budget) {
    this.budget = budget;
  }

  /** Reads a picture. Empty if the file is damaged, or in another format. */
  Optional<Picture> read(Path file) throws IOException {
    Optional<Picture> picture = read.get(file);
    if (picture == null) {
      budget.spend(ReadBudget.Limit.PICTURES, 1);
      budget.spend(ReadBudget.Limit.PICTURE_BYTES, Files.size(file));
      try (InputStream bytes = Files.newInputStream(file);
          ImageInputStream stream = new MemoryCacheImageInputStream(bytes)) {
        picture = decode(stream);
      } catch (VrmlException tooLarge) {
        throw tooLarge;
      } catch (IOException | RuntimeException damaged) {
        // ImageIO's decoders throw unchecked exceptions at some damaged files.
        picture = Optional.empty();
      }
      read.put(file, picture);
    }
    return picture;
  }

  private Optional<Picture> decode(ImageInputStream stream) throws IOException {
    for (Iterator<ImageReader> readers = ImageIO.getImageReaders(stream); readers.hasNext(); ) {
      ImageReader reader = readers.next();
      try {
        if (FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
          reader.setInput(stream, true, true);
          budget.spend(
              ReadBudget.Limit.PIXELS, Math.abs((long) reader.getWidth(0) * reader.getHeight(0)));
          int step =
              1 + (Math.max(reader.getWidth(0), reader.getHeight(0)) - 1) / (2 * KEPT_SIDE_PIXELS);
          ImageReadParam thinned = reader.getDefaultReadParam();
          thinned.setSourceSubsampling(step, step, 0, 0);
          return Optional.of(picture(reader.read(0, thinned)));
        }
      } finally {
        reader.dispose();
      }
    }
    return Optional.empty();
  }

  private static Picture picture(BufferedImage image) {
    int width = image.getWidth();
    int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
    ColorModel colours = image.getColorModel();
    boolean grey = colours.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
    if (grey) {
      // Java treats grey as linear light and would brighten it, so read the samples directly.
      int white = (1 << colours.getComponentSize(0)) - 1;
      for (int i = 0; i < pixels.length; i++) {
        int level = image.getRaster().getSample(i % width, i / width, 0) * 255 / white;
        pixels[i] = (pixels[i] & 0xff000000) | (level * 0x010101);
      }
    }
    Texture texture = new Texture(width, pixels).within(KEPT_SIDE_PIXELS);
    return new Picture(texture, grey, texture.isOpaque());
  }
}
