package org.overlook.bench.frames;

import javafx.scene.Node;
import javafx.scene.shape.MeshView;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.render.scene.GroundRenderer;
import org.overlook.desktop.render.scene.Materials;
import org.overlook.desktop.render.scene.SceneSpace;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.mesh.Lens;
import org.overlook.terrain.mesh.TexturedMesh;
import org.overlook.terrain.shade.PixelWindow;

/** A baseline: the terrain as one even mesh under one texture, with no level of detail. */
final class OneMesh implements GroundRenderer {
  private final MeshView view;
  private final int triangles;

  /** The mesh has {@code across} by {@code down} squares, each of two triangles. */
  OneMesh(Landscape landscape, int across, int down) {
    HeightGrid grid = landscape.terrain().heights();
    TexturedMesh texturedMesh = new TexturedMesh();
    TexturedMesh.Vertex[] above = line(landscape.terrain(), across, 0);
    for (int j = 1; j <= down; j++) {
      TexturedMesh.Vertex[] below = line(landscape.terrain(), across, j * (grid.rows() - 1) / down);
      for (int i = 0; i < across; i++) {
        texturedMesh.addQuad(above[i], below[i], below[i + 1], above[i + 1]);
      }
      above = below;
    }
    triangles = texturedMesh.triangles();
    view = SceneSpace.view(texturedMesh);
    view.setMaterial(
        Materials.textured(
            landscape.bake(PixelWindow.whole(grid, grid.columns(), grid.rows())), grid.columns()));
  }

  @Override
  public Node node() {
    return view;
  }

  @Override
  public Drawn update(Lens lens, double allowedPixels) {
    return new Drawn(triangles, 0, true);
  }

  /** Voids are laid at the lowest height, so that both baselines cover the same ground. */
  private static TexturedMesh.Vertex[] line(Terrain terrain, int across, int row) {
    HeightGrid grid = terrain.heights();
    TexturedMesh.Vertex[] line = new TexturedMesh.Vertex[across + 1];
    for (int i = 0; i <= across; i++) {
      int column = i * (grid.columns() - 1) / across;
      MapPoint at = terrain.placement().toMap(column, row);
      float height = grid.at(column, row);
      line[i] =
          new TexturedMesh.Vertex(
              new Vector3(
                  at.east(), at.north(), Float.isNaN(height) ? grid.summary().minMetres() : height),
              (column + 0.5f) / grid.columns(),
              (row + 0.5f) / grid.rows());
    }
    return line;
  }
}
