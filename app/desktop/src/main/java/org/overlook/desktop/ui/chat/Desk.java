package org.overlook.desktop.ui.chat;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.chat.Audience;
import org.overlook.network.chat.ChatClient;
import org.overlook.network.chat.Draft;
import org.overlook.network.chat.Party;
import org.overlook.network.chat.Post;
import org.overlook.network.chat.Refusal;
import org.overlook.network.members.Directory;
import org.overlook.network.members.Person;

/** What one person has open and unread. The pane shows it, and it needs no window. */
final class Desk {
  private static final long ONE_HEADING_MILLIS = 120_000;
  private static final Person UNSEATED = new Person(-1, "", false);

  final ChatClient chat;
  final Directory directory;
  final Inbox inbox = new Inbox();

  private final List<Entry.Unsent> unsent = new ArrayList<>();
  private Audience open = Audience.EVERYONE;
  private Optional<Entry.Answer> answer = Optional.empty();
  private Optional<Post> firstUnread = Optional.empty();
  private boolean looking;

  Desk(ChatClient chat, Directory directory) {
    this.chat = chat;
    this.directory = directory;
  }

  /**
   * Catches up with the class, and gives the messages that have just come and are not in sight.
   *
   * @param inSight whether the end of the open conversation is before the reader's eyes
   */
  List<Post> refresh(boolean inSight) {
    if (directory.me().isEmpty()) {
      return List.of();
    }
    chat.takeRefused().forEach(this::takeBack);
    List<Post> fresh = inbox.update(chat.posts(), Party.of(me()));
    if (!inSight || !looking) {
      firstUnread = inbox.firstUnread(open).or(() -> firstUnread);
    }
    looking = inSight;
    if (inSight) {
      inbox.markRead(open);
    }
    return fresh.stream().filter(post -> !inSight || !post.to().equals(open)).toList();
  }

  Person me() {
    return directory.me().orElse(UNSEATED);
  }

  List<Person> others() {
    return directory.people().stream().filter(person -> person.id() != me().id()).toList();
  }

  boolean isAway(int id) {
    return chat.board().away().contains(id);
  }

  boolean isIn(Audience room) {
    return chat.board().membersOf(room.room()).contains(me().id());
  }

  Audience open() {
    return open;
  }

  void turnTo(Audience conversation) {
    if (!conversation.equals(open)) {
      open = conversation;
      looking = false;
      tidy();
    }
  }

  Audience privatelyWith(Collection<Person> people) {
    return Audience.among(Stream.concat(people.stream(), Stream.of(me())).toList());
  }

  void join(String room) {
    chat.join(room);
    turnTo(Audience.room(room));
  }

  void leave() {
    chat.leave(open.room());
    turnTo(Audience.EVERYONE);
  }

  /** Everyone, then the rooms, then the private conversations. */
  List<Audience> conversations() {
    return Stream.of(
            Stream.of(Audience.EVERYONE),
            chat.board().rooms().stream().map(room -> Audience.room(room.name())),
            inbox.conversations().stream(),
            unsent.stream().map(entry -> entry.draft().to()),
            Stream.of(open))
        .flatMap(some -> some)
        .distinct()
        .sorted(Comparator.comparing(Audience::namesPeople))
        .toList();
  }

  boolean areAllHere(Audience conversation) {
    return directory.people().stream().map(Party::of).toList().containsAll(conversation.people());
  }

  /** Why the host would refuse whatever this person wrote there. */
  Optional<Refusal> barred(Audience to) {
    return areAllHere(to) ? chat.board().rules().forbid(me(), to) : Optional.of(Refusal.GONE);
  }

  /** Sends a message and turns to it, or gives the reason why it cannot go. */
  Optional<Refusal> send(Draft draft) {
    Optional<Refusal> refusal = draft.fault().or(() -> barred(draft.to()));
    if (refusal.isEmpty()) {
      chat.say(draft);
      turnTo(draft.to());
      tidy();
    }
    return refusal;
  }

  void answer(String text) {
    List<Post> posts = inbox.in(open);
    long last = posts.isEmpty() ? 0 : posts.get(posts.size() - 1).id();
    answer = Optional.of(new Entry.Answer(text, last));
  }

  void discard(Entry.Unsent entry) {
    unsent.remove(entry);
  }

  /** The open conversation, from so many messages before its end. */
  List<Entry> entries(int messages) {
    List<Post> posts = inbox.in(open);
    List<Entry> entries = new ArrayList<>();
    Optional<Entry.Answer> unplaced = answer;
    Party reader = Party.of(me());
    for (Post post : posts.subList(Math.max(0, posts.size() - messages), posts.size())) {
      if (unplaced.isPresent() && post.id() > unplaced.get().afterPost()) {
        entries.add(unplaced.get());
        unplaced = Optional.empty();
      }
      if (firstUnread.equals(Optional.of(post))) {
        entries.add(new Entry.Unread());
      }
      entries.add(new Entry.Said(post, post.from().equals(reader), !continues(entries, post)));
    }
    chat.pending().stream()
        .filter(draft -> draft.to().equals(open))
        .forEach(draft -> entries.add(new Entry.Waiting(draft)));
    unsent.stream().filter(entry -> entry.draft().to().equals(open)).forEach(entries::add);
    unplaced.ifPresent(entries::add);
    return entries;
  }

  private static boolean continues(List<Entry> entries, Post post) {
    return !entries.isEmpty()
        && entries.get(entries.size() - 1) instanceof Entry.Said last
        && last.post().from().equals(post.from())
        && post.epochMillis() - last.post().epochMillis() < ONE_HEADING_MILLIS;
  }

  private void takeBack(ChatClient.Refused refused) {
    Draft draft = refused.draft();
    boolean wasJoining = draft.text().isEmpty() && !draft.view().hasRemaining();
    if (wasJoining) {
      turnTo(Audience.EVERYONE);
    } else {
      unsent.add(new Entry.Unsent(draft, refused.why()));
    }
    if (wasJoining || !draft.to().equals(open)) {
      String key = wasJoining ? "chat.unjoined" : "chat.unsent.elsewhere";
      answer(Words.of(key, Phrases.why(refused.why()), Phrases.title(draft.to(), me())));
    }
  }

  private void tidy() {
    answer = Optional.empty();
    firstUnread = Optional.empty();
  }
}
