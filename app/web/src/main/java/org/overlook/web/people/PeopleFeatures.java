package org.overlook.web.people;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.overlook.core.classroom.StudentStation;
import org.overlook.network.members.MembersClient;
import org.overlook.web.seat.BrowserSeat;
import org.overlook.web.seat.PageFeature;
import org.overlook.web.seat.PageFeatureFactory;

/** Makes each seat's roster, chat and voice, and holds the voice's work that a class shares. */
public final class PeopleFeatures implements PageFeatureFactory {
  private final VoiceTranscoder transcoder = new VoiceTranscoder();

  /** Speech has a thread of its own, which ends when idle, so that it never waits behind a bake. */
  private final Executor encoding =
      new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>());

  @Override
  public PageFeature create(BrowserSeat seat) {
    StudentStation station = seat.station();
    MembersClient members = MembersClient.at(station);
    return new Together(
        List.of(
            new RosterFeature(seat.link(), seat.session().lead(), members),
            new ChatFeature(
                station, seat.link(), members, seat.terrain()::seen, seat.session()::visit),
            new VoiceFeature(station, seat.link(), members, transcoder, encoding)));
  }

  /** Features that share one copy of the class's members. */
  private record Together(List<PageFeature> features) implements PageFeature {
    @Override
    public void frame(long nowNanos) {
      features.forEach(feature -> feature.frame(nowNanos));
    }

    @Override
    public void received(String type, JsonNode message, long nowNanos) {
      features.forEach(feature -> feature.received(type, message, nowNanos));
    }

    @Override
    public void receivedBytes(int channel, ByteBuffer bytes) {
      features.forEach(feature -> feature.receivedBytes(channel, bytes));
    }

    @Override
    public void close() {
      features.forEach(PageFeature::close);
    }
  }
}
