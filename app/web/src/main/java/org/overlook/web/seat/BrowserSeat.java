package org.overlook.web.seat;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.session.StudentSession;
import org.overlook.core.session.TerrainSession;
import org.overlook.core.session.ViewInput;

/**
 * The student that the host runs for one browser. The gateway's thread owns the sessions, and is
 * also the station's loop.
 *
 * @param worker for slow work; the whole class shares it
 * @param input what the session's next frame is made with
 */
public record BrowserSeat(
    StudentSession session,
    TerrainSession terrain,
    StudentStation station,
    PageLink link,
    ClassFiles files,
    Executor worker,
    AtomicReference<ViewInput> input) {
  public BrowserSeat(
      StudentSession session,
      TerrainSession terrain,
      StudentStation station,
      PageLink link,
      ClassFiles files,
      Executor worker) {
    this(session, terrain, station, link, files, worker, new AtomicReference<>(ViewInput.NONE));
  }

  /** Sets what moves this student's view. */
  public void setInput(ViewInput moving) {
    input.set(moving);
  }
}
