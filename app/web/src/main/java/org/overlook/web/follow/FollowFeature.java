package org.overlook.web.follow;

import com.fasterxml.jackson.databind.JsonNode;
import org.overlook.core.classroom.leading.LeadRules;
import org.overlook.core.session.StudentSession;
import org.overlook.network.members.MemberInfo;
import org.overlook.network.members.MembersClient;
import org.overlook.network.messaging.Member;
import org.overlook.web.seat.BrowserSeat;
import org.overlook.web.seat.PageFeature;

/** Feeds the page's top bar, its banner and Eyes up, and takes the banner's one button. */
public final class FollowFeature implements PageFeature {
  /** The topic {@code member}: who is working, under the name that the class knows them by. */
  record Working(int id, String name, String title) {}

  /**
   * The topic {@code follow}.
   *
   * @param steers whether the student's own input moves the view
   * @param mayExplore whether the rules let this student leave the leader's view
   * @param leaderName empty while the instructor leads
   * @param watched whether the instructor sees this student's view
   */
  record Following(
      LeadRules.Mode mode,
      boolean free,
      boolean steers,
      boolean mayExplore,
      boolean leading,
      int leader,
      String leaderName,
      boolean watched,
      boolean eyesUp) {}

  private final BrowserSeat seat;
  private final MembersClient members;

  public FollowFeature(BrowserSeat seat) {
    this.seat = seat;
    this.members = MembersClient.at(seat.station());
  }

  @Override
  public void frame(long nowNanos) {
    StudentSession session = seat.session();
    LeadRules rules = session.rules();
    int me = session.lead().ownId();
    members
        .me()
        .ifPresent(own -> seat.link().state("member", new Working(me, own.name(), title())));
    seat.link()
        .state(
            "follow",
            new Following(
                rules.mode(),
                session.isFree(),
                session.steers(),
                rules.mayFlyFreely(me),
                rules.leader() == me,
                rules.leader(),
                rules.leader() == Member.INSTRUCTOR
                    ? ""
                    : members.memberInfo(rules.leader()).map(MemberInfo::name).orElse(""),
                rules.watched() == me,
                session.isScreenCovered()));
  }

  @Override
  public void received(String type, JsonNode message, long nowNanos) {
    if (type.equals("follow")) {
      seat.session().chooseFree(message.path("free").asBoolean());
    }
  }

  private String title() {
    return seat.terrain()
        .lesson()
        .map(run -> run.pack().lesson().title())
        .orElseGet(() -> seat.terrain().landscape().terrain().name());
  }
}
