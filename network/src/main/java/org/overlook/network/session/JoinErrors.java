package org.overlook.network.session;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Goodbye;
import org.overlook.network.wire.Message.Welcome;

/** What a student is told when joining fails on their own side. */
final class JoinErrors {
  static final String NO_EXPLANATION = "The instructor's computer turned this one away.";
  static final String OTHER_VERSION =
      "This class runs another version of Overlook. Install the same version as your instructor.";
  static final String TERRAIN_SIZE =
      "The class's terrain is empty, or too large for this computer. Tell your instructor.";
  static final String TERRAIN_DAMAGED = "The terrain was damaged on its way here. Join again.";
  static final String TERRAIN_CHANGED = "The class has moved to another terrain. Join again.";
  static final String OTHER_CLASS =
      "The class has gone, and a new one has started in its place. Ask for the new join code.";
  static final String GAVE_UP =
      "The class has been out of reach for ten minutes. Check your network, and join again.";

  private JoinErrors() {}

  static String of(Goodbye goodbye) {
    String explanation = NameSanitiser.oneLine(goodbye.explanation());
    return explanation.isEmpty() ? NO_EXPLANATION : explanation;
  }

  /** What keeps a student from taking the seat that they are offered, if anything. */
  static Optional<String> ofWelcome(
      Welcome welcome, boolean needsTerrain, @Nullable BlobDownload begun) {
    long size = welcome.terrainBytes();
    long room = Math.min(Blob.MOST_BYTES, Runtime.getRuntime().maxMemory() / 2);
    if (welcome.protocol() != Message.PROTOCOL) {
      return Optional.of(OTHER_VERSION);
    } else if (needsTerrain && (size < 1 || size > room)) {
      return Optional.of(TERRAIN_SIZE);
    } else if (begun != null && !begun.sha256().equals(welcome.terrainSha256())) {
      return Optional.of(TERRAIN_CHANGED);
    }
    return Optional.empty();
  }

  static String ofConnection(JoinLink link, ConnectionError connectionError) {
    if (link.via().isPresent()) {
      return link.via().get().explain(connectionError);
    }
    String address = link.address();
    return switch (connectionError) {
      case UNKNOWN_HOST ->
          "No computer called " + link.host() + " was found. Check the address for a typing slip.";
      case CLOSED_PORT ->
          "Could not connect: no class is running at "
              + address
              + ". Check the address and port, and that the instructor has started the class.";
      case SILENCE ->
          "Could not connect: nothing answered at "
              + address
              + ". Check the address, that you are on the instructor's network, and that their"
              + " firewall lets Overlook in.";
      case WRONG_KEY ->
          "The join code is wrong for the class at "
              + address
              + ". Check it with your instructor: every class has a new one.";
      case GARBAGE ->
          "What answered at " + address + " is not an Overlook class. Check the address and port.";
      default ->
          "The computer at "
              + address
              + " hung up without answering, and may not be an Overlook class. Check the address"
              + " and port, and try again.";
    };
  }
}
