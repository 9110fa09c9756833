package org.overlook.core.classroom.aircraft;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;

/** Custom models for tests. */
final class Models {
  private Models() {}

  static AircraftModel.Reading read(Path folder, String scene) throws IOException {
    return AircraftModel.read(
        Files.writeString(folder.resolve("own.wrl"), "#VRML V2.0 utf8\n" + scene));
  }

  /** A cube covered in noise, which packs to a little over three bytes a pixel. */
  static AircraftModel noisy(Path folder, int sidePixels, long seed) throws IOException {
    BufferedImage noise = new BufferedImage(sidePixels, sidePixels, BufferedImage.TYPE_INT_RGB);
    int[] pixels = new Random(seed).ints((long) sidePixels * sidePixels).toArray();
    noise.setRGB(0, 0, sidePixels, sidePixels, pixels, 0, sidePixels);
    ImageIO.write(noise, "png", folder.resolve("noise.png").toFile());
    return read(
            folder,
            "Shape { geometry Box {} appearance Appearance { texture ImageTexture { url \"noise.png\" } } }")
        .model();
  }

  static byte[] bytes(AircraftModel model) {
    byte[] bytes = new byte[model.packed().remaining()];
    model.packed().get(bytes);
    return bytes;
  }
}
