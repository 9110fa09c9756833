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
import org.overlook.network.chat.ChatAudience;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.chat.ChatError;
import org.overlook.network.chat.ChatMessage;
import org.overlook.network.chat.ChatRules;
import org.overlook.network.chat.OutgoingMessage;
import org.overlook.network.members.MembersClient;
import org.overlook.network.voice.VoiceClient;
import org.overlook.network.voice.VoiceState;

class ClassDefaultsTest {
  private static final ConditionFactory SOON =
      await().pollInSameThread().pollInterval(Duration.ofMillis(10)).atMost(Duration.ofSeconds(30));

  @TempDir private Path folder;

  @Test
  void atFirstStudentsWritePrivatelyOnlyToTheInstructor() throws IOException {
    try (InstructorStation instructor = lead();
        StudentStation ada = StudentStation.listen(instructor.link(), "Ada");
        StudentStation bo = StudentStation.listen(instructor.link(), "Bo")) {
      MembersClient people = MembersClient.at(ada);
      MembersClient bos = MembersClient.at(bo);
      ChatClient chat = ChatClient.at(ada);
      SOON.until(() -> people.people().size() == 3 && bos.me().isPresent());

      chat.say(new OutgoingMessage(ChatAudience.among(List.of(bos.me().orElseThrow())), "Psst"));
      chat.say(
          new OutgoingMessage(
              ChatAudience.among(List.of(people.memberInfo(0).orElseThrow())), "Help"));

      SOON.until(() -> chat.pending().isEmpty());
      assertThat(chat.posts()).extracting(ChatMessage::text).containsExactly("Help");
      assertThat(chat.takeRefused())
          .extracting(ChatClient.Refused::why)
          .containsExactly(ChatError.PRIVATE_OFF);
    }
  }

  @Test
  void theNextClassHasTheRulesThatWereChosenInTheLast() throws IOException {
    ClassDefaults.rememberChat(settings(), new ChatRules(true, false));
    ClassDefaults.rememberVoice(settings(), new VoiceState.Rules(true, true));
    ClassDefaults.rememberMayLeave(settings(), true);

    try (InstructorStation instructor = lead();
        StudentStation ada = StudentStation.listen(instructor.link(), "Ada")) {
      ChatClient chat = ChatClient.at(ada);
      VoiceClient voice = VoiceClient.at(ada, (speaker, sequence, opus, nowNanos) -> {});
      LeadClient lead = LeadClient.at(ada);

      SOON.untilAsserted(
          () -> {
            assertThat(chat.chatState().rules()).isEqualTo(new ChatRules(true, false));
            assertThat(voice.voiceState().rules()).isEqualTo(new VoiceState.Rules(true, true));
            assertThat(lead.rules().mayLeave()).isTrue();
          });
    }
  }

  private InstructorStation lead() throws IOException {
    InstructorStation instructor =
        InstructorStation.open(
            GuardedClass.PLAIN, Optional.of(InetAddress.getLoopbackAddress()), OptionalInt.of(0));
    instructor.adopt(ClassDefaults.from(settings()));
    return instructor;
  }

  private Settings settings() {
    return new Settings(folder, Assertions::fail);
  }
}
