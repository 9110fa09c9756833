package org.overlook.vrml;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.overlook.vrml.TextureLoader.Picture;

/** Goes through a scene as it is before any script runs, and gathers its shapes. */
final class SceneTraversal {
  private static final int MOST_WARNINGS = 5;

  /** Beyond this, a coordinate has overflowed. */
  private static final double FARTHEST = 1e30;

  private record Place(Matrix matrix, int depth, boolean onBillboard) {}

  private final ReadBudget budget;
  private final VrmlDocuments documents;
  private final ModelFolder folder;
  private final TextureLoader textureLoader;
  private final List<PlacedShape> shapes = new ArrayList<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  SceneTraversal(ReadBudget budget, VrmlDocuments documents, ModelFolder folder) {
    this.budget = budget;
    this.documents = documents;
    this.folder = folder;
    this.textureLoader = new TextureLoader(budget);
  }

  VrmlMesh through(List<VrmlNode> roots) throws IOException {
    visit(NodeInstance.roots(roots, budget), new Place(Matrix.IDENTITY, 0, false));
    List<MeshPart> parts = PlacedShape.assembled(shapes);
    if (parts.size() > VrmlMesh.MOST_PARTS) {
      throw budget.tooMuch("has more than " + VrmlMesh.MOST_PARTS + " kinds of surface");
    }
    return new VrmlMesh(parts, List.copyOf(warnings), folder.filesFound());
  }

  private void visit(List<NodeInstance> instances, Place outer) throws IOException {
    budget.descendTo(outer.depth());
    for (NodeInstance nodeInstance : instances) {
      if (nodeInstance.type().equals("Shape")) {
        shape(nodeInstance, outer);
      } else {
        visit(
            shown(nodeInstance),
            new Place(
                nodeInstance.type().equals("Transform")
                    ? outer.matrix().times(transform(nodeInstance))
                    : outer.matrix(),
                outer.depth() + 1,
                outer.onBillboard() || nodeInstance.type().equals("Billboard")));
      }
    }
  }

  private List<NodeInstance> shown(NodeInstance nodeInstance) throws IOException {
    return switch (nodeInstance.type()) {
      case "Transform", "Group", "Anchor", "Billboard", "Collision" ->
          nodeInstance.children("children");
      case "Switch" ->
          only(nodeInstance.children("choice"), (int) nodeInstance.number("whichChoice", -1));
      case "LOD" -> only(nodeInstance.children("level"), 0);
      case "Inline" -> {
        Optional<Path> file = folder.find(nodeInstance);
        if (file.isEmpty()) {
          warnAbout(nodeInstance, "is not in the model’s folder, so that part is left out.");
        }
        yield file.isEmpty() ? List.of() : NodeInstance.roots(documents.read(file.get()), budget);
      }
      default -> List.of();
    };
  }

  private static List<NodeInstance> only(List<NodeInstance> instances, int index) {
    return index >= 0 && index < instances.size() ? List.of(instances.get(index)) : List.of();
  }

  /** The specification's T × C × R × SR × S × -SR × -C. */
  private static Matrix transform(NodeInstance nodeInstance) throws VrmlException {
    Vec centre = nodeInstance.vec("center", 0);
    float[] turn = nodeInstance.value("rotation", 0, 0, 1, 0);
    float[] skew = nodeInstance.value("scaleOrientation", 0, 0, 1, 0);
    return Matrix.translation(nodeInstance.vec("translation", 0).plus(centre))
        .times(Matrix.rotation(NodeInstance.vecAt(turn, 0), turn[3]))
        .times(Matrix.rotation(NodeInstance.vecAt(skew, 0), skew[3]))
        .times(Matrix.scale(nodeInstance.vec("scale", 1)))
        .times(Matrix.rotation(NodeInstance.vecAt(skew, 0), -skew[3]))
        .times(Matrix.translation(centre.times(-1)));
  }

  private void shape(NodeInstance shape, Place place) throws IOException {
    Optional<NodeInstance> geometry = shape.child("geometry");
    List<Triangle> own = geometry.isEmpty() ? List.of() : triangles(geometry.get());
    if (own.isEmpty()) {
      return;
    }
    Optional<NodeInstance> appearanceNode = shape.child("appearance");
    Optional<NodeInstance> texture =
        Appearance.child(appearanceNode, "texture")
            .filter(node -> node.type().equals("ImageTexture"));
    Optional<Picture> picture = texture.isEmpty() ? Optional.empty() : picture(texture.get());
    Appearance appearance =
        Appearance.of(appearanceNode, picture, !geometry.orElseThrow().flag("solid", true));
    List<Triangle> placed =
        own.stream()
            .map(triangle -> place.matrix().apply(triangle.map(appearance::apply)))
            .filter(
                triangle ->
                    triangle.area() > 0
                        && triangle.corners().stream()
                            .allMatch(corner -> corner.point().length() < FARTHEST))
            .toList();
    if (appearance.surfaceMaterial().opacity() > 0 && !placed.isEmpty()) {
      Map<Vec, Vec> places = new HashMap<>();
      if (texture.isPresent()) {
        new MeshPart(appearance.surfaceMaterial(), own)
            .points()
            .forEach(point -> places.computeIfAbsent(point, place.matrix()::point));
      }
      shapes.add(
          new PlacedShape(
              new MeshPart(appearance.surfaceMaterial(), placed), places, place.onBillboard()));
    }
  }

  private List<Triangle> triangles(NodeInstance geometry) throws VrmlException {
    return switch (geometry.type()) {
      case "IndexedFaceSet" -> FaceSet.indexed(geometry, budget);
      case "ElevationGrid" -> FaceSet.elevationGrid(geometry, budget);
      case "Extrusion" -> Extrusion.triangles(geometry, budget);
      case "Box" -> Primitives.box(geometry, budget);
      case "Cone" -> Primitives.cone(geometry, budget);
      case "Cylinder" -> Primitives.cylinder(geometry, budget);
      case "Sphere" -> Primitives.sphere(geometry, budget);
      default -> {
        warn(
            "Overlook does not draw "
                + VrmlLexer.shown(geometry.type())
                + ", so that part is left out.");
        yield List.of();
      }
    };
  }

  private Optional<Picture> picture(NodeInstance texture) throws IOException {
    Optional<Path> file = folder.find(texture);
    Optional<Picture> picture = file.isEmpty() ? Optional.empty() : textureLoader.read(file.get());
    if (picture.isEmpty()) {
      warnAbout(
          texture,
          file.isEmpty()
              ? "is not in the model’s folder, so that picture is left out."
              : "is not a sound PNG, JPEG, GIF or BMP picture, so it is left out.");
    }
    return picture;
  }

  private void warnAbout(NodeInstance withUrl, String message) throws VrmlException {
    withUrl.strings("url").stream()
        .findFirst()
        .ifPresent(url -> warn(VrmlLexer.shown(url) + " " + message));
  }

  private void warn(String warning) {
    if (warnings.size() < MOST_WARNINGS) {
      warnings.add(warning);
    }
  }
}
