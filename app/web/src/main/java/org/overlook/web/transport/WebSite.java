package org.overlook.web.transport;

import static io.netty.handler.codec.http.HttpHeaderNames.CACHE_CONTROL;
import static io.netty.handler.codec.http.HttpHeaderNames.ETAG;
import static io.netty.handler.codec.http.HttpHeaderNames.IF_NONE_MATCH;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.overlook.web.seat.ClassFiles;
import org.overlook.web.seat.ServedFile;
import org.overlook.web.transport.PageFiles.PageFile;

/** What is at each address: the page's files for anyone, and the class's for those with a seat. */
final class WebSite {
  private static final Logger LOG = Logger.getLogger(WebSite.class.getName());
  private static final String PERMISSION = "seat=";

  /** A browser waits for six at a time. Many more would put the class's files behind its own. */
  private static final int MOST_AWAITED = 24;

  private final PageFiles pageFiles = new PageFiles();
  private final ClassFiles classFiles;
  private final Predicate<String> permits;

  /** How many files each seat is waiting for, by its permission. */
  private final Map<String, Integer> awaited = new ConcurrentHashMap<>();

  WebSite(ClassFiles classFiles, Predicate<String> permits) {
    this.classFiles = classFiles;
    this.permits = permits;
  }

  /** The reply to a GET. Call it on the server's thread. */
  CompletableFuture<HttpReply> get(String target, HttpHeaders request) {
    String[] parts = target.split("\\?", 2);
    if (parts[0].startsWith(ClassFiles.PREFIX)) {
      boolean given = parts.length > 1 && parts[1].startsWith(PERMISSION);
      return classFile(parts[0], given ? parts[1].substring(PERMISSION.length()) : "", request);
    }
    return completedFuture(
        pageFiles
            .find(parts[0])
            .map(file -> pageFile(file, request))
            .orElseGet(() -> HttpReply.of(HttpResponseStatus.NOT_FOUND)));
  }

  private HttpReply pageFile(PageFile file, HttpHeaders request) {
    HttpReply reply =
        file.etag().equals(request.get(IF_NONE_MATCH))
            ? HttpReply.of(HttpResponseStatus.NOT_MODIFIED)
            : HttpReply.of(file.served(), request);
    return reply
        .with(ETAG, file.etag())
        .with(CACHE_CONTROL, file.immutable() ? "max-age=31536000, immutable" : "no-cache")
        .with("content-security-policy", pageFiles.securityPolicy());
  }

  private CompletableFuture<HttpReply> classFile(
      String path, String permission, HttpHeaders request) {
    if (!permits.test(permission)) {
      return completedFuture(HttpReply.of(HttpResponseStatus.FORBIDDEN));
    } else if (awaited.getOrDefault(permission, 0) >= MOST_AWAITED) {
      return completedFuture(HttpReply.of(HttpResponseStatus.TOO_MANY_REQUESTS));
    }
    Optional<CompletableFuture<ServedFile>> file = classFiles.fetch(path);
    if (file.isEmpty()) {
      return completedFuture(HttpReply.of(HttpResponseStatus.NOT_FOUND));
    }
    awaited.merge(permission, 1, Integer::sum);
    return file.get()
        .thenApply(it -> HttpReply.of(it, request).with(CACHE_CONTROL, "private, max-age=43200"))
        .exceptionally(WebSite::failed)
        .whenComplete(
            (reply, never) ->
                awaited.computeIfPresent(permission, (key, count) -> count > 1 ? count - 1 : null));
  }

  private static HttpReply failed(Throwable failure) {
    LOG.log(Level.WARNING, "A file for the class's browsers could not be made", failure);
    return HttpReply.of(HttpResponseStatus.INTERNAL_SERVER_ERROR);
  }
}
