package org.overlook.core.chat;

import org.overlook.core.world.flight.View;

/** The view beside a chat pane, which a message can share or fly to. */
public interface SharedViewLink {
  View view();

  /** Flies to a view that someone shared, or tells the reader why they cannot go now. */
  void visit(View shared);
}
