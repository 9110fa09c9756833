package org.overlook.web.gateway;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.session.HandoutMemo;
import org.overlook.core.session.StudentSession;
import org.overlook.core.session.TerrainSession;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.web.seat.BrowserSeat;
import org.overlook.web.seat.ClassFiles;
import org.overlook.web.seat.PageFeature;
import org.overlook.web.seat.PageFeatureFactory;
import org.overlook.web.seat.PageLink;

/** An admitted browser's session, and the features that show it to the page. */
final class SeatedStudent {
  private static final Logger LOG = Logger.getLogger(SeatedStudent.class.getName());

  /** After a break in the frames, the next moves nothing on by more than this. */
  private static final double LONGEST_FRAME_SECONDS = 0.5;

  /** What all of a class's seats share. */
  record Shared(
      Landscape landscape,
      HandoutMemo memo,
      ClassFiles files,
      Executor worker,
      List<PageFeatureFactory> factories) {}

  private final BrowserSeat seat;
  private final List<PageFeature> features = new ArrayList<>();
  private long frameNanos;

  SeatedStudent(Shared shared, StudentStation station, PageLink link, long nowNanos) {
    TerrainSession terrain = new TerrainSession(shared.landscape(), nowNanos);
    StudentSession session =
        new StudentSession(
            station,
            terrain,
            shared.worker(),
            failure -> LOG.log(Level.WARNING, "The class's layers cannot be shown", failure),
            shared.memo());
    seat = new BrowserSeat(session, terrain, station, link, shared.files(), shared.worker());
    frameNanos = nowNanos;
    shared.factories().forEach(factory -> features.add(factory.create(seat)));
  }

  void frame(long nowNanos) {
    double seconds = Math.min(LONGEST_FRAME_SECONDS, (nowNanos - frameNanos) / 1e9);
    frameNanos = nowNanos;
    seat.session().frame(Objects.requireNonNull(seat.input().get()), seconds, nowNanos);
    features.forEach(feature -> feature.frame(nowNanos));
  }

  void receive(PageMessages.Inbound message, long nowNanos) {
    for (PageFeature feature : features) {
      if (message instanceof PageMessages.Json json) {
        feature.received(json.type(), json.value(), nowNanos);
      } else if (message instanceof PageMessages.Bytes bytes) {
        feature.receivedBytes(bytes.channel(), bytes.payload().duplicate());
      }
    }
  }

  void close() {
    for (PageFeature feature : features) {
      try {
        feature.close();
      } catch (RuntimeException bug) {
        LOG.log(Level.SEVERE, "A feature of the page failed to close", bug);
      }
    }
  }
}
