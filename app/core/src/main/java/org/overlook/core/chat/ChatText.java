package org.overlook.core.chat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.overlook.core.text.SharedMessages;
import org.overlook.network.chat.ChatAudience;
import org.overlook.network.chat.ChatError;
import org.overlook.network.chat.ChatLimits;
import org.overlook.network.chat.ChatMember;
import org.overlook.network.members.MemberInfo;

/** Puts conversations, members and chat errors into words. */
public final class ChatText {
  private ChatText() {}

  public static String title(ChatAudience conversation, MemberInfo reader) {
    if (conversation.namesPeople()) {
      return list(conversation.peopleBut(ChatMember.of(reader)).stream().map(ChatMember::name));
    }
    return conversation.namesRoom()
        ? "#" + conversation.room()
        : SharedMessages.of("chat.everyone");
  }

  public static String why(ChatError chatError) {
    return SharedMessages.of(
        "chat.no." + chatError.code(),
        ChatLimits.TEXT,
        ChatLimits.GROUP,
        ChatLimits.ROOM_NAME,
        ChatLimits.ROOMS,
        ChatLimits.ROOMS_A_STUDENT);
  }

  /** A member's name, with a note if they are muted or away. */
  public static String person(MemberInfo memberInfo, ChatViewModel chatViewModel) {
    String name =
        memberInfo.muted()
            ? SharedMessages.of("chat.person.muted", memberInfo.name())
            : memberInfo.name();
    return chatViewModel.isAway(memberInfo.id())
        ? SharedMessages.of("chat.person.away", name)
        : name;
  }

  /** Who is in the open conversation. */
  public static List<String> present(ChatViewModel chatViewModel) {
    ChatAudience open = chatViewModel.open();
    List<Integer> members = chatViewModel.chat().chatState().membersOf(open.room());
    return chatViewModel.membersClient().people().stream()
        .filter(memberInfo -> !open.namesRoom() || members.contains(memberInfo.id()))
        .filter(
            memberInfo -> !open.namesPeople() || open.people().contains(ChatMember.of(memberInfo)))
        .map(memberInfo -> person(memberInfo, chatViewModel))
        .toList();
  }

  /** Says who can read the open conversation. */
  public static String readers(ChatViewModel chatViewModel) {
    ChatAudience open = chatViewModel.open();
    if (open.namesPeople()) {
      List<ChatMember> others = open.peopleBut(ChatMember.of(chatViewModel.me()));
      boolean away = others.size() == 1 && chatViewModel.isAway(others.get(0).id());
      return SharedMessages.of(
          away ? "chat.readers.away" : "chat.readers.private", open.people().size());
    }
    int count = present(chatViewModel).size();
    return open.namesRoom()
        ? SharedMessages.of("chat.readers.room", count)
        : SharedMessages.of(
            "chat.readers.all", count, chatViewModel.chat().chatState().away().size());
  }

  public static String list(Stream<String> names) {
    return names.collect(Collectors.joining(", "));
  }
}
