package org.overlook.vrml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One Shape node, in its place.
 *
 * @param places where each point that the file gives has come to lie, if it names a picture
 */
record PlacedShape(MeshPart part, Map<Vec, Vec> places, boolean onBillboard) {
  /**
   * Joins the shapes of each material. It leaves out shapes that would only hide the model: a
   * backdrop, and a glow or a second skin whose picture is missing.
   */
  static List<MeshPart> assembled(List<PlacedShape> shapes) {
    List<MeshPart> body =
        shapes.stream().filter(shape -> !shape.onBillboard).map(PlacedShape::part).toList();
    double size = Bounds.of(body).longestSide();
    Map<Vec, Vec> pictured = new HashMap<>();
    shapes.stream()
        .filter(shape -> !shape.lacksPicture())
        .forEach(shape -> pictured.putAll(shape.places));
    Map<SurfaceMaterial, List<Triangle>> joined = new LinkedHashMap<>();
    for (PlacedShape shape : shapes) {
      boolean hides =
          shape.onBillboard
              ? !body.isEmpty()
                  && (shape.lacksPicture()
                      || Bounds.of(shape.part.points()).longestSide() > 2 * size)
              : shape.lacksPicture() && shape.liesOver(pictured, size / 20);
      if (!hides) {
        joined
            .computeIfAbsent(shape.part.surfaceMaterial(), surfaceMaterial -> new ArrayList<>())
            .addAll(shape.part.triangles());
      }
    }
    return joined.entrySet().stream()
        .map(each -> new MeshPart(each.getKey(), each.getValue()))
        .toList();
  }

  /** Whether the shape names a picture that could not be read. */
  private boolean lacksPicture() {
    return !places.isEmpty() && part.surfaceMaterial().texture().isEmpty();
  }

  /** Whether most of its points are copies of others, and lie close to them. */
  private boolean liesOver(Map<Vec, Vec> others, double gap) {
    long copies =
        places.entrySet().stream()
            .filter(
                place -> {
                  Vec beneath = others.get(place.getKey());
                  return beneath != null && beneath.minus(place.getValue()).length() < gap;
                })
            .count();
    return 2 * copies > places.size();
  }
}
