package org.overlook.desktop.render.scene;

import java.util.List;
import javafx.geometry.Point3D;
import javafx.scene.Node;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;
import org.overlook.core.world.flight.Pose;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.mesh.TexturedMesh;

/** The one place that knows JavaFX's axes: x is east, y is down and z is north. */
public final class SceneSpace {
  private SceneSpace() {}

  static Point3D point(Vector3 vector) {
    return new Point3D(vector.east(), -vector.up(), vector.north());
  }

  /** Puts a camera or a model in a pose. Its own x is to its right, y below it and z ahead. */
  static void place(Affine transform, Pose pose) {
    Point3D x = point(pose.right());
    Point3D y = point(pose.top().times(-1));
    Point3D z = point(pose.forward());
    Point3D at = point(pose.position());
    transform.setToTransform(
        x.getX(), y.getX(), z.getX(), at.getX(), x.getY(), y.getY(), z.getY(), at.getY(), x.getZ(),
        y.getZ(), z.getZ(), at.getZ());
  }

  /**
   * A mesh without normals. Its points are relative to its first vertex, to keep float precision.
   */
  public static MeshView view(TexturedMesh texturedMesh) {
    List<TexturedMesh.Vertex> vertices = texturedMesh.vertices();
    Vector3 origin = vertices.isEmpty() ? Vector3.ZERO : vertices.get(0).point();
    float[] points = new float[3 * vertices.size()];
    float[] texels = new float[2 * vertices.size()];
    for (int i = 0; i < vertices.size(); i++) {
      Point3D point = point(vertices.get(i).point().minus(origin));
      points[3 * i] = (float) point.getX();
      points[3 * i + 1] = (float) point.getY();
      points[3 * i + 2] = (float) point.getZ();
      texels[2 * i] = vertices.get(i).u();
      texels[2 * i + 1] = vertices.get(i).v();
    }
    int[] faces = new int[2 * texturedMesh.corners().size()];
    for (int i = 0; i < faces.length; i++) {
      faces[i] = texturedMesh.corners().get(i / 2);
    }
    TriangleMesh mesh = new TriangleMesh();
    mesh.getPoints().setAll(points);
    mesh.getTexCoords().setAll(texels);
    mesh.getFaces().setAll(faces);
    MeshView view = new MeshView(mesh);
    move(view, origin);
    return view;
  }

  static void move(Node node, Vector3 to) {
    Point3D at = point(to);
    node.setTranslateX(at.getX());
    node.setTranslateY(at.getY());
    node.setTranslateZ(at.getZ());
  }
}
