package org.overlook.terrain.download;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.overlook.terrain.format.FileErrors;
import org.overlook.terrain.format.Progress;

/** A cache of files that are identified by their SHA-256, and stored under their own names. */
public final class HashedFileCache {
  private static final long CACHE_BYTES = 1L << 30;
  private static final Pattern NAME = Pattern.compile("(?s)^(.*?)((?:\\.\\w{1,8}){0,3})\\z");

  private final HttpFetcher fetcher;
  private final DownloadCache cache;

  public HashedFileCache(ServiceSettings serviceSettings, Path cacheFolder) {
    this.fetcher =
        new HttpFetcher(
            serviceSettings, "The file may have moved: ask the lesson's author for it.");
    this.cache = new DownloadCache(cacheFolder.resolve("files-1"), CACHE_BYTES);
  }

  public static boolean hasHash(Path file, String sha256) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return DigestUtils.sha256Hex(in).equalsIgnoreCase(sha256);
    }
  }

  /** Parses an http or https address; empty for anything else. */
  public static Optional<URI> address(String url) {
    try {
      return Optional.of(new URI(url.strip().replace(" ", "%20")))
          .filter(it -> it.getHost() != null && it.toString().matches("(?i)https?://.*"));
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  /** A file that was downloaded before. One that has since been damaged is thrown away. */
  public Optional<Path> find(String name, String sha256) throws IOException {
    Path file = cache.place(sha256.toLowerCase(Locale.ROOT), part(name, 1), part(name, 2));
    if (Files.isRegularFile(file) && !hasHash(file, sha256)) {
      Files.delete(file);
    }
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    // The cache uses the folder's modification time to find what was least recently used.
    file.toFile().getParentFile().setLastModified(System.currentTimeMillis());
    return Optional.of(file);
  }

  /** Downloads a file into the cache. It throws, and keeps nothing, if the file's hash differs. */
  public Path download(URI address, String name, String sha256, Progress progress)
      throws IOException {
    return keep(
        sha256.toLowerCase(Locale.ROOT),
        name,
        () -> {
          byte[] bytes = fetcher.bytes(address, progress::checkCancelled, progress::report);
          if (!DigestUtils.sha256Hex(bytes).equalsIgnoreCase(sha256)) {
            throw new DownloadException(
                address.getHost()
                    + " sent a file that is not "
                    + name
                    + ": its SHA-256 differs. The file there has changed, or this network has a"
                    + " sign-in page.");
          }
          progress.report(1);
          return bytes;
        });
  }

  /** Stores a file unless it is already cached. Files with the same hash share one folder. */
  public Path keep(String sha256, String name, FileErrors.Work<byte[]> content) throws IOException {
    return cache.file(sha256, part(name, 1), part(name, 2), content);
  }

  private static String part(String name, int group) {
    return NAME.matcher(name).results().findFirst().orElseThrow().group(group);
  }
}
