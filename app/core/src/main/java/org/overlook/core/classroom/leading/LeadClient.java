package org.overlook.core.classroom.leading;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.overlook.core.world.flight.Pose;
import org.overlook.network.messaging.Client;
import org.overlook.network.messaging.Line;
import org.overlook.network.messaging.Station;
import org.overlook.network.wire.Message.Flash;
import org.overlook.network.wire.Message.Letter;
import org.overlook.terrain.geo.MapPoint;

/** A member's half of leading. Any thread may call it; the host decides what has effect. */
public final class LeadClient implements Client {
  private final Station station;
  private final Beacon ownPlace = new Beacon(Topics.CROWD, Radar.PACE_NANOS);
  private final Beacon ownPointer = new Beacon(Topics.POINTER, 0);
  private Optional<Line> host = Optional.empty();
  private long crowdNanos;
  private long pointerNanos;
  private volatile int ownId = -1;
  private volatile Rules rules = Rules.AT_FIRST;
  private volatile List<Integer> hands = List.of();
  private volatile List<Pin> pins = List.of();
  private volatile List<Sighting> crowd = List.of();
  private volatile Optional<MapPoint> pointer = Optional.empty();
  private volatile Optional<MapPoint> pointing = Optional.empty();
  private volatile Optional<Pose> flying = Optional.empty();

  private LeadClient(Station station) {
    this.station = station;
  }

  public static LeadClient at(Station station) {
    LeadClient client = new LeadClient(station);
    station.attach(client);
    return client;
  }

  /** This member's id, or -1 until they are seated. */
  public int ownId() {
    return ownId;
  }

  public Rules rules() {
    return rules;
  }

  /** The raised hands, first raised first. A student knows only their own. */
  public List<Integer> hands() {
    return hands;
  }

  public List<Pin> pins() {
    return pins;
  }

  /** The other students who fly freely: all of them for the instructor, and else the nearest. */
  public List<Sighting> crowd() {
    return crowd;
  }

  /** One's own pointer shows without waiting for the host. */
  public Optional<MapPoint> pointer() {
    return pointing.or(() -> pointer);
  }

  public void order(UnaryOperator<Rules> change) {
    post(line -> line.post(Topics.RULES, change.apply(rules)));
  }

  public void setHand(int member, boolean raised) {
    post(line -> line.post(Topics.HAND, new Topics.Hand(member, raised)));
  }

  public void pin(MapPoint point, String label) {
    post(line -> line.post(Topics.PIN, new Pin(0, point.east(), point.north(), label)));
  }

  public void unpin(Pin pin) {
    post(line -> line.post(Topics.UNPIN, new Topics.Unpin(pin.id())));
  }

  /** Says where this member's pointer is, at any rate. */
  public void point(Optional<MapPoint> at) {
    pointing = at;
  }

  /** Says where this member's aircraft is, at any rate, or that they follow. */
  public void fly(Optional<Pose> aircraft) {
    flying = aircraft;
  }

  @Override
  public void seated(int id, Line line, long nowNanos) {
    ownId = id;
    host = Optional.of(line);
    line.post(Topics.ASK, new Topics.Ask());
  }

  @Override
  public void told(Letter letter, long nowNanos) {
    Topics.RULES.read(letter).ifPresent(told -> rules = told);
    Topics.HANDS.read(letter).ifPresent(told -> hands = List.copyOf(told.members()));
    Topics.PINS.read(letter).ifPresent(told -> pins = List.copyOf(told.pins()));
  }

  @Override
  public void flashed(Flash flash, long nowNanos) {
    if (flash.channel() == Topics.CROWD) {
      crowd = Sighting.read(flash.payload());
      crowdNanos = nowNanos;
    } else if (flash.channel() == Topics.POINTER) {
      pointer = Spot.read(flash.payload());
      pointerNanos = nowNanos;
    }
  }

  @Override
  public void tick(long nowNanos) {
    if (nowNanos - crowdNanos > Beacon.LIFE_NANOS) {
      crowd = List.of();
    }
    if (nowNanos - pointerNanos > Beacon.LIFE_NANOS) {
      pointer = Optional.empty();
    }
    host.ifPresent(
        line -> {
          ownPlace.shine(line, this::whereabouts, nowNanos);
          ownPointer.shine(line, () -> Spot.write(pointing), nowNanos);
        });
  }

  private ByteBuffer whereabouts() {
    return Sighting.write(flying.map(pose -> new Sighting(ownId, pose)).stream().toList());
  }

  private void post(Consumer<Line> letter) {
    station.execute(nowNanos -> host.ifPresent(letter));
  }
}
