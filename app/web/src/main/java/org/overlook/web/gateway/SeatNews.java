package org.overlook.web.gateway;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.overlook.web.transport.PageSocket;

/**
 * The event {@code seat}: how a page's request to join stands. Empty components are not sent.
 *
 * @param message what happened and what to do, for the student
 * @param token what the page returns with
 * @param permission what it fetches the class's files with
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record SeatNews(String status, String message, String token, String permission) {
  static final SeatNews WAITING = new SeatNews("waiting", "", "", "");
  static final SeatNews ENDED = new SeatNews("ended", "", "", "");

  /** Another tab has taken the seat. */
  static final SeatNews MOVED = new SeatNews("moved", "", "", "");

  /** The code is not this class's at all, so a seat that the page remembers is in another. */
  static final SeatNews OTHER_CLASS =
      new SeatNews(
          "other-class",
          "The join code is wrong for this class. Check it with your instructor: every class has a new one.",
          "",
          "");

  static SeatNews seated(String token, String permission) {
    return new SeatNews("seated", "", token, permission);
  }

  static SeatNews refused(String message) {
    return new SeatNews("refused", message, "", "");
  }

  static SeatNews removed(String message) {
    return new SeatNews("removed", message, "", "");
  }

  void sendTo(PageSocket socket) {
    socket.send(PageMessages.event("seat", this));
  }

  /** Sends this as the last word. */
  void dismiss(PageSocket socket) {
    sendTo(socket);
    socket.close();
  }
}
