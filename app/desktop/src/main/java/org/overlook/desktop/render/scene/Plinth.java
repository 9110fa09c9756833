package org.overlook.desktop.render.scene;

import java.util.List;
import javafx.scene.shape.MeshView;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.mesh.TerrainBlock;
import org.overlook.terrain.mesh.TexturedMesh;

/**
 * The slab that the terrain's block stands on, and its soft shadow. They make the edge of the data
 * read as the edge of a model, however ragged it is. Sizes are shares of the terrain's span.
 */
final class Plinth {
  private static final double MARGIN = 0.014;
  private static final double THICKNESS = 0.008;
  private static final double SHADOW_WIDTH = 0.06;

  /** The top, two opposite sides, the top again, and the other two sides. */
  private static final int[] GREYS = {0xff5d6670, 0xff3d444c, 0xff5d6670, 0xff4a525b};

  private static final int SHADOW_TEXELS = 16;
  private static final double DARKEST_SHADOW = 0.4;
  private static final int STEPS_ROUND_CORNER = 4;

  private final TerrainBlock block;
  private final List<MapPoint> corners;
  private final double spanMetres;

  Plinth(TerrainBlock block) {
    this.block = block;
    this.corners = block.terrain().corners();
    this.spanMetres = block.terrain().spanMetres();
  }

  MeshView slab() {
    TexturedMesh mesh = new TexturedMesh();
    // JavaFX shades even what is hidden, so the top is only a rim round the ground that covers it.
    double covered = block.hasHoles() ? 0 : coveredShare(block.terrain().heights());
    for (int side = 0; side < 4; side++) {
      mesh.addQuad(
          onSlab(side + 1, 0, 0),
          onSlab(side, 0, 0),
          inside(side, covered),
          inside(side + 1, covered));
      int grey = 1 + 2 * (side % 2);
      mesh.addQuad(
          onSlab(side, 0, grey),
          onSlab(side + 1, 0, grey),
          onSlab(side + 1, THICKNESS, grey),
          onSlab(side, THICKNESS, grey));
    }
    MeshView view = SceneSpace.view(mesh);
    view.setMaterial(Materials.textured(GREYS, GREYS.length));
    return view;
  }

  /** It is translucent, so it must be drawn after the sky. */
  MeshView shadow() {
    TexturedMesh mesh = new TexturedMesh();
    int points = 4 * (STEPS_ROUND_CORNER + 1);
    for (int i = 0; i < points; i++) {
      mesh.addQuad(inShadow(i, 0), inShadow(i + 1, 0), inShadow(i + 1, 1), inShadow(i, 1));
    }
    int[] fade = new int[SHADOW_TEXELS];
    for (int i = 0; i < fade.length; i++) {
      fade[i] = (int) (255 * DARKEST_SHADOW * Math.pow(1 - i / (fade.length - 1.0), 3)) << 24;
    }
    MeshView view = SceneSpace.view(mesh);
    view.setMaterial(Materials.textured(fade, fade.length));
    return view;
  }

  /** How far from the middle of a grid to its edges there is no void, from 0 to just under 1. */
  private static double coveredShare(HeightGrid grid) {
    if (grid.summary().validCells() == (long) grid.columns() * grid.rows()) {
      return 1 - MARGIN;
    }
    double share = 1;
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        if (Float.isNaN(grid.at(column, row))) {
          share =
              Math.min(
                  share,
                  Math.max(
                      (Math.abs(2 * column - (grid.columns() - 1.0)) - 2) / (grid.columns() - 1),
                      (Math.abs(2 * row - (grid.rows() - 1.0)) - 2) / (grid.rows() - 1)));
        }
      }
    }
    return Math.max(0, share - MARGIN);
  }

  /** A point of the top, some share of the way from its middle to a corner of the terrain. */
  private TexturedMesh.Vertex inside(int corner, double share) {
    Vector3 middle = at(0).plus(at(1)).plus(at(2)).plus(at(3)).times(0.25);
    return new TexturedMesh.Vertex(
        middle.plus(at(corner).minus(middle).times(share)).withUp(block.baseMetres()),
        0.5f / GREYS.length,
        0.5f);
  }

  private TexturedMesh.Vertex onSlab(int corner, double depth, int grey) {
    return new TexturedMesh.Vertex(slabCorner(corner, depth), (grey + 0.5f) / GREYS.length, 0.5f);
  }

  /** A point of the shadow's inner rim, where {@code out} is 0, or of its outer rim. */
  private TexturedMesh.Vertex inShadow(int point, int out) {
    int corner = point / (STEPS_ROUND_CORNER + 1);
    double turn = Math.PI / 2 * (point % (STEPS_ROUND_CORNER + 1)) / STEPS_ROUND_CORNER;
    Vector3 outwards =
        away(corner, 1).times(Math.cos(turn)).plus(away(corner, 3).times(Math.sin(turn)));
    return new TexturedMesh.Vertex(
        slabCorner(corner, THICKNESS).plus(outwards.times(out * SHADOW_WIDTH * spanMetres)),
        (0.5f + out * (SHADOW_TEXELS - 1)) / SHADOW_TEXELS,
        0.5f);
  }

  private Vector3 slabCorner(int corner, double depth) {
    return at(corner)
        .plus(away(corner, 1).plus(away(corner, 3)).times(MARGIN * spanMetres))
        .withUp(block.baseMetres() - depth * spanMetres);
  }

  /** The unit vector to a corner from the one that is some steps further round. */
  private Vector3 away(int corner, int steps) {
    return at(corner).minus(at(corner + steps)).unit();
  }

  private Vector3 at(int corner) {
    MapPoint point = corners.get(corner % 4);
    return new Vector3(point.east(), point.north(), 0);
  }
}
