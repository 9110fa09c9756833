package org.overlook.desktop.ui.classroom;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.overlook.core.classroom.aircraft.AircraftClient;
import org.overlook.core.classroom.aircraft.AircraftModel;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.core.classroom.leading.MemberPosition;
import org.overlook.core.classroom.leading.PositionInterpolator;
import org.overlook.core.field.symbols.MapSymbol;
import org.overlook.core.world.flight.View;
import org.overlook.desktop.render.scene.ClassmateAircraft;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.network.members.MemberInfo;
import org.overlook.network.members.MembersClient;
import org.overlook.network.messaging.Member;
import org.overlook.network.messaging.Station;

/** What instructor and students alike see of the others: their aircraft, the pointer, the pins. */
final class ClassmatesOverlay {
  final MembersClient membersClient;
  final LeadClient lead;
  final AircraftClient aircraftClient;

  private final Viewport viewport;
  private final ObservableValue<AircraftModel> ownModel;
  private final PointingTools pointing;
  private final PositionInterpolator positionInterpolator = new PositionInterpolator();
  private Optional<AircraftModel> declared = Optional.empty();

  ClassmatesOverlay(
      Station station,
      LeadClient lead,
      Viewport viewport,
      ObservableValue<AircraftModel> ownModel) {
    this.membersClient = MembersClient.at(station);
    this.lead = lead;
    this.aircraftClient = AircraftClient.at(station);
    this.viewport = viewport;
    this.ownModel = ownModel;
    this.pointing = new PointingTools(viewport, lead);
  }

  String nameOf(int member) {
    return membersClient.memberInfo(member).map(MemberInfo::name).orElse("");
  }

  /**
   * Places the other members in the next frame.
   *
   * @param shown the member whose view is shown, and who is therefore not among the others
   * @param instructor the leader's view, for a student who is exploring away from it
   */
  void showOthers(int shown, Optional<View> instructor, long frameNanos) {
    List<MemberPosition> others =
        new ArrayList<>(positionInterpolator.at(lead.positions(), frameNanos));
    others.removeIf(other -> other.member() == shown || other.member() == lead.rules().leader());
    instructor.ifPresent(
        view ->
            others.add(
                0, new MemberPosition(lead.rules().leader(), MemberPosition.aircraftOf(view))));
    viewport.setAircraftModel(
        shown == lead.ownId() ? ownModel.getValue() : aircraftClient.modelOf(shown));
    viewport.showClassmates(
        others.stream()
            .map(it -> new ClassmateAircraft.Craft(aircraftClient.modelOf(it.member()), it.pose()))
            .toList());
    viewport.setDrawing("people", others.stream().map(this::tag).toList());
    pointing.frame(frameNanos);
  }

  void refresh() {
    pointing.refresh();
    AircraftModel chosen = ownModel.getValue();
    if (!declared.equals(Optional.of(chosen))) {
      declared = Optional.of(chosen);
      aircraftClient.fly(chosen);
    }
  }

  void close() {
    pointing.close();
    viewport.showClassmates(List.of());
    viewport.setDrawing("people", List.of());
  }

  private MapSymbol tag(MemberPosition seen) {
    return new MapSymbol(
        seen.member() == Member.INSTRUCTOR ? MapSymbol.Kind.INSTRUCTOR : MapSymbol.Kind.CLASSMATE,
        seen.pose().position(),
        nameOf(seen.member()),
        seen.pose().headingDegrees());
  }
}
