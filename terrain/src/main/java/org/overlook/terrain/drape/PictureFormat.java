package org.overlook.terrain.drape;

import it.geosolutions.imageioimpl.plugins.tiff.TIFFImageReaderSpi;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.tiff.GeoTiff;

/** The kinds of picture that are read, told apart by content. */
enum PictureFormat {
  TIFF("tfw"),
  PNG("pgw"),
  JPEG("jgw"),
  GIF("gfw");

  private final String worldFile;

  PictureFormat(String worldFile) {
    this.worldFile = worldFile;
  }

  static Optional<PictureFormat> of(InputFile file) throws IOException {
    String start = new String(file.start(), StandardCharsets.ISO_8859_1);
    if (GeoTiff.matches(start)) {
      return Optional.of(TIFF);
    } else if (start.startsWith("\u0089PNG")) {
      return Optional.of(PNG);
    } else if (start.startsWith("GIF8")) {
      return Optional.of(GIF);
    }
    return start.startsWith("\u00ff\u00d8\u00ff") ? Optional.of(JPEG) : Optional.empty();
  }

  /** The usual extension of its world file. */
  String worldFile() {
    return worldFile;
  }

  /** The JDK's own TIFF decoder knows neither BigTIFF nor zstd. */
  ImageReader newDecoder() throws IOException {
    return this == TIFF
        ? new TIFFImageReaderSpi().createReaderInstance()
        : ImageIO.getImageReadersByFormatName(name()).next();
  }
}
