package org.overlook.browser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.browser.HostedClass.patiently;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.web.BrowserClient;
import org.overlook.core.classroom.AdmissionControl;
import org.overlook.lesson.model.LessonPack;
import org.overlook.network.session.RosterEntry;
import org.overlook.network.session.RosterEntry.Presence;
import org.overlook.web.gateway.SeatTable;
import org.overlook.web.seat.BrowserSeat;
import org.overlook.web.seat.ClassFiles;
import org.overlook.web.seat.PageFeature;
import org.overlook.web.seat.PageFeatureFactory;
import org.overlook.web.transport.PageSocket;

/**
 * Who gets a seat from a browser, and what they can cost the class. All the tests share one class.
 */
class BrowserDoorTest {
  private static HostedClass hosted;
  private static AdmissionControl door;

  @BeforeAll
  static void openClass(@TempDir Path home) throws IOException {
    hosted = HostedClass.teach(home, "reading-the-land");
    door = hosted.instructor.admissionControl();
  }

  @AfterAll
  static void closeClass() {
    hosted.close();
  }

  @Test
  void aRecordingOfTheSocketHoldsNoNameCodeTokenOrAnswer() throws IOException {
    RecordedSocket wire = new RecordedSocket(URI.create(hosted.address()).getPort());
    BrowserClient page =
        new BrowserClient(hosted.address(), wire).join("Wilhelmina", "").awaitSeat();
    page.await("lesson/receipts", any -> true);

    page.send(
        "lesson/answer", Map.of("question", "lowest-side", "tag", "1", "text", "The north-west"));
    page.await("lesson/receipts", it -> it.at("/answers/lowest-side/kept").asBoolean());

    assertThat(page.await("member", any -> true).path("name").asText()).isEqualTo("Wilhelmina");
    assertThat(wire.recording.toString(ISO_8859_1))
        .contains("GET /socket", "101 Switching Protocols")
        .doesNotContain(
            "Wilhelmina",
            hosted.instructor.link().code().pin().substring(0, 4) + "-",
            page.token(),
            "north-west");
  }

  @Test
  void aStrangerIsToldOnlyWhatIsWrong() throws IOException {
    String origin = hosted.address().replaceFirst("#.*", "#");
    List<String> topics = new ArrayList<>();
    BrowserClient guesser = new BrowserClient(withWrongSecret());
    guesser.listen((topic, value) -> topics.add(topic));

    assertThat(lastWord(guesser.join("Eve", "")).path("message").asText())
        .contains("last four characters");
    assertThat(topics).isSubsetOf("seat", "beat", "pong");
    assertThat(lastWord(new BrowserClient(origin + "0000-0000-0000").join("Eve", "")).toString())
        .contains("other-class");
    assertThat(lastWord(new BrowserClient(hosted.address()).join("x".repeat(9000), "")).toString())
        .contains("at most 80 characters");
    assertThat(hosted.instructor.roster()).noneMatch(it -> it.name().equals("Eve"));
  }

  @Test
  void aLockedClassTakesBackItsOwnAndNobodyNew() throws IOException {
    BrowserClient first = BrowserClient.seated(hosted.address(), "Lena");
    int id = hosted.awaitRoster("Lena", Presence.FOLLOWING);
    door.setLocked(true);
    try {
      first.close();
      hosted.awaitRoster("Lena", Presence.AWAY);

      assertThat(lastWord(new BrowserClient(hosted.address()).join("Lena", "")).toString())
          .contains("locked");
      new BrowserClient(hosted.address()).join("Lena", first.token()).awaitSeat();
      assertThat(hosted.awaitRoster("Lena", Presence.FOLLOWING)).isEqualTo(id);
    } finally {
      door.setLocked(false);
    }
  }

  @Test
  void aRemovedStudentLosesTheSeatTheFilesAndTheToken() throws IOException {
    String before = hosted.address();
    BrowserClient page = BrowserClient.seated(before, "Rex");
    String token = page.token();
    URI file = page.url("/class/none");
    assertThat(statusOf(file)).isEqualTo(404);

    door.remove(hosted.awaitRoster("Rex", Presence.FOLLOWING));
    assertThat(lastWord(page).path("status").asText()).isEqualTo("removed");
    patiently().until(() -> !hosted.address().equals(before));

    assertThat(statusOf(file)).isEqualTo(403);
    assertThat(lastWord(new BrowserClient(hosted.address()).join("Rex", token)).toString())
        .contains("removed");
  }

  @Test
  void aPageThatSendsTooMuchOrNonsenseLosesOnlyItsOwnSocket() throws IOException {
    BrowserClient calm = BrowserClient.seated(hosted.address(), "Calm");
    BrowserClient flooding = BrowserClient.seated(hosted.address(), "Flooding");
    BrowserClient huge = BrowserClient.seated(hosted.address(), "Huge");
    BrowserClient deep = BrowserClient.seated(hosted.address(), "Deep");
    BrowserClient badChat = BrowserClient.seated(hosted.address(), "Bad chat");
    BrowserClient early = new BrowserClient(hosted.address());

    sendUntilRefused(flooding, "{\"type\": \"none\"}", 5000);
    sendUntilRefused(huge, "{\"type\": \"" + "x".repeat(70_000) + "\"}", 1);
    sendUntilRefused(
        deep, "{\"type\": \"none\", \"value\": " + "[".repeat(40) + "]".repeat(40) + "}", 1);
    badChat.send("chat/line", Map.of());
    early.send("follow", Map.of("free", true));

    patiently()
        .until(
            () ->
                List.of(flooding, huge, deep, badChat, early).stream()
                    .allMatch(BrowserClient::isClosed));
    calm.send("ping", Map.of("sent", -1));
    calm.await("pong", any -> true);
    assertThat(calm.isClosed()).isFalse();
    hosted.awaitRoster("Calm", Presence.FOLLOWING);
  }

