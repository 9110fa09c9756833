package org.overlook.network.chat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.overlook.network.messaging.Client;
import org.overlook.network.messaging.Line;
import org.overlook.network.messaging.Station;
import org.overlook.network.messaging.Topic;
import org.overlook.network.rate.RateLimit;
import org.overlook.network.wire.Message.Letter;

/**
 * A member's half of chat. Any thread may call it.
 *
 * <p>It sends one message at a time, a little slower than the host allows. So messages that were
 * written while cut off are not refused for arriving together.
 */
public final class ChatClient implements Client {
  /** A message that comes back, or an empty one to a room that could not be joined. */
  public record Refused(Draft draft, Refusal why) {}

  private final Station station;
  private final NavigableMap<Long, Post> posts = new TreeMap<>();
  private final Deque<Draft> pending = new ArrayDeque<>();
  private final List<Refused> refused = new ArrayList<>();
  private final RateLimit pace = new RateLimit(Limits.INTERVAL, Limits.BURST - 2);
  private @Nullable List<Post> snapshot;
  private @Nullable Line host;
  private Board board = Board.BLANK;
  private int ownId = -1;
  private boolean away;
  private long number;
  private boolean awaitingAnswer;

  private ChatClient(Station station) {
    this.station = station;
  }

  public static ChatClient at(Station station) {
    ChatClient client = new ChatClient(station);
    station.attach(client);
    return client;
  }

  /** The message is {@link #pending} until it is among the {@link #posts} or is refused. */
  public void say(Draft draft) {
    enqueue(draft);
    station.execute(this::tick);
  }

  /** Makes the room, if there is none of that name. */
  public void join(String room) {
    Draft request = new Draft(Audience.room(room), "");
    if (Limits.allowRoomName(request.to().room())) {
      send(Topics.JOIN, new Topics.Join(request.to().room(), false));
    } else {
      giveBack(request, Refusal.ROOM_NAME);
    }
  }

  public void leave(String room) {
    send(Topics.JOIN, new Topics.Join(room, true));
  }

  public void setAway(boolean unavailable) {
    synchronized (this) {
      away = unavailable;
    }
    send(Topics.AWAY, new Topics.Away(unavailable));
  }

  /** The host heeds only the instructor. */
  public void setRules(Rules rules) {
    send(Topics.RULES, rules);
  }

  /** All that this member may read, oldest first. It is the same list until something arrives. */
  public synchronized List<Post> posts() {
    if (snapshot == null) {
      snapshot = List.copyOf(posts.values());
    }
    return snapshot;
  }

  public synchronized List<Draft> pending() {
    return List.copyOf(pending);
  }

  /** What has been refused since the last call. */
  public synchronized List<Refused> takeRefused() {
    List<Refused> taken = List.copyOf(refused);
    refused.clear();
    return taken;
  }

  public synchronized Board board() {
    return board;
  }

  @Override
  public synchronized void seated(int id, Line line, long nowNanos) {
    if (awaitingAnswer) {
      giveBack(answered(), Refusal.RESEATED);
    }
    // The host knows a message by its number, so a client that restarts must not start from the
    // same one.
    number = nowNanos;
    greet(id, line);
  }

  /**
   * A host that has restarted has lost the private messages, which their readers may not have had,
   * so their writers give them back. No message that is sent again is doubled.
   */
  @Override
  public synchronized void resumed(int id, Line line, long nowNanos) {
    greet(id, line);
    posts.descendingMap().values().stream()
        .filter(post -> post.from().id() == id && post.to().namesPeople())
        .limit(Limits.RESTORED)
        .forEach(post -> line.post(Topics.RESTORE, post));
    if (awaitingAnswer) {
      line.post(Topics.SAY, new Topics.Say(number, pending.element()));
    }
  }

  private synchronized void greet(int id, Line line) {
    line.post(Topics.ASK, new Topics.Ask(posts.isEmpty() ? 0 : posts.lastKey()));
    board.roomsOf(ownId).forEach(room -> line.post(Topics.JOIN, new Topics.Join(room, false)));
    if (away) {
      line.post(Topics.AWAY, new Topics.Away(true));
    }
    host = line;
    ownId = id;
  }

  @Override
  public synchronized void told(Letter letter, long nowNanos) {
    Topics.BOARD.read(letter).ifPresent(newer -> board = newer);
    Topics.POST.read(letter).ifPresent(this::keep);
    Topics.NO.read(letter).ifPresent(this::heed);
    tick(nowNanos);
  }

  @Override
  public synchronized void tick(long nowNanos) {
    Line line = host;
    boolean ready = !awaitingAnswer && !pending.isEmpty();
    if (ready && line != null && line.isLive() && pace.tryTake(nowNanos)) {
      awaitingAnswer = true;
      line.post(Topics.SAY, new Topics.Say(++number, pending.element()));
    }
  }

  private synchronized void enqueue(Draft draft) {
    draft
        .fault()
        .or(() -> Optional.of(Refusal.TOO_FAST).filter(why -> pending.size() >= Limits.PENDING))
        .ifPresentOrElse(why -> giveBack(draft, why), () -> pending.add(draft));
  }

  private void keep(Topics.Delivery delivery) {
    if (awaitingAnswer && delivery.number() == number) {
      answered();
    }
    posts.put(delivery.post().id(), delivery.post());
    if (posts.size() > Limits.KEPT) {
      posts.pollFirstEntry();
    }
    snapshot = null;
  }

  private void heed(Topics.No no) {
    if (no.number() == 0) {
      giveBack(new Draft(Audience.room(no.room()), ""), Refusal.of(no.reason()));
    } else if (awaitingAnswer && no.number() == number) {
      giveBack(answered(), Refusal.of(no.reason()));
    }
  }

  private Draft answered() {
    awaitingAnswer = false;
    return pending.remove();
  }

  private synchronized void giveBack(Draft draft, Refusal why) {
    refused.add(new Refused(draft, why));
  }

  private <T> void send(Topic<T> topic, T content) {
    station.execute(nowNanos -> line().ifPresent(line -> line.post(topic, content)));
  }

  private synchronized Optional<Line> line() {
    return Optional.ofNullable(host);
  }
}
