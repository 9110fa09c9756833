package org.overlook.web.people;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.overlook.core.audio.VoiceDecoder;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.View;
import org.overlook.lesson.catalog.BundledTerrain;
import org.overlook.network.chat.ChatAudience;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.chat.ChatMessage;
import org.overlook.network.chat.OutgoingMessage;
import org.overlook.network.members.MembersClient;
import org.overlook.network.voice.VoiceAudience;
import org.overlook.network.voice.VoiceClient;
import org.overlook.terrain.geo.Vector3;

/** The features of one student, in a real class on loopback. */
@SuppressWarnings("NullAway.Init") // JUnit sets the class up.
class PeopleFeaturesTest {
  private static final String EVERYONE = "'to': {'kind': 'everyone'}";
  private static final View VIEW = OrbitView.still(new Vector3(10, 20, 900), 45, -30, 4000);
  private static final AtomicInteger NEXT = new AtomicInteger();

  private static InstructorStation instructor;
  private static ChatClient teachersChat;
  private static VoiceClient teachersVoice;
  private static final List<byte[]> HEARD = new CopyOnWriteArrayList<>();

  private final StandInPage page = new StandInPage();
  private final StudentStation station =
      StudentStation.listen(instructor.link(), "Ada " + NEXT.incrementAndGet());
  private final MembersClient members = MembersClient.at(station);

  @BeforeAll
  static void open() throws IOException {
    instructor =
        InstructorStation.open(
            BundledTerrain.JACKSBORO_FAULT.load(),
            Optional.of(InetAddress.getLoopbackAddress()),
            OptionalInt.of(0));
    teachersChat = ChatClient.at(instructor);
    teachersVoice =
        VoiceClient.at(instructor, (voice, sequence, opus, nowNanos) -> HEARD.add(opus));
  }

  @AfterEach
  void leave() {
    station.close();
  }

  @AfterAll
  static void close() {
    instructor.close();
  }

  @Test
  void aLineThatIsSentAgainAfterABreakIsPostedOnce() throws IOException {
    useChat();
    String line = "{'id': 'a', 'text': 'once', " + EVERYONE + "}";

    page.send("chat/line", line);
    page.runUntil("chat", "/settled/id", "a");
    page.send("chat/line", line);
    page.runUntil(() -> true);
    // A new seat, as after a restart of the host, has not seen the line.
    useChat();
    page.runUntil("chat", "/settled/id", "");
    page.send("chat/line", line);
    page.runUntil("chat", "/settled/id", "a");
    page.send("chat/line", "{'id': 'b', 'text': 'and then', " + EVERYONE + "}");
    page.runUntil(() -> said().contains("and then"));

    assertThat(said()).containsOnlyOnce("once");
  }

  @Test
  void aMistypedCommandComesBackWithItsReasonAndReachesNobody() throws IOException {
    useChat();

    page.send("chat/line", "{'id': 'a', 'text': '/mgs Bo secret', " + EVERYONE + "}");
    page.runUntil("chat", "/settled/id", "a");

    assertThat(page.at("chat", "/settled/error")).startsWith("There is no command /mgs.");
    assertThat(said()).noneMatch(text -> text.contains("secret"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> page.send("chat/turn", "{'to': {'kind': 'all'}}"));
  }

  @Test
  void aMessageIsUnreadUntilThePageHasItInSight() throws IOException {
    useChat();
    teachersChat.say(new OutgoingMessage(ChatAudience.EVERYONE, "Look north"));
    page.runUntil(
        () ->
            said().contains("Look north") && page.at("chat", "/unread").equals("" + said().size()));
    assertThat(page.at("chat", "/page")).isEqualTo("null");

    page.send("chat/look", "{'messages': 1, 'inSight': true}");
    page.runUntil("chat", "/unread", "0");

    assertThat(page.at("chat", "/page/lines/0/text") + page.at("chat", "/page/lines/1/text"))
        .contains("Look north");
  }

  @Test
  void aNoteWaitsUntilThePageCanPlayAndIsThenSentWhole() throws IOException {
    int id = useVoice();
    teachersVoice.sendNote(VoiceAudience.ofPerson(id), Tones.opus(500, 10));
    page.runUntil("voice", "/note", "Note from Instructor");
    assertThat(page.packets).isEmpty();

    page.send("voice/playing", "{'on': true}");
    page.runUntil("voice", "/note", "");

    assertThat(page.packets.stream().mapToInt(packet -> packet.length - 2).sum())
        .isEqualTo(10 * 164);
    byte[] last = page.packets.get(page.packets.size() - 1);
    assertThat(Tones.share(Adpcm.decode(ByteBuffer.wrap(last, 2, 164)), 500)).isGreaterThan(0.9);
  }

  @Test
  void speechReachesTheClassOnlyWithTheFloorAndStopsWhenThatIsTakenBack() throws IOException {
    int id = useVoice();
    page.send("voice/begin", "{}");
    speak(300, 0);
    assertThat(page.at("voice/refused", "/text")).contains("first ask to speak");

    page.send("voice/ask", "{'wanted': true}");
    page.runUntil("voice", "/asking", "true");
    teachersVoice.answer(id, true);
    page.runUntil("voice", "/hasFloor", "true");
    page.send("voice/begin", "{}");
    IntStream.range(0, 10).forEach(index -> speak(700, index));
    page.runUntil(() -> HEARD.size() >= 10);

    VoiceDecoder decoder = new VoiceDecoder();
    List<short[]> heard = HEARD.stream().map(decoder::decode).toList();
    assertThat(heard).hasSize(10);
    assertThat(Tones.share(heard.get(9), 700)).isGreaterThan(0.9);

    teachersVoice.answer(id, false);
    page.runUntil("voice", "/hasFloor", "false");
    page.event("voice/refused", Map.of());
    speak(700, 10);
    page.runUntil("voice/refused", "/endsTalk", "true");
    assertThat(HEARD).hasSize(10);
    assertThatIllegalArgumentException().isThrownBy(() -> page.sendBytes(9, new byte[165]));
  }

  private void useChat() {
    page.use(new ChatFeature(station, page, members, () -> VIEW, view -> false));
  }

  /** Gives the student's id, once the host has their voice client. */
  private int useVoice() throws IOException {
    page.use(new VoiceFeature(station, page, members, new VoiceTranscoder(), Runnable::run));
    page.runUntil(() -> members.me().isPresent());
    page.send("voice/ask", "{'wanted': true}");
    page.runUntil("voice", "/asking", "true");
    page.send("voice/ask", "{'wanted': false}");
    page.runUntil("voice", "/asking", "false");
    return members.me().orElseThrow().id();
  }

  private void speak(int hertz, int index) {
    page.sendBytes(9, Adpcm.encode(Tones.frame(hertz, index, 16_000)));
  }

  private static List<String> said() {
    return teachersChat.posts().stream().map(ChatMessage::text).toList();
  }
}
