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
import org.overlook.vrml.Pictures.Picture;

/** Goes through a scene as it is before any script runs, and gathers its shapes. */
final class Walk {
  private static final int MOST_WARNINGS = 5;

  /** Beyond this, a coordinate has overflowed. */
  private static final double FARTHEST = 1e30;

  private record Place(Matrix matrix, int depth, boolean onBillboard) {}

  private final Budget budget;
  private final Documents documents;
  private final Folder folder;
  private final Pictures pictures;
  private final List<Shape> shapes = new ArrayList<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  Walk(Budget budget, Documents documents, Folder folder) {
    this.budget = budget;
    this.documents = documents;
    this.folder = folder;
    this.pictures = new Pictures(budget);
  }

  Mesh through(List<Node> roots) throws IOException {
    visit(Item.roots(roots, budget), new Place(Matrix.IDENTITY, 0, false));
    List<Part> parts = Shape.assembled(shapes);
    if (parts.size() > Mesh.MOST_PARTS) {
      throw budget.tooMuch("has more than " + Mesh.MOST_PARTS + " kinds of surface");
    }
    return new Mesh(parts, List.copyOf(warnings), folder.filesFound());
  }

  private void visit(List<Item> items, Place outer) throws IOException {
    budget.descendTo(outer.depth());
    for (Item item : items) {
      if (item.type().equals("Shape")) {
        shape(item, outer);
      } else {
        visit(
            shown(item),
            new Place(
                item.type().equals("Transform")
                    ? outer.matrix().times(transform(item))
                    : outer.matrix(),
                outer.depth() + 1,
                outer.onBillboard() || item.type().equals("Billboard")));
      }
    }
  }

  private List<Item> shown(Item item) throws IOException {
    return switch (item.type()) {
      case "Transform", "Group", "Anchor", "Billboard", "Collision" -> item.children("children");
      case "Switch" -> only(item.children("choice"), (int) item.number("whichChoice", -1));
      case "LOD" -> only(item.children("level"), 0);
      case "Inline" -> {
        Optional<Path> file = folder.find(item);
        if (file.isEmpty()) {
          warnAbout(item, "is not in the model’s folder, so that part is left out.");
        }
        yield file.isEmpty() ? List.of() : Item.roots(documents.read(file.get()), budget);
      }
      default -> List.of();
    };
  }

  private static List<Item> only(List<Item> items, int index) {
    return index >= 0 && index < items.size() ? List.of(items.get(index)) : List.of();
  }

  /** The specification's T × C × R × SR × S × -SR × -C. */
  private static Matrix transform(Item item) throws VrmlException {
    Vec centre = item.vec("center", 0);
    float[] turn = item.value("rotation", 0, 0, 1, 0);
    float[] skew = item.value("scaleOrientation", 0, 0, 1, 0);
    return Matrix.translation(item.vec("translation", 0).plus(centre))
        .times(Matrix.rotation(Item.vecAt(turn, 0), turn[3]))
        .times(Matrix.rotation(Item.vecAt(skew, 0), skew[3]))
        .times(Matrix.scale(item.vec("scale", 1)))
        .times(Matrix.rotation(Item.vecAt(skew, 0), -skew[3]))
        .times(Matrix.translation(centre.times(-1)));
  }

  private void shape(Item shape, Place place) throws IOException {
    Optional<Item> geometry = shape.child("geometry");
    List<Triangle> own = geometry.isEmpty() ? List.of() : triangles(geometry.get());
    if (own.isEmpty()) {
      return;
    }
    Optional<Item> appearance = shape.child("appearance");
    Optional<Item> texture =
        Paint.child(appearance, "texture").filter(node -> node.type().equals("ImageTexture"));
    Optional<Picture> picture = texture.isEmpty() ? Optional.empty() : picture(texture.get());
    Paint paint = Paint.of(appearance, picture, !geometry.orElseThrow().flag("solid", true));
    List<Triangle> placed =
        own.stream()
            .map(triangle -> place.matrix().apply(triangle.map(paint::apply)))
            .filter(
                triangle ->
                    triangle.area() > 0
                        && triangle.corners().stream()
                            .allMatch(corner -> corner.point().length() < FARTHEST))
            .toList();
    if (paint.finish().opacity() > 0 && !placed.isEmpty()) {
      Map<Vec, Vec> places = new HashMap<>();
      if (texture.isPresent()) {
        new Part(paint.finish(), own)
            .points()
            .forEach(point -> places.computeIfAbsent(point, place.matrix()::point));
      }
      shapes.add(new Shape(new Part(paint.finish(), placed), places, place.onBillboard()));
    }
  }

  private List<Triangle> triangles(Item geometry) throws VrmlException {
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
                + Lexer.shown(geometry.type())
                + ", so that part is left out.");
        yield List.of();
      }
    };
  }

  private Optional<Picture> picture(Item texture) throws IOException {
    Optional<Path> file = folder.find(texture);
    Optional<Picture> picture = file.isEmpty() ? Optional.empty() : pictures.read(file.get());
    if (picture.isEmpty()) {
      warnAbout(
          texture,
          file.isEmpty()
              ? "is not in the model’s folder, so that picture is left out."
              : "is not a sound PNG, JPEG, GIF or BMP picture, so it is left out.");
    }
    return picture;
  }

  private void warnAbout(Item withUrl, String complaint) throws VrmlException {
    withUrl.strings("url").stream()
        .findFirst()
        .ifPresent(url -> warn(Lexer.shown(url) + " " + complaint));
  }

  private void warn(String warning) {
    if (warnings.size() < MOST_WARNINGS) {
      warnings.add(warning);
    }
  }
}
