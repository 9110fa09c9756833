package org.overlook.desktop.render.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.mesh.Chunk;
import org.overlook.terrain.mesh.ChunkMesh;
import org.overlook.terrain.mesh.DrawableChunk;
import org.overlook.terrain.mesh.Lens;
import org.overlook.terrain.mesh.LevelOfDetail;
import org.overlook.terrain.mesh.TerrainBlock;
import org.overlook.terrain.mesh.TexturedMesh;

/** Draws the terrain as a solid block of chunks, each as detailed as the camera needs. */
public final class ChunkedGround implements GroundRenderer {
  private static final long CACHE_BYTES = 160L << 20;

  /**
   * A new shape of the ground replaces the old once its error is this small, or after {@link
   * #SWAP_NANOS}. Waiting for full detail would show the old shape for too long.
   */
  private static final double SWAP_PIXELS = 12;

  private static final long SWAP_NANOS = 700_000_000;

  private static final Color EARTH = Color.web("#85705a");

  /** How bright the north, east, south and west walls are, in the baked sun. */
  private static final double[] WALL_LIGHT = {0.95, 0.62, 0.78, 1.15};

  private final Group group = new Group();
  private final Group preparing = new Group();
  private final PhongMaterial wallMaterial = wallMaterial();
  private final MeshView floor;
  private final boolean hasHoles;
  private final Executor workers;
  private LevelOfDetail<Shape, PhongMaterial> detail;
  private @Nullable LevelOfDetail<Shape, PhongMaterial> coming;

  private long swapNanos;
  private boolean begun;

  private record Shape(MeshView ground, Optional<MeshView> walls) {}

  public ChunkedGround(Landscape landscape, Executor workers) {
    floor = floor(landscape.block());
    hasHoles = landscape.block().hasHoles();
    this.workers = workers;
    detail = chunks(landscape);
  }

  private LevelOfDetail<Shape, PhongMaterial> chunks(Landscape landscape) {
    return new LevelOfDetail<>(
        landscape.block(), workers, CACHE_BYTES, this::shape, painter(landscape));
  }

  /** Threads to build chunks on. They leave a core for drawing. */
  public static ExecutorService newWorkers() {
    int spare = Runtime.getRuntime().availableProcessors() - 1;
    return Executors.newFixedThreadPool(Math.max(1, Math.min(4, spare)));
  }

  /** Bakes the textures again, off the FX thread, for the same ground with other layers. */
  void repaint(Landscape landscape) {
    (coming != null ? coming : detail).repaint(painter(landscape));
  }

  /**
   * Changes to other heights for the same place, such as another survey, once they are roughly
   * ready.
   */
  void reshape(Landscape landscape) {
    if (!begun) {
      detail = chunks(landscape);
      return;
    }
    if (coming == null) {
      swapNanos = System.nanoTime() + SWAP_NANOS;
    }
    coming = chunks(landscape);
    detail.retire();
  }

  boolean repainting() {
    return coming != null || detail.repainting();
  }

  /** Dims the block's sides with the sky, since the layers do not paint them. */
  @Override
  public void tint(Color light) {
    wallMaterial.setDiffuseColor(light);
  }

  @Override
  public Node node() {
    return group;
  }

  @Override
  public Drawn update(Lens lens, double allowedPixels) {
    if (coming != null) {
      LevelOfDetail.Picture<Shape, PhongMaterial> next = coming.update(lens, allowedPixels);
      boolean goodEnough = next.errorPixels() <= SWAP_PIXELS || System.nanoTime() - swapNanos >= 0;
      if (next.settled() || (!next.tiles().isEmpty() && goodEnough)) {
        detail = coming;
        coming = null;
      }
    }
    LevelOfDetail.Picture<Shape, PhongMaterial> picture = detail.update(lens, allowedPixels);
    begun |= !picture.tiles().isEmpty();
    List<Node> nodes = new ArrayList<>();
    for (DrawableChunk<Shape, PhongMaterial> drawableChunk : picture.tiles()) {
      drawableChunk.shape().ground().setMaterial(drawableChunk.paint());
      nodes.add(drawableChunk.shape().ground());
      drawableChunk.shape().walls().ifPresent(nodes::add);
    }
    if (hasHoles && !nodes.isEmpty()) {
      nodes.add(floor);
    }
    prepare(picture.comingPaints());
    nodes.add(preparing);
    if (!nodes.equals(group.getChildren())) {
      group.getChildren().setAll(nodes);
    }
    return new Drawn(picture.triangles(), picture.errorPixels(), picture.settled());
  }

  /**
   * JavaFX sends a texture to the graphics card when it first draws it. Drawing each new one on a
   * tiny mesh spreads the uploads over the frames before they all show.
   */
  private void prepare(List<PhongMaterial> paints) {
    if (!paints.isEmpty() || !preparing.getChildren().isEmpty()) {
      List<MeshView> specks = new ArrayList<>();
      for (PhongMaterial paint : paints) {
        MeshView speck = new MeshView(floor.getMesh());
        speck.getTransforms().add(new Scale(1e-9, 1e-9, 1e-9));
        speck.setMaterial(paint);
        specks.add(speck);
      }
      preparing.getChildren().setAll(specks);
    }
  }

  private Shape shape(ChunkMesh mesh) {
    Optional<MeshView> walls =
        Optional.of(mesh.walls()).filter(w -> w.triangles() > 0).map(SceneSpace::view);
    walls.ifPresent(
        view -> {
          view.setMaterial(wallMaterial);
          view.setCullFace(CullFace.NONE); // a hole shows the inside of the block, not the sky
        });
    return new Shape(SceneSpace.view(mesh.ground()), walls);
  }

  private static Function<Chunk, PhongMaterial> painter(Landscape landscape) {
    return chunk -> Materials.textured(landscape.bake(chunk.window()), Chunk.TEXELS);
  }

  private static MeshView floor(TerrainBlock block) {
    List<TexturedMesh.Vertex> corners = new ArrayList<>();
    for (MapPoint corner : block.terrain().corners()) {
      corners.add(
          0,
          new TexturedMesh.Vertex(
              new Vector3(corner.east(), corner.north(), block.baseMetres()), 0, 0));
    }
    TexturedMesh texturedMesh = new TexturedMesh();
    texturedMesh.addQuad(corners.get(0), corners.get(1), corners.get(2), corners.get(3));
    MeshView view = SceneSpace.view(texturedMesh);
    view.setMaterial(new PhongMaterial(EARTH.darker()));
    return view;
  }

  private static PhongMaterial wallMaterial() {
    int[] sides = new int[WALL_LIGHT.length];
    Arrays.setAll(sides, side -> Materials.argb(EARTH.deriveColor(0, 1, WALL_LIGHT[side], 1)));
    return Materials.textured(sides, sides.length);
  }
}
