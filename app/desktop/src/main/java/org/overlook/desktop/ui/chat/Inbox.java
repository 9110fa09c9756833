package org.overlook.desktop.ui.chat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.overlook.network.chat.Audience;
import org.overlook.network.chat.Party;
import org.overlook.network.chat.Post;

/** Messages sorted into conversations, and which of them are unread. */
final class Inbox {
  private final Map<Audience, List<Post>> conversations = new LinkedHashMap<>();
  private final Map<Long, Post> unread = new TreeMap<>();
  private Set<Long> known = Set.of();
  private List<Post> all = List.of();

  /** Takes all that the reader may read, and gives what others wrote since the last call. */
  List<Post> update(List<Post> posts, Party reader) {
    if (posts.equals(all)) {
      return List.of();
    }
    List<Post> fresh =
        posts.stream()
            .filter(post -> !known.contains(post.id()) && !post.from().equals(reader))
            .toList();
    all = posts;
    known = posts.stream().map(Post::id).collect(Collectors.toSet());
    fresh.forEach(post -> unread.put(post.id(), post));
    unread.keySet().retainAll(known);
    conversations.clear();
    for (Post post : posts) {
      conversations.computeIfAbsent(post.to(), first -> new ArrayList<>()).add(post);
    }
    return fresh;
  }

  /** In the order in which they began. */
  Set<Audience> conversations() {
    return conversations.keySet();
  }

  List<Post> in(Audience conversation) {
    return conversations.getOrDefault(conversation, List.of());
  }

  int unreadCount() {
    return unread.size();
  }

  /** The conversations that have unread messages, and how many. */
  Map<Audience, Long> unreadCounts() {
    return unread.values().stream()
        .collect(Collectors.groupingBy(Post::to, LinkedHashMap::new, Collectors.counting()));
  }

  Optional<Post> firstUnread(Audience conversation) {
    return unread.values().stream().filter(post -> post.to().equals(conversation)).findFirst();
  }

  void markRead(Audience conversation) {
    unread.values().removeIf(post -> post.to().equals(conversation));
  }
}
