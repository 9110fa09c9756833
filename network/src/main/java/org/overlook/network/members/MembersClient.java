package org.overlook.network.members;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.overlook.network.messaging.MessageChannel;
import org.overlook.network.messaging.ServiceClient;
import org.overlook.network.messaging.Station;
import org.overlook.network.wire.Message.Letter;

/** A station's copy of the {@link MembersService}. Any thread may read it, or mute someone. */
public final class MembersClient implements ServiceClient {
  private final Station station;
  private final Map<Integer, MemberInfo> known = new LinkedHashMap<>();
  private Optional<MessageChannel> host = Optional.empty();
  private volatile Map<Integer, MemberInfo> people = Map.of();
  private volatile int ownId = -1;

  private MembersClient(Station station) {
    this.station = station;
  }

  public static MembersClient at(Station station) {
    MembersClient membersClient = new MembersClient(station);
    station.attach(membersClient);
    return membersClient;
  }

  /** In the order in which they joined, the instructor first. */
  public List<MemberInfo> people() {
    return List.copyOf(people.values());
  }

  public Optional<MemberInfo> memberInfo(int id) {
    return Optional.ofNullable(people.get(id));
  }

  /** This station's own member, once the host has given it a seat. */
  public Optional<MemberInfo> me() {
    return memberInfo(ownId);
  }

  /** Asks the host to mute or unmute a member. It ignores anyone but the instructor. */
  public void mute(int id, boolean muted) {
    station.execute(
        nowNanos ->
            host.ifPresent(
                messageChannel ->
                    messageChannel.post(MemberTopics.MUTE, new MemberTopics.Mute(id, muted))));
  }

  @Override
  public void seated(int id, MessageChannel messageChannel, long nowNanos) {
    ownId = id;
    host = Optional.of(messageChannel);
    messageChannel.post(MemberTopics.ASK, new MemberTopics.Ask());
  }

  @Override
  public void told(Letter letter, long nowNanos) {
    MemberTopics.CHANGES.read(letter).ifPresent(this::apply);
  }

  private void apply(MemberTopics.Changes changes) {
    if (changes.afresh()) {
      known.clear();
    }
    changes.present().forEach(memberInfo -> known.put(memberInfo.id(), memberInfo));
    changes.gone().forEach(known::remove);
    people = new LinkedHashMap<>(known);
  }
}
