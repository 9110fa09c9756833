package org.overlook.lesson.format;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.stream.Collectors;
import org.overlook.lesson.model.TerrainReference;
import org.overlook.terrain.download.HashedFileCache;

/**
 * A lesson's terrain is not on this computer. With consent, {@link SiteLoader#download} gets it.
 */
public final class DownloadNeededException extends IOException {
  private static final long serialVersionUID = 1;

  private final transient List<TerrainReference.Linked> files;

  DownloadNeededException(List<TerrainReference.Linked> files) {
    super(
        "This lesson needs "
            + files.stream().map(TerrainReference.Linked::file).collect(Collectors.joining(" and "))
            + ", from "
            + String.join(" and ", hostsOf(files))
            + ".");
    this.files = List.copyOf(files);
  }

  /** What would be downloaded. */
  public List<TerrainReference.Linked> files() {
    return files;
  }

  /** The sites that would be asked. */
  public List<String> hosts() {
    return hostsOf(files);
  }

  private static List<String> hostsOf(List<TerrainReference.Linked> files) {
    return files.stream()
        .flatMap(it -> HashedFileCache.address(it.url()).stream())
        .map(URI::getHost)
        .distinct()
        .toList();
  }
}
