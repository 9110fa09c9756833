package org.overlook.core.classroom.aircraft;

import java.util.List;
import org.overlook.vrml.Bounds;
import org.overlook.vrml.Matrix;
import org.overlook.vrml.MeshPart;
import org.overlook.vrml.Vec;

/** Centres, scales and turns a model of any size, so that it can serve as an aircraft. */
final class ModelFitter {
  private ModelFitter() {}

  static List<MeshPart> centred(List<MeshPart> parts) {
    Bounds box = Bounds.of(parts);
    Vec scale = new Vec(1, 1, 1).times(AircraftModel.SIZE_METRES / box.longestSide());
    return moved(parts, Matrix.scale(scale).times(Matrix.translation(box.centre().times(-1))));
  }

  /**
   * VRML does not say which way a model faces. But an aircraft's highest point is its fin, so if
   * that is well off centre, it is turned to the back. Takes centred parts.
   */
  static List<MeshPart> noseForward(List<MeshPart> parts) {
    Bounds box = Bounds.of(parts);
    double finLevel = box.high().y() - box.size().y() / 20;
    Vec fin =
        Bounds.of(parts.stream().flatMap(MeshPart::points).filter(point -> point.y() >= finLevel))
            .centre();
    if (Math.hypot(fin.x(), fin.z()) < AircraftModel.SIZE_METRES / 6) {
      return parts;
    }
    double quarters = Math.rint(Math.atan2(fin.x(), fin.z()) / (Math.PI / 2));
    return moved(parts, Matrix.rotation(Vec.Y, -quarters * Math.PI / 2));
  }

  static List<MeshPart> moved(List<MeshPart> parts, Matrix by) {
    return parts.stream().map(part -> part.moved(by)).toList();
  }
}
