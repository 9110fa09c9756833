package org.overlook.terrain.download;

import java.net.ProxySelector;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The addresses of the download services, and how to reach them.
 *
 * @param elevation an ArcGIS image service
 * @param basemaps the folder that holds the map services
 * @param offline refuses every host but a literal loopback address
 * @param silence how long a service may send nothing before the request is given up
 * @param firstPause the wait before a second attempt; it doubles for the next
 */
public record ServiceSettings(
    URI elevation,
    URI basemaps,
    boolean offline,
    ProxySelector proxies,
    Duration silence,
    Duration firstPause) {
  public static final String ELEVATION_VARIABLE = "OVERLOOK_ELEVATION_SERVICE";
  public static final String DRAPE_VARIABLE = "OVERLOOK_DRAPE_SERVICE";

  /** The settings for the USGS's services, unless environment variables name others. */
  public static ServiceSettings of(Map<String, String> environment) throws DownloadException {
    return new ServiceSettings(
        address(
            environment.get(ELEVATION_VARIABLE),
            "https://elevation.nationalmap.gov/arcgis/rest/services/3DEPElevation/ImageServer"),
        address(
            environment.get(DRAPE_VARIABLE),
            "https://basemap.nationalmap.gov/arcgis/rest/services"),
        !environment.getOrDefault("OVERLOOK_OFFLINE", "").strip().matches("(?i)|0|false|no"),
        ProxySelector.getDefault(),
        Duration.ofSeconds(60),
        Duration.ofSeconds(1));
  }

  private static URI address(@Nullable String chosen, String usual) throws DownloadException {
    String text = chosen == null || chosen.isBlank() ? usual : chosen.strip();
    String message = "\"" + text + "\" is not a service's address. Give one such as " + usual;
    try {
      URI address = new URI(text.replaceFirst("(?i)(/exportImage)?/*(\\?.*)?$", ""));
      if (address.getHost() == null || !text.matches("(?i)https?://.*")) {
        throw new DownloadException(message);
      }
      return address;
    } catch (URISyntaxException e) {
      throw new DownloadException(message, e, false);
    }
  }
}
