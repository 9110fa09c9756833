package org.overlook.web.land;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.overlook.core.classroom.aircraft.AircraftClient;
import org.overlook.core.classroom.leading.ClassPin;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.core.classroom.leading.MemberPosition;
import org.overlook.core.field.symbols.MapDrawing;
import org.overlook.core.field.symbols.MapSymbol;
import org.overlook.core.session.StudentSession;
import org.overlook.core.world.flight.Pose;
import org.overlook.network.members.MemberInfo;
import org.overlook.network.members.MembersClient;
import org.overlook.network.messaging.Member;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.web.seat.BrowserSeat;
import org.overlook.web.seat.PageFeature;

/** Sends a page what the class puts over the ground: people, the pointer, pins and boulders. */
final class MoversFeature implements PageFeature {
  /** People and boulders are sent this often, and the page glides between their places. */
  private static final long PACE_NANOS = 180_000_000;

  /** A person in the air. {@code model} is the hash of their aircraft's folder. */
  record Person(int id, MapSymbol.Kind kind, String name, String model, Pose pose) {}

  record Spot(int id, Vector3 at) {}

  private final BrowserSeat seat;
  private final LeadClient lead;
  private final MembersClient members;
  private final AircraftClient aircraft;
  private final AircraftFiles models;
  private List<ClassPin> pins = List.of();
  private Optional<Long> sentNanos = Optional.empty();

  MoversFeature(BrowserSeat seat, AircraftFiles models) {
    this.seat = seat;
    this.models = models;
    lead = seat.session().lead();
    members = MembersClient.at(seat.station());
    aircraft = AircraftClient.shippedOnlyAt(seat.station());
    sendPins();
  }

  @Override
  public void frame(long nowNanos) {
    if (!pins.equals(lead.pins())) {
      sendPins();
    }
    seat.link()
        .state(
            "land/pointer",
            lead.pointer().flatMap(at -> symbol(MapSymbol.Kind.POINTER, at, "")).stream()
                .map(dot -> new Spot(0, Rounded.point(dot.at())))
                .toList());
    if (sentNanos.map(sent -> nowNanos - sent >= PACE_NANOS).orElse(true)) {
      sentNanos = Optional.of(nowNanos);
      sendPeople();
      seat.link()
          .state(
              "land/boulders",
              seat.terrain().latest().boulders().stream()
                  .map(boulder -> new Spot(boulder.id(), Rounded.point(boulder.position())))
                  .toList());
    }
  }

  private void sendPins() {
    pins = lead.pins();
    List<MapSymbol> symbols =
        pins.stream()
            .flatMap(pin -> symbol(MapSymbol.Kind.PIN, pin.point(), pin.label()).stream())
            .toList();
    seat.link().state("land/pins", new MapDrawing(symbols, List.of()));
  }

  /** The member whose view is shown is not among the others. The leader is, for an explorer. */
  private void sendPeople() {
    StudentSession session = seat.session();
    int leader = session.rules().leader();
    int shown = session.isFree() ? lead.ownId() : leader;
    List<MemberPosition> others = new ArrayList<>();
    session
        .led()
        .filter(view -> shown != leader)
        .ifPresent(view -> others.add(new MemberPosition(leader, MemberPosition.aircraftOf(view))));
    lead.positions().stream()
        .filter(other -> other.member() != shown && other.member() != leader)
        .forEach(others::add);
    seat.link().state("land/people", others.stream().map(this::person).toList());
    seat.link().state("land/model", models.hashOf(aircraft.modelOf(shown)));
  }

  private Person person(MemberPosition seen) {
    int id = seen.member();
    return new Person(
        id,
        id == Member.INSTRUCTOR ? MapSymbol.Kind.INSTRUCTOR : MapSymbol.Kind.CLASSMATE,
        members.memberInfo(id).map(MemberInfo::name).orElse(""),
        models.hashOf(aircraft.modelOf(id)),
        Rounded.pose(seen.pose()));
  }

  private Optional<MapSymbol> symbol(MapSymbol.Kind kind, MapPoint point, String text) {
    return MapSymbol.on(seat.terrain().landscape().airspace().terrain(), kind, point, text);
  }
}
