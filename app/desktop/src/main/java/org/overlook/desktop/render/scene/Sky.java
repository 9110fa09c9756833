package org.overlook.desktop.render.scene;

import javafx.scene.paint.Color;
import javafx.scene.shape.MeshView;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.mesh.TexturedMesh;

/**
 * The sky: a dome that moves with the camera. Below its rim, the view's fill colour is the haze.
 */
final class Sky {
  static final Color HAZE = Color.web("#e2eaf1");
  private static final Color BLUE = Color.web("#447fc9");
  private static final double RIM_DEGREES = -26;
  private static final double[] RINGS_DEGREES = {RIM_DEGREES, -8, 10, 30, 60, 90};
  private static final int SECTORS = 24;
  private static final int SHADES = 256;

  private Sky() {}

  /** Centred on the origin of whatever holds it. */
  static MeshView dome(double radiusMetres) {
    TexturedMesh texturedMesh = new TexturedMesh();
    for (int ring = 0; ring + 1 < RINGS_DEGREES.length; ring++) {
      for (int sector = 0; sector < SECTORS; sector++) {
        texturedMesh.addQuad(
            vertex(ring, sector, radiusMetres),
            vertex(ring, sector + 1, radiusMetres),
            vertex(ring + 1, sector + 1, radiusMetres),
            vertex(ring + 1, sector, radiusMetres));
      }
    }
    int[] shades = new int[SHADES];
    for (int i = 0; i < SHADES; i++) {
      double degreesUp = Math.max(0, (i / (SHADES - 1.0) - 0.05) / 0.9) * (90 - RIM_DEGREES);
      double blueness = 1 - Math.exp(-Math.pow(degreesUp / 38, 1.9));
      shades[i] = Materials.argb(HAZE.interpolate(BLUE, blueness));
    }
    MeshView view = SceneSpace.view(texturedMesh);
    view.setMaterial(Materials.textured(shades, 1));
    return view;
  }

  private static TexturedMesh.Vertex vertex(int ring, int sector, double radiusMetres) {
    double degrees = RINGS_DEGREES[ring];
    Vector3 point =
        Vector3.towards(360.0 * (sector % SECTORS) / SECTORS, degrees).times(radiusMetres);
    return new TexturedMesh.Vertex(
        point, 0.5f, (float) (0.05 + 0.9 * (degrees - RIM_DEGREES) / (90 - RIM_DEGREES)));
  }
}
