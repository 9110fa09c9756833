package org.overlook.web.people;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Map;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.network.members.MemberInfo;
import org.overlook.network.members.MembersClient;
import org.overlook.network.rate.RateLimit;
import org.overlook.web.seat.PageFeature;
import org.overlook.web.seat.PageLink;

/** Tells a page who is in the class, and raises or lowers its student's hand. */
final class RosterFeature implements PageFeature {
  private static final long PERIOD_NANOS = 1_000_000_000;

  record Person(int id, String name, boolean muted, boolean own, boolean leading) {}

  private final PageLink link;
  private final LeadClient lead;
  private final MembersClient members;
  private final RateLimit listing = new RateLimit(Duration.ofNanos(PERIOD_NANOS), 1);
  private boolean wanted;

  RosterFeature(PageLink link, LeadClient lead, MembersClient members) {
    this.link = link;
    this.lead = lead;
    this.members = members;
  }

  /** The names go only to a page that shows them: a large class changes them often. */
  @Override
  public void frame(long nowNanos) {
    link.state("people/hand", Map.of("raised", !lead.hands().isEmpty()));
    if (wanted && listing.tryTake(nowNanos)) {
      link.state("people", Map.of("people", members.people().stream().map(this::person).toList()));
    }
  }

  @Override
  public void received(String type, JsonNode message, long nowNanos) {
    switch (type) {
      case "people/look" -> wanted = message.path("shown").asBoolean();
      case "people/hand" -> lead.setHand(lead.ownId(), message.path("raised").asBoolean());
      default -> {}
    }
  }

  private Person person(MemberInfo member) {
    return new Person(
        member.id(),
        member.name(),
        member.muted(),
        member.id() == lead.ownId(),
        member.id() == lead.rules().leader());
  }
}
