package org.overlook.desktop.ui.chat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.network.chat.ChatAudience;
import org.overlook.network.chat.ChatError;
import org.overlook.network.chat.ChatLimits;
import org.overlook.network.chat.ChatMember;
import org.overlook.network.members.MemberInfo;

/** Puts conversations, members and chat errors into words. */
final class ChatText {
  private ChatText() {}

  static String title(ChatAudience conversation, MemberInfo reader) {
    if (conversation.namesPeople()) {
      return list(conversation.peopleBut(ChatMember.of(reader)).stream().map(ChatMember::name));
    }
    return conversation.namesRoom() ? "#" + conversation.room() : Messages.of("chat.everyone");
  }

  static String why(ChatError chatError) {
    return Messages.of(
        "chat.no." + chatError.code(),
        ChatLimits.TEXT,
        ChatLimits.GROUP,
        ChatLimits.ROOM_NAME,
        ChatLimits.ROOMS,
        ChatLimits.ROOMS_A_STUDENT);
  }

  /** A member's name, with a note if they are muted or away. */
  static String person(MemberInfo memberInfo, ChatViewModel chatViewModel) {
    String name =
        memberInfo.muted()
            ? Messages.of("chat.person.muted", memberInfo.name())
            : memberInfo.name();
    return chatViewModel.isAway(memberInfo.id()) ? Messages.of("chat.person.away", name) : name;
  }

  /** Who is in the open conversation. */
  static List<String> present(ChatViewModel chatViewModel) {
    ChatAudience open = chatViewModel.open();
    List<Integer> members = chatViewModel.chat.chatState().membersOf(open.room());
    return chatViewModel.membersClient.people().stream()
        .filter(memberInfo -> !open.namesRoom() || members.contains(memberInfo.id()))
        .filter(
            memberInfo -> !open.namesPeople() || open.people().contains(ChatMember.of(memberInfo)))
        .map(memberInfo -> person(memberInfo, chatViewModel))
        .toList();
  }

  static String list(Stream<String> names) {
    return names.collect(Collectors.joining(", "));
  }
}
