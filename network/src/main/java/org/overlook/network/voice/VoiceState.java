package org.overlook.network.voice;

import java.util.List;
import org.overlook.network.messaging.Member;

/**
 * What one member knows of talk in the class.
 *
 * @param floor the student who may speak to the class, or else the instructor
 * @param asking who wants the floor, oldest first; a student sees only themself
 * @param rooms the rooms that this member may address
 * @param talks who is speaking to this member now
 */
public record VoiceState(
    Rules rules, int floor, List<Integer> asking, List<String> rooms, List<Talk> talks) {
  static final VoiceState QUIET =
      new VoiceState(Rules.AT_FIRST, Member.INSTRUCTOR, List.of(), List.of(), List.of());

  /**
   * The instructor's settings for talk.
   *
   * @param studentTalkOff whether students are kept from speaking to rooms and to each other
   * @param sameRoom whether students' loudspeakers are silent, because they can hear the instructor
   */
  public record Rules(boolean studentTalkOff, boolean sameRoom) {
    static final Rules AT_FIRST = new Rules(false, false);
  }

  /** Someone speaking. */
  public record Talk(int speaker, VoiceAudience to) {}
}
