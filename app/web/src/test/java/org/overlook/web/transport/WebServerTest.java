package org.overlook.web.transport;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.web.seat.ClassFiles;

/** The server's answers to HTTP, on connections in memory and on virtual time. */
class WebServerTest {
  private static final String UPGRADE =
      "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
          + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

  private final List<Runnable> work = new ArrayList<>();
  private final ClassFiles files = new ClassFiles(work::add);
  private final WebServer server =
      new WebServer(Optional.empty(), () -> "http://class.test", files, new OneSeat());

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void thePageComesGzippedUnderAStrictPolicyAndIsNotSentTwice() {
    String first = get("/", "Accept-Encoding: gzip, deflate\r\n");
    String etag = first.replaceFirst("(?s).*etag: (\\S+).*", "$1");

    assertThat(first)
        .startsWith("HTTP/1.1 200")
        .contains("content-encoding: gzip", "default-src 'none'", "frame-ancestors 'none'")
        .doesNotContain("unsafe-");
    assertThat(get("/", "If-None-Match: " + etag + "\r\n"))
        .startsWith("HTTP/1.1 304")
        .endsWith("\r\n\r\n");
    assertThat(get("/lib/tweetnacl/0.14.5/nacl-fast.min.js", "")).contains("immutable");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/../BrowserGateway.class",
        "/shell/../main.js",
        "/%2e%2e/page/main.js",
        "/shell\\..\\main.js",
        "//main.js",
        "/shell/",
        "/org/overlook/web/page/main.js",
        "/lib/tweetnacl/0.14.5/package.json",
        "/lib/tweetnacl/../tweetnacl/0.14.5/nacl-fast.min.js"
      })
  void nothingButThePagesOwnFilesCanBeNamed(String path) {
    assertThat(get(path, "")).startsWith("HTTP/1.1 404");
  }

  @Test
  void aFileOfTheClassIsForSeatedBrowsersOnly() {
    String path = files.offer("sound", "audio/mpeg", () -> "0123456789".getBytes(ISO_8859_1));

    assertThat(get(path, "")).startsWith("HTTP/1.1 403");
    assertThat(get(path + "?seat=guess", "")).startsWith("HTTP/1.1 403");
    assertThat(work).isEmpty();
    EmbeddedChannel waiting = send(request(path + "?seat=given", ""));
    work.remove(0).run();

    assertThat(replyOn(waiting)).startsWith("HTTP/1.1 200").endsWith("\r\n0123456789");
    assertThat(get(path + "?seat=given", "Range: bytes=2-4\r\n"))
        .contains("HTTP/1.1 206", "bytes 2-4/10")
        .endsWith("\r\n234");
    assertThat(get(path + "?seat=given", "Range: bytes=10-\r\n")).startsWith("HTTP/1.1 416");
  }

  @Test
  void oneSeatCannotFillTheWorkersQueue() {
    String tiles =
        files.offerFolder(
            "tiles", rest -> Optional.of(new ClassFiles.Made("image/png", () -> new byte[1])));

    List<String> replies =
        IntStream.range(0, 30).mapToObj(tile -> get(tiles + tile + "?seat=given", "")).toList();

    assertThat(work).hasSize(24);
    assertThat(replies.subList(24, 30)).allMatch(reply -> reply.startsWith("HTTP/1.1 429"));
  }

  @Test
  void onlyThePagesOwnOriginMayOpenASocket() {
    assertThat(get("/socket", UPGRADE + "Origin: http://class.test\r\n"))
        .startsWith("HTTP/1.1 101");
    assertThat(get("/socket", UPGRADE + "Origin: http://other.test\r\n"))
        .startsWith("HTTP/1.1 403");
    assertThat(get("/socket", UPGRADE)).startsWith("HTTP/1.1 403");
  }

  @Test
  void aRequestThatIsTooLargeIsRefusedBeforeItHasAllCome() {
    EmbeddedChannel body = send("POST / HTTP/1.1\r\nContent-Length: 1000000000\r\n\r\n");
    EmbeddedChannel header = send("GET / HTTP/1.1\r\nCookie: " + "x".repeat(20_000));

    assertThat(replyOn(body)).startsWith("HTTP/1.1 413");
    assertThat(replyOn(header)).startsWith("HTTP/1.1 400");
    assertThat(List.of(body, header)).noneMatch(EmbeddedChannel::isOpen);
    assertThat(replyOn(send("DELETE / HTTP/1.1\r\n\r\n"))).startsWith("HTTP/1.1 405");
  }

  @Test
  void aRequestThatDripsAndASocketThatNeverJoinsCloseAfterTwentySeconds() {
    EmbeddedChannel dripping = send("GET / HT");
    EmbeddedChannel socket = send(request("/socket", UPGRADE + "Origin: http://class.test\r\n"));

    List.of(dripping, socket).forEach(channel -> pass(channel, 19));
    dripping.writeInbound(Unpooled.copiedBuffer("T", ISO_8859_1));
    assertThat(List.of(dripping, socket)).allMatch(EmbeddedChannel::isOpen);
    List.of(dripping, socket).forEach(channel -> pass(channel, 1));

    assertThat(List.of(dripping, socket)).noneMatch(EmbeddedChannel::isOpen);
  }

  private String get(String path, String headers) {
    return replyOn(send(request(path, headers)));
  }

  private static String request(String path, String headers) {
    return "GET " + path + " HTTP/1.1\r\nHost: class.test\r\n" + headers + "\r\n";
  }

  private EmbeddedChannel send(String bytes) {
    EmbeddedChannel channel = new EmbeddedChannel();
    channel.freezeTime();
    server.serve(channel, "192.0.2.1", false);
    channel.writeInbound(Unpooled.copiedBuffer(bytes, ISO_8859_1));
    return channel;
  }

  private static String replyOn(EmbeddedChannel channel) {
    channel.runPendingTasks();
    StringBuilder reply = new StringBuilder();
    channel.outboundMessages().forEach(it -> reply.append(((ByteBuf) it).toString(ISO_8859_1)));
    return reply.toString();
  }

  private static void pass(EmbeddedChannel channel, int seconds) {
    channel.advanceTimeBy(seconds, TimeUnit.SECONDS);
    channel.runPendingTasks();
  }

  private static final class OneSeat implements PageSocket.Listener {
    @Override
    public void received(PageSocket socket, byte[] message) {}

    @Override
    public void closed(PageSocket socket) {}

    @Override
    public boolean permits(String permission) {
      return permission.equals("given");
    }
  }
}
