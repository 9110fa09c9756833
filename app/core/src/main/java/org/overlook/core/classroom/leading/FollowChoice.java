package org.overlook.core.classroom.leading;

import org.overlook.core.classroom.leading.LeadRules.Mode;

/** Whether a student follows or flies freely: their own choice, within the instructor's rules. */
public final class FollowChoice {
  private LeadRules known = LeadRules.AT_FIRST;
  private boolean free;

  public boolean isFree() {
    return free;
  }

  /**
   * Records the student's choice. The next {@link #applyRules} overrides it if the rules forbid it.
   */
  public void choose(boolean roam) {
    free = roam;
  }

  public void applyRules(LeadRules rules, int member) {
    if (rules.mode() != known.mode()
        || rules.gathers() != known.gathers()
        || rules.leader() != known.leader()) {
      free = rules.mode() == Mode.EXPLORE;
    }
    known = rules;
    free = rules.leader() == member || (free && rules.mayFlyFreely(member));
  }
}
