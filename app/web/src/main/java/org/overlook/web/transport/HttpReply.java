package org.overlook.web.transport;

import static io.netty.handler.codec.http.HttpHeaderNames.ACCEPT_ENCODING;
import static io.netty.handler.codec.http.HttpHeaderNames.ACCEPT_RANGES;
import static io.netty.handler.codec.http.HttpHeaderNames.CACHE_CONTROL;
import static io.netty.handler.codec.http.HttpHeaderNames.CONTENT_ENCODING;
import static io.netty.handler.codec.http.HttpHeaderNames.CONTENT_LENGTH;
import static io.netty.handler.codec.http.HttpHeaderNames.CONTENT_RANGE;
import static io.netty.handler.codec.http.HttpHeaderNames.CONTENT_TYPE;
import static io.netty.handler.codec.http.HttpHeaderNames.RANGE;
import static io.netty.handler.codec.http.HttpHeaderNames.VARY;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.HttpChunkedInput;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.stream.ChunkedStream;
import java.io.ByteArrayInputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.overlook.web.seat.ServedFile;

/** An HTTP response that has yet to be sent. */
final class HttpReply {
  private static final int CHUNK_BYTES = 32 * 1024;
  private static final Pattern ONE_RANGE = Pattern.compile("bytes=(\\d{1,9})-(\\d{0,9})");

  private final HttpResponse head;
  private final byte[] bytes;
  private final int from;
  private final int length;

  private HttpReply(HttpResponseStatus status, byte[] bytes, int from, int length) {
    this.head = new DefaultHttpResponse(HttpVersion.HTTP_1_1, status);
    this.bytes = bytes;
    this.from = from;
    this.length = length;
    with("x-content-type-options", "nosniff");
    with("referrer-policy", "no-referrer");
    with("cross-origin-resource-policy", "same-origin");
    // Only the page itself is given a policy that lets anything run.
    with("content-security-policy", "default-src 'none'; sandbox");
    if (!status.equals(HttpResponseStatus.NOT_MODIFIED)) {
      with(CONTENT_LENGTH, Integer.toString(length));
    }
  }

  /** A reply that says no more than its status. */
  static HttpReply of(HttpResponseStatus status) {
    if (status.equals(HttpResponseStatus.NOT_MODIFIED)) {
      return new HttpReply(status, new byte[0], 0, 0);
    }
    byte[] text = (status + "\n").getBytes(UTF_8);
    return new HttpReply(status, text, 0, text.length)
        .with(CONTENT_TYPE, "text/plain; charset=utf-8")
        .with(CACHE_CONTROL, "no-store");
  }

  /** A file, gzipped if the request allows. Safari plays sound only if it may ask for ranges. */
  static HttpReply of(ServedFile file, HttpHeaders request) {
    byte[] whole = file.bytes();
    Matcher range = ONE_RANGE.matcher(request.get(RANGE, ""));
    HttpReply reply;
    if (range.matches()) {
      int first = Integer.parseInt(range.group(1));
      int asked = range.group(2).isEmpty() ? Integer.MAX_VALUE : Integer.parseInt(range.group(2));
      int last = Math.min(asked, whole.length - 1);
      if (first > last) {
        return of(HttpResponseStatus.REQUESTED_RANGE_NOT_SATISFIABLE)
            .with(CONTENT_RANGE, "bytes */" + whole.length);
      }
      reply =
          new HttpReply(HttpResponseStatus.PARTIAL_CONTENT, whole, first, last - first + 1)
              .with(CONTENT_RANGE, "bytes " + first + "-" + last + "/" + whole.length);
    } else if (file.gzipped().isPresent() && request.containsValue(ACCEPT_ENCODING, "gzip", true)) {
      byte[] small = file.gzipped().get();
      reply =
          new HttpReply(HttpResponseStatus.OK, small, 0, small.length)
              .with(CONTENT_ENCODING, "gzip");
    } else {
      reply = new HttpReply(HttpResponseStatus.OK, whole, 0, whole.length);
    }
    return reply
        .with(CONTENT_TYPE, file.contentType())
        .with(ACCEPT_RANGES, "bytes")
        .with(VARY, "Accept-Encoding");
  }

  HttpReply with(CharSequence header, String value) {
    head.headers().set(header, value);
    return this;
  }

  /** Sends the body in pieces as the browser takes them, so that a slow one holds little memory. */
  @SuppressWarnings("FutureReturnValueIgnored") // If the head fails, so does the body.
  ChannelFuture sendTo(Channel channel, boolean withBody) {
    channel.write(head);
    return channel.writeAndFlush(
        withBody && length > 0
            ? new HttpChunkedInput(
                new ChunkedStream(new ByteArrayInputStream(bytes, from, length), CHUNK_BYTES))
            : LastHttpContent.EMPTY_LAST_CONTENT);
  }
}
