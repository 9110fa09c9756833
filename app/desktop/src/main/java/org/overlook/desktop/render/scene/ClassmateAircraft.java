package org.overlook.desktop.render.scene;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Scale;
import org.overlook.core.classroom.aircraft.AircraftModel;
import org.overlook.core.world.flight.Pose;
import org.overlook.terrain.geo.Vector3;

/** Other people's aircraft. A far one is drawn larger than life, so that it can still be seen. */
public final class ClassmateAircraft {
  /** Up to this distance an aircraft has its true size; beyond, it gets no smaller on screen. */
  private static final double TRUE_SIZE_METRES = 260;

  /** Nearer aircraft are hidden: everyone starts at one place, inside each other's aircraft. */
  public static final double TOO_NEAR_METRES = 40;

  /** One person's aircraft. */
  public record Craft(AircraftModel model, Pose pose) {}

  private record Slot(AircraftNode aircraft, Scale size) {}

  private final Group group = new Group();
  private final List<Slot> slots = new ArrayList<>();

  Node node() {
    return group;
  }

  /** Draws the aircraft, and returns the distance in metres to the nearest that is drawn. */
  double show(List<Craft> classmates, Vector3 eye) {
    double nearest = Double.POSITIVE_INFINITY;
    while (slots.size() < classmates.size()) {
      Slot slot = new Slot(new AircraftNode(), new Scale());
      slot.aircraft().node().getTransforms().add(slot.size());
      group.getChildren().add(slot.aircraft().node());
      slots.add(slot);
    }
    for (int i = 0; i < slots.size(); i++) {
      double distance =
          i < classmates.size() ? classmates.get(i).pose().position().minus(eye).length() : 0;
      slots.get(i).aircraft().node().setVisible(distance > TOO_NEAR_METRES);
      if (distance > TOO_NEAR_METRES) {
        place(slots.get(i), classmates.get(i), Math.max(1, distance / TRUE_SIZE_METRES));
        nearest = Math.min(nearest, distance);
      }
    }
    return nearest;
  }

  private static void place(Slot slot, Craft craft, double scale) {
    slot.aircraft().setAircraftModel(craft.model());
    slot.aircraft().place(craft.pose());
    slot.size().setX(scale);
    slot.size().setY(scale);
    slot.size().setZ(scale);
  }
}
