package org.overlook.browser;

import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.CHECKBOX;
import static com.microsoft.playwright.options.AriaRole.TEXTBOX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.bench.web.Chromium.named;
import static org.overlook.browser.HostedClass.patiently;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.web.BrowserClient;
import org.overlook.bench.web.Chromium;
import org.overlook.network.chat.ChatAudience;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.chat.ChatMessage;
import org.overlook.network.chat.OutgoingMessage;
import org.overlook.network.members.MembersClient;
import org.overlook.network.session.RosterEntry;

/** The real page in Chromium: who is here, the raised hand, and chat. */
class PagePeopleTest {
  @TempDir Path home;

  @Test
  void aStudentRaisesAHandChatsAndLosesNothingTypedWhileCutOff() throws IOException {
    try (Chromium chromium = new Chromium(Chromium.Graphics.NONE);
        HostedClass hosted = HostedClass.open(home)) {
      ChatClient teacher = ChatClient.at(hosted.instructor);
      Page page = Chromium.join(chromium.device(1366, 768), hosted.address(), "Ada");
      int ada = hosted.awaitRoster("Ada", RosterEntry.Presence.FOLLOWING);

      named(page, BUTTON, "Raise my hand").click();
      named(page, BUTTON, "Lower my hand").waitFor();
      patiently().until(() -> hosted.session.lead().hands().equals(List.of(ada)));
      hosted.session.lead().setHand(ada, false);
      named(page, BUTTON, "Raise my hand").waitFor();

      teacher.say(new OutgoingMessage(ChatAudience.EVERYONE, "Is <b>this</b> a fault?"));
      named(page, BUTTON, "Class (1 unread)").click();
      page.getByText("Is <b>this</b> a fault?").waitFor();
      named(page, BUTTON, "Class").waitFor();

      hosted.interrupt();
      page.getByText("The connection was lost.").waitFor();
      say(page, "Everyone", "It may be");
      page.getByText("Sending…").waitFor();
      named(page, TEXTBOX, "Message Everyone").fill("Half a thou");
      try (HostedClass resumed = hosted.resume()) {
        ChatClient again = ChatClient.at(resumed.instructor);
        page.reload();
        page.locator("#class-button").click();
        page.locator(".chat-message.own:not(.waiting)").waitFor();

        assertThat(named(page, TEXTBOX, "Message Everyone").inputValue()).isEqualTo("Half a thou");
        awaitSaid(again, "Is <b>this</b> a fault?", "It may be");
        assertThat(chromium.errors()).isEmpty();
      }
    }
  }

  @Test
  @Tag("long")
  void roomsPrivateMessagesAndMutingFollowTheClassRules() throws IOException {
    try (Chromium chromium = new Chromium(Chromium.Graphics.NONE);
        HostedClass hosted = HostedClass.open(home);
        BrowserClient bo = BrowserClient.seated(hosted.address(), "Bo")) {
      ChatClient teacher = ChatClient.at(hosted.instructor);
      Page page = Chromium.join(chromium.device(390, 800), hosted.address(), "Ada");
      named(page, BUTTON, "Class").click();
      page.getByText("You can listen, but not speak").waitFor();

      say(page, "Everyone", "/msg Bo secret");
      page.getByText("Private messages between students are off.").waitFor();
      assertThat(named(page, TEXTBOX, "Message Everyone").inputValue()).isEqualTo("/msg Bo secret");

      named(page, BUTTON, "Room…").click();
      named(page, TEXTBOX, "Name of the room").fill("Rocks");
      page.keyboard().press("Enter");
      named(page, BUTTON, "Leave").waitFor();
      say(page, "#rocks", "Basalt");
      awaitSaid(teacher, "Basalt");
      named(page, BUTTON, "Share my view").click();
      named(page, BUTTON, "Fly to this view").click();
      page.getByText("once the instructor lets the class explore").waitFor();
      assertThat(Chromium.seriousViolations(page)).isEmpty();

      page.getByText("Basalt").waitFor();
      teacher.delete(teacher.posts().get(0));
      patiently().until(() -> page.getByText("Basalt").count() == 0);

      MembersClient.at(hosted.instructor)
          .mute(hosted.awaitRoster("Ada", RosterEntry.Presence.FOLLOWING), true);
      page.getByText("You are muted, and can write only to the instructor.").waitFor();
      say(page, "#rocks", "Granite");
      named(page, BUTTON, "Private…").click();
      named(page, CHECKBOX, "Instructor").check();
      named(page, BUTTON, "Write").click();
      say(page, "Instructor", "Sorry");
      awaitSaid(teacher, "", "Sorry");

      page.locator("#people-tab").click();
      page.getByText("you, muted").waitFor();
      assertThat(page.locator(".people-list li").allTextContents())
          .containsExactly("Instructor leading", "Ada you, muted", "Bo ");
      assertThat(bo.latest("chat").path("unread").asInt()).isZero();
      assertThat(Chromium.seriousViolations(page)).isEmpty();
      assertThat(chromium.errors()).isEmpty();
    }
  }

  private static void say(Page page, String conversation, String text) {
    named(page, TEXTBOX, "Message " + conversation).fill(text);
    named(page, BUTTON, "Send").click();
  }

  private static void awaitSaid(ChatClient reader, String... texts) {
    patiently()
        .untilAsserted(
            () -> assertThat(reader.posts()).extracting(ChatMessage::text).containsExactly(texts));
  }
}
