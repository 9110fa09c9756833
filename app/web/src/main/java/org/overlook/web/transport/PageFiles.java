package org.overlook.web.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.overlook.web.seat.ServedFile;

/**
 * The page's own files and its libraries, from the program's resources. They hold nothing of any
 * class. No other resource, and nothing on disk, can be named. One thread uses it.
 */
final class PageFiles {
  /**
   * A file, and what identifies its content.
   *
   * @param immutable whether its path holds a version, so that a browser need never ask again
   */
  record PageFile(ServedFile served, String etag, boolean immutable) {}

  private static final String PAGE = "/org/overlook/web/page";
  private static final String LIBRARIES = "/META-INF/resources/webjars/";

  /** No part of a path can be {@code ..}, since a dot may come only before the extension. */
  private static final Pattern OWN =
      Pattern.compile("(?:/[A-Za-z0-9-]{1,60}){1,4}\\.(?:html|js|css|svg|png)");

  private static final Pattern LIBRARY =
      Pattern.compile(
          "/lib/(?<file>three/[0-9][0-9.]*/build/three\\.(?:module|core)\\.min\\.js"
              + "|preact/[0-9][0-9.]*/(?:dist/preact|hooks/dist/hooks)\\.module\\.js"
              + "|tweetnacl/[0-9][0-9.]*/nacl-fast\\.min\\.js)");
  private static final Pattern IMPORT_MAP =
      Pattern.compile("<script type=\"importmap\">(.*?)</script>", Pattern.DOTALL);
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "svg", "image/svg+xml",
          "png", "image/png");

  private final Map<String, PageFile> loaded = new HashMap<>();
  private final String securityPolicy;

  PageFiles() {
    String index = new String(find("/").orElseThrow().served().bytes(), UTF_8);
    // A browser hashes the script after it has turned Windows' line ends into plain ones.
    String importMap =
        IMPORT_MAP.matcher(index).results().findFirst().orElseThrow().group(1).replace("\r", "");
    securityPolicy =
        "default-src 'none'; script-src 'self' 'sha256-"
            + sha256(importMap.getBytes(UTF_8))
            + "'; style-src 'self'; img-src 'self' blob: data:; media-src 'self' blob:;"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
  }

  /** The Content-Security-Policy: the page runs its own files, and talks only to its own host. */
  String securityPolicy() {
    return securityPolicy;
  }

  /** The file at a URL's path, which is not decoded. */
  Optional<PageFile> find(String path) {
    Matcher library = LIBRARY.matcher(path);
    if (library.matches()) {
      return load(LIBRARIES + library.group("file"), true);
    } else if (path.equals("/")) {
      return find("/index.html");
    }
    return OWN.matcher(path).matches() ? load(PAGE + path, false) : Optional.empty();
  }

  private Optional<PageFile> load(String resource, boolean immutable) {
    if (loaded.containsKey(resource)) {
      return Optional.of(loaded.get(resource));
    }
    try (InputStream in = PageFiles.class.getResourceAsStream(resource)) {
      if (in == null) {
        return Optional.empty();
      }
      byte[] bytes = in.readAllBytes();
      String type = TYPES.getOrDefault(resource.substring(resource.lastIndexOf('.') + 1), "");
      PageFile file =
          new PageFile(new ServedFile(type, bytes), "W/\"" + sha256(bytes) + "\"", immutable);
      loaded.put(resource, file);
      return Optional.of(file);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  private static String sha256(byte[] bytes) {
    try {
      return Base64.getEncoder().encodeToString(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }
}
