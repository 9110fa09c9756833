package org.overlook.web.land;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.overlook.core.classroom.aircraft.AircraftModel;
import org.overlook.vrml.Corner;
import org.overlook.vrml.Vec;

/** The aircraft that ship, as coloured triangles for the page. */
final class AircraftFiles {
  record AircraftHeader(int corners) {}

  private final Map<AircraftModel, LandFiles.Folder> folders;

  AircraftFiles(LandFiles files) {
    folders =
        AircraftModel.SHIPPED.stream()
            .collect(
                Collectors.toMap(
                    model -> model,
                    model -> files.single(List.of("aircraft", model.id()), () -> write(model))));
  }

  /** The hash of a model's folder. Any other model is drawn as the usual one. */
  String hashOf(AircraftModel model) {
    return Objects.requireNonNull(folders.get(model.isCustom() ? AircraftModel.DEFAULT : model))
        .hash();
  }

  /** The page draws nothing see-through, so a faint part such as a propeller's disc is left out. */
  private static byte[] write(AircraftModel model) throws IOException {
    List<Corner> corners =
        model.parts().stream()
            .filter(part -> part.surfaceMaterial().opacity() >= 0.5)
            .flatMap(part -> part.triangles().stream())
            .flatMap(triangle -> triangle.corners().stream())
            .toList();
    PackedFile file = new PackedFile(new AircraftHeader(corners.size()));
    for (Corner corner : corners) {
      addThousandths(file, corner.point());
      addThousandths(file, corner.normal().equals(Vec.ZERO) ? Vec.Y : corner.normal().unit());
      file.add(corner.rgb());
    }
    return file.toBytes();
  }

  private static void addThousandths(PackedFile file, Vec vec) {
    file.add(Math.round(1000 * vec.x()));
    file.add(Math.round(1000 * vec.y()));
    file.add(Math.round(1000 * vec.z()));
  }
}
