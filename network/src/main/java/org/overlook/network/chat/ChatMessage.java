package org.overlook.network.chat;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;

/**
 * A message that the host has passed on.
 *
 * @param id rises from one message to the next, across a restart of the host too
 * @param epochMillis by the host's clock
 */
public record ChatMessage(
    long id,
    long epochMillis,
    @JsonSetter(nulls = Nulls.FAIL) ChatMember from,
    @JsonSetter(nulls = Nulls.FAIL) OutgoingMessage body) {
  public ChatAudience to() {
    return body.to();
  }

  public String text() {
    return body.text();
  }
}
