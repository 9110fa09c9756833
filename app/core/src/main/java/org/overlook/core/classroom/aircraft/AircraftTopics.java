package org.overlook.core.classroom.aircraft;

import java.util.List;
import org.overlook.network.messaging.Topic;

/** The letters between an {@link AircraftService} and its {@link AircraftClient} clients. */
final class AircraftTopics {
  /**
   * The sender's choice of aircraft. It also subscribes the sender to everyone else's.
   *
   * @param custom a model's id, or empty; {@code shipped} stands in until it is allowed
   */
  record Choice(String shipped, String custom) {}

  /**
   * What one member flies. A custom model that is not allowed is named only to its owner and the
   * instructor.
   */
  record Flier(int member, String shipped, String custom, boolean allowed, boolean declined) {}

  record Changes(List<Flier> fliers, List<Integer> gone) {}

  record Ruling(String model, boolean allowed) {}

  /** Asks for the next piece of a model. It replaces the sender's last request. */
  record Want(String model, int offset) {}

  @SuppressWarnings("ArrayRecordComponent") // Pieces are never compared.
  record Piece(String model, int offset, int total, byte[] bytes) {}

  static final Topic<Choice> CHOICE = new Topic<>("aircraft/choice", Choice.class);
  static final Topic<Changes> CHANGES = new Topic<>("aircraft/changes", Changes.class);
  static final Topic<Ruling> RULING = new Topic<>("aircraft/ruling", Ruling.class);
  static final Topic<Want> WANT = new Topic<>("aircraft/want", Want.class);
  static final Topic<Piece> PIECE = new Topic<>("aircraft/piece", Piece.class);

  private AircraftTopics() {}
}