  @Test
  void seatsShareTheHostsTerrainAndOneCopyOfTheLesson() {
    List<BrowserSeat> seats = new CopyOnWriteArrayList<>();
    Map<BrowserSeat, LessonPack> lessons = Collections.synchronizedMap(new IdentityHashMap<>());
    PageFeatureFactory spy =
        seat -> {
          seats.add(seat);
          return new PageFeature() {
            @Override
            public void frame(long nowNanos) {
              seat.terrain().lesson().ifPresent(run -> lessons.put(seat, run.pack()));
            }
          };
        };
    SeatTable table =
        new SeatTable(
            hosted.instructor,
            hosted.terrain.landscape(),
            new ClassFiles(Runnable::run),
            Runnable::run,
            List.of(spy));
    String join = "{\"type\": \"join\", \"value\": {\"name\": \"Sam\", \"code\": \"%s\"}}";
    try {
      for (int i = 0; i < 2; i++) {
        table.received(
            new DeafSocket(), join.formatted(hosted.instructor.link().code()).getBytes(UTF_8));
      }
      patiently().until(() -> lessons.size() == 2);

      assertThat(lessons.get(seats.get(0))).isSameAs(lessons.get(seats.get(1)));
      assertThat(seats.get(1).station().terrain()).containsSame(hosted.instructor.terrain());
      assertThat(seats.get(1).station().handouts(""))
          .isNotEmpty()
          .allSatisfy(
              (name, bytes) ->
                  assertThat(bytes).isSameAs(hosted.instructor.handouts("").get(name)));
    } finally {
      table.close();
    }
  }

  @Test
  @Tag("long")
  void guessesAreThrottledByTheBrowsersOwnAddress() throws IOException {
    int port = URI.create(hosted.address()).getPort();
    InetAddress guessing = InetAddress.getByName("127.0.0.2");
    List<BrowserClient> guesses = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      Socket socket = new Socket(InetAddress.getLoopbackAddress(), port, guessing, 0);
      guesses.add(new BrowserClient(withWrongSecret(), socket).join("Eve", ""));
    }

    BrowserClient.seated(hosted.address(), "Honest");

    assertThat(guesses.stream().map(it -> lastWord(it).toString()))
        .filteredOn(word -> word.contains("Too many wrong join codes"))
        .hasSizeGreaterThanOrEqualTo(10);
    assertThat(hosted.instructor.takeNotice().orElseThrow()).contains("127.0.0.2");
  }

  @Test
  @Tag("long")
  void aPageThatFallsSilentIsShownAsAwayUntilItSpeaks() throws IOException {
    BrowserClient page = BrowserClient.seated(hosted.address(), "Sleepy");
    hosted.awaitRoster("Sleepy", Presence.FOLLOWING);

    page.setAnswering(false);
    hosted.awaitRoster("Sleepy", Presence.AWAY);
    page.setAnswering(true);

    hosted.awaitRoster("Sleepy", Presence.FOLLOWING);
    assertThat(hosted.instructor.roster()).extracting(RosterEntry::name).containsOnlyOnce("Sleepy");
  }

  private static String withWrongSecret() {
    String address = hosted.address();
    return address.substring(0, address.length() - 1) + (address.endsWith("A") ? "B" : "A");
  }

  private static JsonNode lastWord(BrowserClient page) {
    patiently().until(page::isClosed);
    return page.latest("seat");
  }

  private static void sendUntilRefused(BrowserClient page, String message, int times) {
    try {
      for (int i = 0; i < times; i++) {
        page.sendSealed(message.getBytes(UTF_8));
      }
    } catch (IOException hungUp) {
      // The host need not read to the end before it hangs up.
    }
  }

  private static int statusOf(URI file) throws IOException {
    return ((HttpURLConnection) file.toURL().openConnection(Proxy.NO_PROXY)).getResponseCode();
  }

  private static final class DeafSocket implements PageSocket {
    @Override
    public String address() {
      return "127.0.0.1";
    }

    @Override
    public void send(byte[] message) {}

    @Override
    public long unsentBytes() {
      return 0;
    }

    @Override
    public void close() {}
  }

  /** Keeps all that crosses it, either way. */
  private static final class RecordedSocket extends Socket {
    final ByteArrayOutputStream recording = new ByteArrayOutputStream();

    RecordedSocket(int port) throws IOException {
      super(InetAddress.getLoopbackAddress(), port);
    }

    @Override
    public InputStream getInputStream() throws IOException {
      return new FilterInputStream(super.getInputStream()) {
        @Override
        public int read(byte[] into, int from, int length) throws IOException {
          int count = in.read(into, from, length);
          recording.write(into, from, Math.max(0, count));
          return count;
        }
      };
    }

    @Override
    public OutputStream getOutputStream() throws IOException {
      return new FilterOutputStream(super.getOutputStream()) {
        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
          recording.write(bytes, from, length);
          out.write(bytes, from, length);
        }
      };
    }
  }
}
