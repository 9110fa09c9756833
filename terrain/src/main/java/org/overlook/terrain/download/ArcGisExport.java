package org.overlook.terrain.download;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.overlook.terrain.format.Progress;
import org.overlook.terrain.format.raster.CellWindow;

/** One picture from an ArcGIS service, fetched in pieces that the service allows. */
final class ArcGisExport {
  /**
   * Services time out on pieces well below their stated size limit, and a small piece is cheap to
   * ask for again.
   */
  private static final int LONGEST_PIECE = 1024;

  private static final int SHORTEST_LIMIT = 64;

  private final HttpFetcher fetcher;
  private final MercatorExtent extent;
  private final Progress progress;
  private double done;

  /** Takes one piece as the service sent it. */
  interface Receiver {
    void take(CellWindow piece, byte[] bytes) throws IOException;
  }

  ArcGisExport(HttpFetcher fetcher, MercatorExtent extent, Progress progress) {
    this.fetcher = fetcher;
    this.extent = extent;
    this.progress = progress;
  }

  /** The operation is the service's {@code export} or {@code exportImage}. */
  void fetch(URI service, String operation, String parameters, Receiver receiver)
      throws IOException {
    JsonNode description = fetcher.json(URI.create(service + "?f=json"), this::checkCancelled);
    List<CellWindow> pieces =
        extent.split(
            limit(description, "maxImageWidth", service),
            limit(description, "maxImageHeight", service));
    for (CellWindow piece : pieces) {
      URI address = URI.create(service + "/" + operation + "?" + extent.query(piece) + parameters);
      receiver.take(piece, fetcher.bytes(address, this::checkCancelled));
      done += (double) piece.cells() / extent.pixels();
    }
    checkCancelled();
  }

  private static int limit(JsonNode description, String key, URI service) throws DownloadException {
    int stated = description.path(key).asInt(LONGEST_PIECE);
    if (stated < SHORTEST_LIMIT) {
      throw HttpFetcher.unexpectedAnswer(service);
    }
    return Math.min(stated, LONGEST_PIECE);
  }

  private void checkCancelled() {
    progress.report(Math.min(1, done));
    progress.checkCancelled();
  }
}
