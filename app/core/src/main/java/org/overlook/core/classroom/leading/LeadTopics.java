package org.overlook.core.classroom.leading;

import java.util.List;
import org.overlook.network.messaging.Topic;

/** What passes between a {@link LeadService} and its clients (docs/reference/messages.md). */
final class LeadTopics {
  /** The flash channel of {@link MemberPosition}s. */
  static final int CROWD = 4;

  /** The flash channel of the pointer. */
  static final int POINTER = 5;

  record Subscribe() {}

  record Hand(int member, boolean raised) {}

  record Hands(List<Integer> members) {}

  record Pins(List<ClassPin> pins) {}

  record Unpin(int id) {}

  static final Topic<Subscribe> SUBSCRIBE = new Topic<>("lead/ask", Subscribe.class);
  static final Topic<LeadRules> RULES = new Topic<>("lead/rules", LeadRules.class);
  static final Topic<Hand> HAND = new Topic<>("lead/hand", Hand.class);
  static final Topic<Hands> HANDS = new Topic<>("lead/hands", Hands.class);
  static final Topic<ClassPin> PIN = new Topic<>("lead/pin", ClassPin.class);
  static final Topic<Unpin> UNPIN = new Topic<>("lead/unpin", Unpin.class);
  static final Topic<Pins> PINS = new Topic<>("lead/pins", Pins.class);

  private LeadTopics() {}
}
