package org.overlook.desktop.render.scene;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javafx.collections.ObservableFloatArray;
import javafx.geometry.Point3D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;
import org.fxyz3d.shapes.primitives.IcosahedronMesh;
import org.overlook.core.world.boulders.Boulder;
import org.overlook.terrain.geo.Vector3;

/**
 * Draws boulders as rough stones. Their spin is not simulated: it is worked out from their travel.
 */
final class BoulderNodes {
  private static final Vector3 UP = new Vector3(0, 0, 1);
  private static final List<PhongMaterial> STONES =
      List.of(
          new PhongMaterial(Color.web("#b4532a")),
          new PhongMaterial(Color.web("#8f3f24")),
          new PhongMaterial(Color.web("#c9733a")));

  private final Group group = new Group();
  private final double radiusMetres;
  private Map<Integer, Stone> stones = Map.of();
  private double stretch = 1;
  private List<Boulder> shown = List.of();
  private final TriangleMesh shape = new TriangleMesh();

  private record Stone(MeshView view, Affine spin, Vector3 position) {}

  BoulderNodes(double radiusMetres) {
    this.radiusMetres = radiusMetres;
  }

  Node node() {
    return group;
  }

  void show(List<Boulder> boulders, double exaggeration) {
    if (boulders.equals(shown) && exaggeration == stretch) {
      return;
    }
    shown = boulders;
    stretch = exaggeration;
    Map<Integer, Stone> next = new HashMap<>();
    for (Boulder boulder : boulders) {
      Stone stone = stones.get(boulder.id());
      next.put(boulder.id(), rolled(stone == null ? stone(boulder) : stone, boulder.position()));
    }
    if (!next.keySet().equals(stones.keySet())) {
      group.getChildren().setAll(next.values().stream().map(Stone::view).toList());
    }
    stones = next;
  }

  private Stone rolled(Stone stone, Vector3 to) {
    Vector3 axis = UP.cross(to.minus(stone.position()));
    if (axis.length() > 0) {
      stone
          .spin()
          .prependRotation(
              Math.toDegrees(axis.length() / radiusMetres), Point3D.ZERO, SceneSpace.point(axis));
    }
    SceneSpace.move(stone.view(), to.withUp((to.up() - radiusMetres) * stretch + radiusMetres));
    return new Stone(stone.view(), stone.spin(), to);
  }

  private Stone stone(Boulder boulder) {
    if (shape.getFaces().size() == 0) {
      buildMesh();
    }
    MeshView view = new MeshView(shape);
    view.setMaterial(STONES.get(Math.floorMod(boulder.id(), STONES.size())));
    Affine spin = new Affine();
    spin.appendRotation(boulder.id() * 50.0, Point3D.ZERO, new Point3D(1, 2, 3));
    view.getTransforms().add(spin);
    return new Stone(view, spin, boulder.position());
  }

  /** A ball of 80 flat faces, dented at random. */
  private void buildMesh() {
    TriangleMesh ball = (TriangleMesh) new IcosahedronMesh(1f, 1).getMesh();
    ObservableFloatArray points = ball.getPoints();
    Random random = new Random(1);
    for (int i = 0; i < points.size(); i += 3) {
      Point3D point = new Point3D(points.get(i), points.get(i + 1), points.get(i + 2));
      Point3D dented =
          point.normalize().multiply(radiusMetres * (0.92 + 0.24 * random.nextDouble()));
      shape.getPoints().addAll((float) dented.getX(), (float) dented.getY(), (float) dented.getZ());
    }
    shape.getTexCoords().setAll(ball.getTexCoords());
    shape.getFaces().setAll(ball.getFaces());
    shape.getFaceSmoothingGroups().setAll(new int[ball.getFaces().size() / 6]);
  }
}
