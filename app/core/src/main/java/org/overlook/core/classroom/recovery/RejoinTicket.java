package org.overlook.core.classroom.recovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.overlook.core.storage.Home;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.session.ClassClient;
import org.overlook.network.session.JoinLink;

/**
 * A class that a student was in and can go back to. The components' names are stored, so they never
 * change.
 *
 * @param link as it was when they were last admitted
 * @param title the name of the class's terrain, once it has come
 */
public record RejoinTicket(String link, String name, String token, String title) {
  static final String KEY = "pass";

  private static final Duration OFFERED = Duration.ofHours(12);

  /** The newest ticket of the last 12 hours that no program is using. It reads the disk. */
  public static Optional<RejoinTicket> newest(Home home) {
    Instant oldest = Instant.now().minus(OFFERED);
    return Journal.allIn(folder(home)).stream()
        .filter(file -> Journal.savedAt(file).isAfter(oldest))
        .flatMap(file -> in(file).stream())
        .findFirst();
  }

  /**
   * Whether someone of this name has been in a class from this login, and would come back as that
   * member. It reads the disk.
   */
  public static boolean isKept(Home home, JoinLink link, String name) {
    Path file = file(home, link, ClassClient.checkName(name));
    return Files.exists(file) && in(file).isPresent();
  }

  public JoinLink joinLink() {
    return JoinLink.parse(link, "");
  }

  /** Deletes the ticket, with any answers that were never sent. */
  public void discard(Home home) {
    Journal.discard(file(home, joinLink(), name));
  }

  /**
   * The student's journal. Its name comes from the class's key, not its address, and from the
   * student's name in lower case.
   */
  static Path file(Home home, JoinLink link, String name) {
    UUID who =
        UUID.nameUUIDFromBytes((link.code().pin() + name.toLowerCase(Locale.ROOT)).getBytes(UTF_8));
    return folder(home).resolve(who + Journal.EXTENSION);
  }

  private static Path folder(Home home) {
    return home.work().resolve("joined");
  }

  private static Optional<RejoinTicket> in(Path file) {
    try {
      return Journal.open(file)
          .flatMap(
              journal -> {
                try (journal) {
                  return new Ledger(journal.recovered(), journal).get(KEY, RejoinTicket.class);
                }
              });
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}
