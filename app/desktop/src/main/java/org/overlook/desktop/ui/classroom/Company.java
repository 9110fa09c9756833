package org.overlook.desktop.ui.classroom;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.overlook.core.classroom.aircraft.Hangar;
import org.overlook.core.classroom.aircraft.Model;
import org.overlook.core.classroom.leading.Crowd;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.core.classroom.leading.Sighting;
import org.overlook.core.field.symbols.Mark;
import org.overlook.core.world.flight.View;
import org.overlook.desktop.render.scene.Fleet;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.network.members.Directory;
import org.overlook.network.members.Person;
import org.overlook.network.messaging.Member;
import org.overlook.network.messaging.Station;

/** What instructor and students alike see of the others: their aircraft, the pointer, the pins. */
final class Company {
  final Directory directory;
  final LeadClient lead;
  final Hangar hangar;

  private final Viewport viewport;
  private final ObservableValue<Model> ownModel;
  private final PointingTools pointing;
  private final Crowd crowd = new Crowd();
  private Optional<Model> declared = Optional.empty();

  Company(Station station, LeadClient lead, Viewport viewport, ObservableValue<Model> ownModel) {
    this.directory = Directory.at(station);
    this.lead = lead;
    this.hangar = Hangar.at(station);
    this.viewport = viewport;
    this.ownModel = ownModel;
    this.pointing = new PointingTools(viewport, lead);
  }

  String nameOf(int member) {
    return directory.person(member).map(Person::name).orElse("");
  }

  /**
   * Puts everyone in the next frame.
   *
   * @param shown the member whose view is shown, and who is therefore not among the others
   * @param instructor the instructor's view, for a student who has left it
   */
  void gather(int shown, Optional<View> instructor, long frameNanos) {
    List<Sighting> others = new ArrayList<>(crowd.at(lead.crowd(), frameNanos));
    others.removeIf(other -> other.member() == shown || other.member() == lead.rules().leader());
    instructor.ifPresent(
        view -> others.add(0, new Sighting(lead.rules().leader(), Sighting.aircraftOf(view))));
    viewport.wear(shown == lead.ownId() ? ownModel.getValue() : hangar.modelOf(shown));
    viewport.escort(
        others.stream()
            .map(it -> new Fleet.Craft(hangar.modelOf(it.member()), it.pose()))
            .toList());
    viewport.mark("people", others.stream().map(this::tag).toList());
    pointing.frame(frameNanos);
  }

  void refresh() {
    pointing.refresh();
    Model chosen = ownModel.getValue();
    if (!declared.equals(Optional.of(chosen))) {
      declared = Optional.of(chosen);
      hangar.fly(chosen);
    }
  }

  void close() {
    pointing.close();
    viewport.escort(List.of());
    viewport.mark("people", List.of());
  }

  private Mark tag(Sighting seen) {
    return new Mark(
        seen.member() == Member.INSTRUCTOR ? Mark.Kind.INSTRUCTOR : Mark.Kind.CLASSMATE,
        seen.pose().position(),
        nameOf(seen.member()),
        seen.pose().headingDegrees());
  }
}
