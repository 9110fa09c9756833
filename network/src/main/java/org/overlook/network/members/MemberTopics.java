package org.overlook.network.members;

import java.util.List;
import org.overlook.network.messaging.Topic;

/** The letters between a {@link MembersService} and its {@link MembersClient} clients. */
final class MemberTopics {
  record Ask() {}

  /**
   * Changes to the list. {@code afresh} tells the client to clear its list first, and is set on the
   * first letter of an answer to {@link Ask}.
   */
  record Changes(boolean afresh, List<MemberInfo> present, List<Integer> gone) {}

  record Mute(int member, boolean muted) {}

  static final Topic<Ask> ASK = new Topic<>("people/ask", Ask.class);
  static final Topic<Changes> CHANGES = new Topic<>("people/changes", Changes.class);
  static final Topic<Mute> MUTE = new Topic<>("people/mute", Mute.class);

  private MemberTopics() {}
}
