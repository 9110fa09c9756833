package org.overlook.core.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.core.storage.Settings;
import org.overlook.network.chat.Audience;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.chat.Draft;
import org.overlook.network.chat.Post;
import org.overlook.network.chat.Refusal;
import org.overlook.network.chat.Rules;
import org.overlook.network.members.Directory;
import org.overlook.network.voice.Air;
import org.overlook.network.voice.VoiceClient;

class StandingRulesTest {
  private static final ConditionFactory SOON =
      await().pollInSameThread().pollInterval(Duration.ofMillis(10)).atMost(Duration.ofSeconds(30));

  @TempDir private Path folder;

  @Test
  void atFirstStudentsWritePrivatelyOnlyToTheInstructor() throws IOException {
    try (Instructor instructor = lead();
        Student ada = Student.listen(instructor.link(), "Ada");
        Student bo = Student.listen(instructor.link(), "Bo")) {
      Directory people = Directory.at(ada);
      Directory bos = Directory.at(bo);
      ChatClient chat = ChatClient.at(ada);
      SOON.until(() -> people.people().size() == 3 && bos.me().isPresent());

      chat.say(new Draft(Audience.among(List.of(bos.me().orElseThrow())), "Psst"));
      chat.say(new Draft(Audience.among(List.of(people.person(0).orElseThrow())), "Help"));

      SOON.until(() -> chat.pending().isEmpty());
      assertThat(chat.posts()).extracting(Post::text).containsExactly("Help");
      assertThat(chat.takeRefused())
          .extracting(ChatClient.Refused::why)
          .containsExactly(Refusal.PRIVATE_OFF);
    }
  }

  @Test
  void theNextClassHasTheRulesThatWereChosenInTheLast() throws IOException {
    StandingRules.rememberChat(settings(), new Rules(true, false));
    StandingRules.rememberVoice(settings(), new Air.Rules(true, true));
    StandingRules.rememberMayLeave(settings(), true);

    try (Instructor instructor = lead();
        Student ada = Student.listen(instructor.link(), "Ada")) {
      ChatClient chat = ChatClient.at(ada);
      VoiceClient voice = VoiceClient.at(ada, (speaker, sequence, opus, nowNanos) -> {});
      LeadClient lead = LeadClient.at(ada);

      SOON.untilAsserted(
          () -> {
            assertThat(chat.board().rules()).isEqualTo(new Rules(true, false));
            assertThat(voice.air().rules()).isEqualTo(new Air.Rules(true, true));
            assertThat(lead.rules().mayLeave()).isTrue();
          });
    }
  }

  private Instructor lead() throws IOException {
    Instructor instructor =
        Instructor.open(
            GuardedClass.PLAIN, Optional.of(InetAddress.getLoopbackAddress()), OptionalInt.of(0));
    instructor.adopt(StandingRules.from(settings()));
    return instructor;
  }

  private Settings settings() {
    return new Settings(folder, Assertions::fail);
  }
}
