package org.overlook.terrain.download;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.overlook.terrain.format.raster.CellWindow;

/** Joins the pictures of a map service into one. */
final class PicturePieces implements ArcGisExport.Receiver {
  private final URI service;
  private final int columns;
  private final int[] argb;

  PicturePieces(URI service, MercatorExtent extent) {
    this.service = service;
    this.columns = extent.columns();
    this.argb = new int[columns * extent.rows()];
  }

  int[] argb() {
    return argb;
  }

  /** Whether it is all one colour, as where the service has nothing. */
  boolean isBlank() {
    return Arrays.stream(argb).allMatch(pixel -> pixel == argb[0]);
  }

  /**
   * Copies a piece into place. A picture carries no position, so one of the wrong size is refused.
   */
  @Override
  public void take(CellWindow piece, byte[] bytes) throws DownloadException {
    BufferedImage image =
        decode(bytes)
            .filter(sent -> sent.getWidth() == piece.columns() && sent.getHeight() == piece.rows())
            .orElseThrow(() -> HttpFetcher.unexpectedAnswer(service));
    image.getRGB(
        0, 0, piece.columns(), piece.rows(), argb, piece.top() * columns + piece.left(), columns);
  }

  private static Optional<BufferedImage> decode(byte[] bytes) {
    try {
      return Optional.ofNullable(
          ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))));
    } catch (IOException | RuntimeException damaged) {
      return Optional.empty();
    }
  }
}
