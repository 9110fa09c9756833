package org.overlook.nats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.nats.NatsStudent.SOON;

import io.nats.client.Connection;
import io.nats.client.Message;
import io.nats.client.Nats;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.overlook.bench.classroom.NatsServer;
import org.overlook.bench.voice.TestSpeaker;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.quiz.Quiz;
import org.overlook.core.classroom.quiz.QuizClient;
import org.overlook.core.session.LessonPublisher;
import org.overlook.core.tour.OpenLesson;
import org.overlook.lesson.catalog.BundledLessons;
import org.overlook.lesson.format.SiteLoader;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.LessonPack;
import org.overlook.network.session.JoinLink;
import org.overlook.network.voice.VoiceAudience;
import org.overlook.network.voice.VoiceClient;

@Timeout(200)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs nats-server.")
class NatsClassTest {
  private static final String SENTENCE = "Is that ridge a fault scarp?";
  private static final String HANDOUT = "Limestone weathers quickly. ";

  @TempDir private Path folder;
  private final List<Message> overheard = new CopyOnWriteArrayList<>();

  @Test
  void aWholeClassRunsAndTheServerCanReadNoneOfIt() throws Exception {
    try (NatsServer server = new NatsServer(folder, "max_payload: 64KB");
        Connection administrator = Nats.connect(server.via().toString());
        InstructorStation instructor = InstructorStation.open(NatsStudent.TERRAIN, server.via())) {
      administrator.createDispatcher(overheard::add).subscribe(">");
      administrator.flush(Duration.ofSeconds(30));
      JoinLink link = instructor.link();
      try (NatsStudent ada = new NatsStudent(link, "Ada Lovelace");
          NatsStudent bo = new NatsStudent(link, "Bo")) {
        follow(instructor, ada, bo);
        ada.say(SENTENCE);
        SOON.until(() -> bo.read().equals(List.of(SENTENCE)));
        talk(instructor, ada, bo);
        handOut(instructor, ada);
        answer(instructor, ada);

        instructor.admissionControl().remove(idOf(instructor, "Bo"));
        assertThat(bo.awaitFailure()).contains("removed");
        NatsStudent.show(instructor, 77);
        SOON.until(() -> ada.sees(77));
        assertThat(ada.student.traffic().reconnects()).isZero();
      }
      SOON.until(() -> instructor.roster().isEmpty());

      String all =
          overheard.stream()
              .map(it -> it.getSubject() + new String(it.getData(), ISO_8859_1))
              .collect(Collectors.joining());
      assertThat(all.length()).isGreaterThan(1_000_000);
      assertThat(
              List.of("Lovelace", SENTENCE, HANDOUT, "Steep", "instructor/view", link.code().pin()))
          .noneMatch(all::contains);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aClusterLosesTheInstructorsNodeOrAStudentsAndRecoversWithinFiveSeconds(int lost)
      throws IOException {
    List<NatsServer> nodes = NatsServer.cluster(folder, 3);
    try (InstructorStation instructor =
            InstructorStation.open(NatsStudent.TERRAIN, nodes.get(0).via());
        NatsStudent ada =
            new NatsStudent(new JoinLink(nodes.get(1).via(), instructor.link().code()), "Ada");
        NatsStudent bo =
            new NatsStudent(new JoinLink(nodes.get(2).via(), instructor.link().code()), "Bo")) {
      NatsStudent.show(instructor, 1);
      ada.say("before");
      SOON.until(() -> ada.sees(1) && bo.sees(1) && bo.read().contains("before"));

      nodes.get(lost).close();
      NatsStudent.show(instructor, 2);
      ada.say("during");

      SOON.atMost(Duration.ofSeconds(5))
          .until(() -> ada.sees(2) && bo.sees(2) && bo.read().contains("during"));
      ada.say("after");
      SOON.until(() -> ada.read().contains("after") && bo.read().contains("after"));
      assertThat(bo.read()).containsExactly("before", "during", "after").isEqualTo(ada.read());
      assertThat(instructor.roster()).hasSize(2);
    } finally {
      nodes.forEach(NatsServer::close);
    }
  }

  @Test
  void aClassIgnoresTheSystemsProxy() throws IOException {
    ProxySelector usual = ProxySelector.getDefault();
    ProxySelector.setDefault(
        new ProxySelector() {
          @Override
          public List<Proxy> select(URI address) {
            return List.of(new Proxy(Proxy.Type.SOCKS, new InetSocketAddress("127.0.0.1", 1)));
          }

          @Override
          public void connectFailed(URI address, SocketAddress proxy, IOException failure) {}
        });
    try (NatsServer server = new NatsServer(folder, "");
        InstructorStation instructor = InstructorStation.open(NatsStudent.TERRAIN, server.via());
        NatsStudent ada = new NatsStudent(instructor.link(), "Ada")) {
      NatsStudent.show(instructor, 1);
      SOON.until(() -> ada.sees(1));
    } finally {
      ProxySelector.setDefault(usual);
    }
  }

  private void follow(InstructorStation instructor, NatsStudent ada, NatsStudent bo) {
    NatsStudent.show(instructor, 0);
    SOON.until(() -> ada.sees(0) && bo.sees(0) && ada.student.terrain().isPresent());
    for (int step = 1; step <= 20; step++) {
      int east = step;
      NatsStudent.show(instructor, east);
      SOON.until(() -> ada.sees(east) && bo.sees(east));
    }
    // A beat is 107 bytes, and a state more.
    SOON.untilAsserted(
        () ->
            assertThat(overheard)
                .as("one copy of each view")
                .filteredOn(it -> it.getSubject().endsWith(".all") && it.getData().length > 107)
                .hasSize(20));
  }

  private static void talk(InstructorStation instructor, NatsStudent ada, NatsStudent bo) {
    VoiceClient teacher = TestSpeaker.listener(instructor);
    teacher.begin(VoiceAudience.CLASS);
    speakUntil(teacher, () -> ada.voicesHeard.contains(0) && bo.voicesHeard.contains(0));
    teacher.begin(VoiceAudience.ofPerson(idOf(instructor, "Ada Lovelace")));
    int[] before = {ada.voicesHeard.size(), bo.voicesHeard.size()};
    speakUntil(teacher, () -> ada.voicesHeard.size() > before[0] + 20);
    assertThat(bo.voicesHeard.size() - before[1]).as("of a private word").isLessThan(10);

    int adasId = idOf(instructor, "Ada Lovelace");
    ada.voice.askForFloor(true);
    SOON.until(() -> teacher.voiceState().asking().contains(adasId));
    teacher.answer(adasId, true);
    SOON.until(
        () ->
            ada.voice.voiceState().floor() == adasId
                && bo.voice.voiceState().talks().isEmpty()
                && ada.voice.voiceState().talks().isEmpty());
    ada.voice.begin(VoiceAudience.CLASS);
    speakUntil(ada.voice, () -> Collections.frequency(bo.voicesHeard, adasId) > 10);
    assertThat(ada.voicesHeard).as("her own voice").doesNotContain(adasId);
  }

  private static void speakUntil(VoiceClient speaker, BooleanSupplier heard) {
    SOON.until(
        () -> {
          speaker.send(new byte[60]);
          return heard.getAsBoolean();
        });
    speaker.end();
  }

  private static void handOut(InstructorStation instructor, NatsStudent ada) {
    byte[] file = HANDOUT.repeat(40_000).getBytes(UTF_8);
    instructor.handOut("notes/", Map.of("rocks", file));
    SOON.until(() -> Arrays.equals(ada.student.handouts("notes/").get("rocks"), file));
  }

  private void answer(InstructorStation instructor, NatsStudent ada) throws IOException {
    LessonPack pack = BundledLessons.named("reading-the-land").orElseThrow().pack();
    OpenLesson openLesson =
        OpenLesson.open(pack, SiteLoader.of(Map.of("OVERLOOK_OFFLINE", "1"), folder), share -> {});
    LessonPublisher lessonPublisher = LessonPublisher.begin(instructor, openLesson, folder);
    Quiz quiz = QuizClient.at(ada.student, Quiz.Kind.ATTENDING);
    SOON.until(() -> !ada.student.handouts("lesson/").isEmpty());
    quiz.answer(new Answer(pack.lesson().questions().get(0).id(), "Steep", List.of(), List.of()));
    SOON.until(
        () ->
            new String(lessonPublisher.results().markTable().toCsv(), UTF_8)
                .lines()
                .anyMatch(row -> row.contains("Ada Lovelace") && row.contains("Steep")));
  }

  private static int idOf(InstructorStation instructor, String name) {
    return instructor.roster().stream()
        .filter(it -> it.name().equals(name))
        .findFirst()
        .orElseThrow()
        .id();
  }
}
