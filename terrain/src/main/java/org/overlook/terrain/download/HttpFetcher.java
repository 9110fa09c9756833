package org.overlook.terrain.download;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;
import javax.net.ssl.SSLHandshakeException;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Fetches over HTTP, with retries, timeouts and a size limit. Every download goes through here. */
final class HttpFetcher {
  private static final int MOST_BYTES = 64 << 20;
  private static final int ATTEMPTS = 3;
  private static final long POLL_MILLIS = 50;
  private static final Pattern LOOPBACK =
      Pattern.compile("127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}|\\[::1]");
  private static final ObjectMapper JSON = new ObjectMapper();

  private final ServiceSettings serviceSettings;
  private final String advice;
  private @Nullable HttpClient client;

  HttpFetcher(ServiceSettings serviceSettings) {
    this(serviceSettings, "Try another area or size; if none works, the service may have changed.");
  }

  /**
   * @param advice what to tell the user about a request that the server will always refuse
   */
  HttpFetcher(ServiceSettings serviceSettings, String advice) {
    this.serviceSettings = serviceSettings;
    this.advice = advice;
  }

  JsonNode json(URI address, Runnable checkCancelled) throws DownloadException {
    return parsed(bytes(address, checkCancelled)).orElseThrow(() -> unexpectedAnswer(address));
  }

  /**
   * Fetches an address. {@code checkCancelled} is run many times a second, and ends the wait by
   * throwing.
   */
  byte[] bytes(URI address, Runnable checkCancelled) throws DownloadException {
    return bytes(address, checkCancelled, share -> {});
  }

  /** The same, and it reports the share received so far if the response states its length. */
  byte[] bytes(URI address, Runnable checkCancelled, DoubleConsumer progress)
      throws DownloadException {
    if (serviceSettings.offline() && !LOOPBACK.matcher(address.getHost()).matches()) {
      throw new DownloadException(
          "Downloads are turned off, because OVERLOOK_OFFLINE is set. Unset it to download from "
              + address.getHost()
              + ".");
    }
    for (int attempt = 1; ; attempt++) {
      try {
        return once(address, checkCancelled, progress);
      } catch (DownloadException e) {
        if (!e.isTemporary() || attempt == ATTEMPTS) {
          throw e;
        }
      }
      long until = System.nanoTime() + (serviceSettings.firstPause().toNanos() << (attempt - 1));
      while (System.nanoTime() - until < 0) {
        checkCancelled.run();
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
      }
    }
  }

  /**
   * The error for a response that is neither what was asked for nor the service's own error
   * message.
   */
  static DownloadException unexpectedAnswer(URI address) {
    return new DownloadException(
        "The answer from "
            + address.getHost()
            + " is not what was asked for. If this network has a sign-in page or a filter, open"
            + " that site in a browser first; otherwise try again later.");
  }

  private byte[] once(URI address, Runnable checkCancelled, DoubleConsumer progress)
      throws DownloadException {
    var body = new Body();
    HttpRequest request = HttpRequest.newBuilder(address).header("User-Agent", "Overlook").build();
    Future<HttpResponse<Void>> answer = client().sendAsync(request, body::expect);
    Runnable watch =
        () -> {
          checkCancelled.run();
          progress.accept(body.share());
        };
    try {
      int status = await(address, answer, body, watch).statusCode();
      byte[] bytes = body.bytes.toByteArray();
      // ArcGIS sends its errors as JSON under HTTP 200, and may even label them as an image.
      JsonNode error = parsed(bytes).map(json -> json.get("error")).orElse(null);
      if (error != null) {
        throw refused(address, error.path("code").asInt(status), reason(error));
      } else if (status != HttpURLConnection.HTTP_OK) {
        throw refused(address, status, "");
      }
      return bytes;
    } finally {
      answer.cancel(true);
    }
  }

  private HttpResponse<Void> await(
      URI address, Future<HttpResponse<Void>> answer, Body body, Runnable checkCancelled)
      throws DownloadException {
    while (true) {
      checkCancelled.run();
      try {
        return answer.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException notYet) {
        if (System.nanoTime() - body.lastReceivedNanos > serviceSettings.silence().toNanos()) {
          throw new DownloadException(
              address.getHost() + " stopped answering. Try again later, or choose a smaller area.",
              notYet,
              true);
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      } catch (ExecutionException e) {
        throw body.bytes.size() > MOST_BYTES
            ? new DownloadException(
                address.getHost()
                    + " sent more than "
                    + (MOST_BYTES >> 20)
                    + " MB, the most for one download. If that is a lesson's terrain, put it in an OVERLOOK_DATA folder.")
            : unreachable(address, e);
      }
    }
  }

  private static DownloadException unreachable(URI address, ExecutionException failure) {
    String explanation =
        failure.getCause() instanceof SSLHandshakeException
            ? " could not be reached securely. If this network inspects web traffic, ask whoever"
                + " runs it to let that site through."
            : " could not be reached, or the connection broke. Check this computer's internet"
                + " connection, and try again.";
    return new DownloadException(address.getHost() + explanation, failure, true);
  }

  private DownloadException refused(URI address, int code, String reason) {
    boolean temporary = code >= 500 || code == 408 || code == 429;
    String remedy =
        temporary
            ? "It may be busy: try again in a few minutes."
            : code == 403 || code == 407
                ? "This network's filter or proxy may be in the way: ask whoever runs it."
                : advice;
    return new DownloadException(
        address.getHost()
            + " answered with error "
            + code
            + (reason.isEmpty() ? "" : " (" + reason + ")")
            + ". "
            + remedy,
        null,
        temporary);
  }

  private static String reason(JsonNode error) {
    var words = new StringBuilder(error.path("message").asText());
    error.path("details").forEach(detail -> words.append(' ').append(detail.asText()));
    return StringUtils.abbreviate(StringUtils.normalizeSpace(words.toString()), 300);
  }

  private static Optional<JsonNode> parsed(byte[] bytes) {
    try {
      return Optional.of(JSON.readTree(bytes)).filter(JsonNode::isObject);
    } catch (IOException notJson) {
      return Optional.empty();
    }
  }

  /**
   * Creates the client on first use. Offline, it uses no proxy and follows no redirect, since
   * either could lead away from this computer.
   */
  private synchronized HttpClient client() {
    if (client == null) {
      boolean offline = serviceSettings.offline();
      client =
          HttpClient.newBuilder()
              .version(HttpClient.Version.HTTP_1_1)
              .connectTimeout(Duration.ofSeconds(10))
              .proxy(offline ? HttpClient.Builder.NO_PROXY : serviceSettings.proxies())
              .followRedirects(offline ? HttpClient.Redirect.NEVER : HttpClient.Redirect.NORMAL)
              .build();
    }
    return client;
  }

  /** Collects a response's body as it arrives, on the HTTP client's threads. */
  private static final class Body {
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    volatile long lastReceivedNanos = System.nanoTime();

    volatile long expectedBytes;

    HttpResponse.BodySubscriber<Void> expect(HttpResponse.ResponseInfo head) {
      expectedBytes = head.headers().firstValueAsLong("Content-Length").orElse(0);
      return HttpResponse.BodySubscribers.ofByteArrayConsumer(this::take);
    }

    double share() {
      return expectedBytes > 0 ? (double) bytes.size() / expectedBytes : 0;
    }

    void take(Optional<byte[]> part) {
      lastReceivedNanos = System.nanoTime();
      if (bytes.size() > MOST_BYTES) {
        throw new IllegalStateException("The answer is larger than any that is asked for");
      }
      part.ifPresent(bytes::writeBytes);
    }
  }
}
