package org.overlook.core.classroom.recovery;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.commons.io.FileUtils;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.core.classroom.Doorway;
import org.overlook.core.classroom.Instructor;
import org.overlook.core.classroom.Student;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.core.classroom.leading.Pin;
import org.overlook.core.classroom.leading.Rules;
import org.overlook.core.classroom.quiz.Quiz;
import org.overlook.core.classroom.quiz.QuizClient;
import org.overlook.core.session.ClassOpener;
import org.overlook.core.session.ResumedClass;
import org.overlook.core.session.Teaching;
import org.overlook.core.storage.Environment;
import org.overlook.core.storage.Home;
import org.overlook.core.world.flight.Orbiting;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.chat.Post;
import org.overlook.network.members.Directory;
import org.overlook.network.members.Person;
import org.overlook.terrain.geo.Vector3;

/**
 * The homes of an instructor and of Ada, as the first release left them when a class on the pyramid
 * lesson was interrupted. Never change their files. Ada and Bo had answered "shape", which was
 * revealed; each had written a private message; and Ada answered "essay" while cut off.
 */
@Timeout(120)
class VersionOneJournalsTest {
  private static final ConditionFactory SOON =
      await().pollInSameThread().pollInterval(Duration.ofMillis(10)).atMost(Duration.ofSeconds(30));
  private static final String CODE = "DNPY-J5FT-7PQZ";

  @TempDir private Path folder;
  private SavedClass saved;
  private ResumedClass resumed;
  private Instructor instructor;

  @BeforeEach
  void resume() throws IOException, URISyntaxException {
    // The copies are dated now, since a journal that is a month old is deleted.
    FileUtils.copyDirectory(
        Path.of(getClass().getResource("version-1").toURI()).toFile(), folder.toFile(), false);
    saved = SavedClass.newest(home("teacher")).orElseThrow();
    assertThat(journalText()).contains("Meet me behind the quarry", "I feel unwell");
    resumed =
        new ClassOpener(new Environment(home("teacher"), Map.of("OVERLOOK_OFFLINE", "1")))
            .resume(saved, new Doorway(Optional.empty(), OptionalInt.of(0), Optional.empty()));
    instructor = resumed.instructor();
  }

  @AfterEach
  void end() {
    instructor.close();
  }

  @Test
  void theInstructorsClassComesBackWhole() {
    Teaching taught = resumed.teaching().orElseThrow();
    Directory directory = Directory.at(instructor);
    LeadClient lead = LeadClient.at(instructor);
    ChatClient chat = ChatClient.at(instructor);

    assertThat(saved.title()).isEqualTo("A pyramid");
    assertThat(instructor.link().toString()).startsWith("overlook://127.0.0.1:").endsWith(CODE);
    assertThat(instructor.reception().entrance().locked()).isTrue();
    assertThat(instructor.terrain().heights().columns()).isEqualTo(21);
    assertThat(instructor.lastView())
        .contains(Orbiting.still(new Vector3(10, 20, 900), 45, -30, 4000));
    assertThat(resumed.extras().drape()).isPresent();
    assertThat(resumed.extras().comparison()).isPresent();
    assertThat(resumed.extras().overlays()).hasSize(1);
    assertThat(resumed.stop()).isOne();
    assertThat(taught.course().lesson().questions()).hasSize(14);
    assertThat(taught.course().pack().keys().get("shape").values()).containsExactly("No");
    SOON.untilAsserted(
        () -> {
          assertThat(directory.people())
              .extracting(Person::id, Person::name, Person::muted)
              .containsExactly(
                  tuple(0, "Instructor", false), tuple(1, "Ada", false), tuple(2, "Bo", true));
          assertThat(lead.rules())
              .isEqualTo(new Rules(Rules.Mode.LOOK_AROUND, true, false, 0, 0, 0));
          assertThat(lead.pins()).containsExactly(new Pin(1, 100, -50, "Quarry"));
          assertThat(lead.hands()).containsExactly(2);
          assertThat(chat.posts())
              .extracting(Post::text)
              .containsExactly("Welcome to the pyramid", "Is it granite?", "I feel unwell");
          assertThat(chat.board().roomsOf(1)).containsExactly("rocks");
          assertThat(chat.board().rules().privateOff()).isFalse();
          assertThat(taught.quiz().standing("shape").reveal()).isPresent();
          assertThat(taught.quiz().standing("shape").answered()).isEqualTo(2);
        });
  }

  @Test
  void theStudentComesBackAsHerselfAndSendsHerAnswer() {
    Pass pass = Pass.newest(home("student")).orElseThrow();
    assertThat(List.of(pass.name(), pass.link()))
        .containsExactly("Ada", "overlook://127.0.0.1:42555/" + CODE);

    try (Student ada = Student.join(instructor.link(), pass.name(), home("student"))) {
      Directory directory = Directory.at(ada);
      Quiz quiz = QuizClient.at(ada, Quiz.Kind.ATTENDING);
      ChatClient chat = ChatClient.at(ada);

      SOON.untilAsserted(
          () -> {
            assertThat(directory.me().map(Person::id)).contains(1);
            assertThat(quiz.standing("essay").kept()).isTrue();
            assertThat(quiz.standing("shape").reveal()).isPresent();
            assertThat(chat.posts()).extracting(Post::text).contains("Meet me behind the quarry");
          });
      assertThat(quiz.standing("essay").answer().orElseThrow().text()).isEqualTo("For its stone.");
      assertThat(quiz.standing("shape").answer().orElseThrow().text()).isEqualTo("No");
    }
  }

  @Test
  void resumingTakesItsPrivateMessagesOffTheDisk() throws IOException {
    instructor.suspend();

    assertThat(journalText())
        .contains("Welcome to the pyramid", "Is it granite?")
        .doesNotContain("Meet me behind the quarry", "I feel unwell");
  }

  private String journalText() throws IOException {
    return Files.readString(saved.file(), ISO_8859_1);
  }

  private Home home(String name) {
    return Home.of(Map.of("OVERLOOK_HOME", folder.resolve(name).toString()));
  }
}
