package org.overlook.core.classroom.leading;

import java.util.Objects;
import org.overlook.network.messaging.Member;

/**
 * How the instructor is running the class.
 *
 * @param mayLeave whether students may fly off on their own outside {@link Mode#EXPLORE}
 * @param leader the member whose view the class follows
 * @param watched the student through whose eyes the instructor looks, or else the instructor
 * @param gathers how often the class has been gathered
 */
public record Rules(
    Mode mode, boolean mayLeave, boolean eyesUp, int leader, int watched, int gathers) {
  public static final Rules AT_FIRST =
      new Rules(Mode.LEAD, false, false, Member.INSTRUCTOR, Member.INSTRUCTOR, 0);

  /** What students' views do. The names are on the wire. */
  public enum Mode {
    LEAD,
    LOOK_AROUND,
    EXPLORE
  }

  public Rules {
    Objects.requireNonNull(mode);
  }

  public Rules in(Mode next) {
    int leading = next == Mode.EXPLORE ? Member.INSTRUCTOR : leader;
    return new Rules(next, mayLeave, eyesUp, leading, watched, gathers);
  }

  public Rules lettingLeave(boolean allowed) {
    return new Rules(mode, allowed, eyesUp, leader, watched, gathers);
  }

  public Rules withEyesUp(boolean dimmed) {
    return new Rules(mode, mayLeave, dimmed, leader, watched, gathers);
  }

  /** Everyone comes back, to the instructor's own eyes or the leader's. */
  public Rules gathered() {
    Mode together = mode == Mode.EXPLORE ? Mode.LEAD : mode;
    return new Rules(together, mayLeave, eyesUp, leader, Member.INSTRUCTOR, gathers + 1);
  }

  public Rules ledBy(int member) {
    return new Rules(mode, mayLeave, eyesUp, member, watched, gathers).gathered();
  }

  /** The instructor has one window, so looking through a student's eyes takes back the lead. */
  public Rules watching(int member) {
    return new Rules(mode, mayLeave, eyesUp, Member.INSTRUCTOR, member, gathers);
  }

  /** The member whose view the instructor's window shows. */
  public int inSight() {
    return leader == Member.INSTRUCTOR ? watched : leader;
  }

  public boolean mayRoam(int member) {
    return mode == Mode.EXPLORE || mayLeave || member == leader;
  }

  /** Whether a member may use the pointer and the pins. */
  public boolean mayPoint(int member) {
    return member == Member.INSTRUCTOR || member == leader;
  }

  /** A student learns that they are watched, but not that another is. */
  Rules asToldTo(Member member) {
    boolean concerned = member.isInstructor() || member.id() == watched;
    return concerned ? this : new Rules(mode, mayLeave, eyesUp, leader, Member.INSTRUCTOR, gathers);
  }
}
