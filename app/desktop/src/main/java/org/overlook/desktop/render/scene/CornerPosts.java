package org.overlook.desktop.render.scene;

import javafx.collections.ObservableFloatArray;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import org.fxyz3d.shapes.primitives.FrustumMesh;
import org.fxyz3d.shapes.primitives.SpheroidMesh;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.mesh.TerrainBlock;

/** A surveyor's post at each corner of the terrain, to show where it ends. */
final class CornerPosts {
  private CornerPosts() {}

  static Group around(TerrainBlock block, double stretch) {
    Terrain terrain = block.terrain();
    double radius = terrain.spanMetres() / 700;
    Group posts = new Group();
    for (MapPoint gridCorner : terrain.corners()) {
      Vector3 corner = groundNear(terrain, gridCorner);
      double top = corner.up() * stretch + 26 * radius;
      double length = top - block.baseMetres() * stretch;
      MeshView post = new FrustumMesh(radius, radius, length, 0);
      post.setMaterial(Materials.glossy(Color.WHITESMOKE));
      SceneSpace.move(post, corner.withUp(top - length / 2));
      MeshView cap = ball(2.4 * radius);
      cap.setMaterial(Materials.glossy(Color.LIGHTSLATEGRAY));
      SceneSpace.move(cap, corner.withUp(top));
      posts.getChildren().addAll(post, cap);
    }
    return posts;
  }

  /** The corner of a quadrangle is often a void: this takes the first ground towards the middle. */
  private static Vector3 groundNear(Terrain terrain, MapPoint corner) {
    Vector3 out = new Vector3(corner.east(), corner.north(), 0);
    for (int thousandths = 1000; thousandths > 0; thousandths--) {
      Vector3 point = out.times(thousandths / 1000.0);
      double height = terrain.heightAt(point.onMap());
      if (!Double.isNaN(height)) {
        return point.withUp(height);
      }
    }
    return out.withUp(terrain.heights().summary().meanMetres());
  }

  /** Mirrored, since the spheroid's faces point inwards. */
  private static MeshView ball(double radius) {
    MeshView ball = new SpheroidMesh(16, 1, 1);
    ObservableFloatArray points = ((TriangleMesh) ball.getMesh()).getPoints();
    for (int i = 0; i < points.size(); i++) {
      points.set(i, (float) (points.get(i) * (i % 3 == 0 ? -radius : radius)));
    }
    return ball;
  }
}
