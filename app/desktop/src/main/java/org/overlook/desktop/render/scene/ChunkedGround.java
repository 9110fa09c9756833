package org.overlook.desktop.render.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.Material;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;
import org.overlook.core.world.flight.Pose;
import org.overlook.core.world.flight.View;
import org.overlook.core.world.landscape.Haze;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.mesh.Chunk;
import org.overlook.terrain.mesh.ChunkMesh;
import org.overlook.terrain.mesh.DrawableChunk;
import org.overlook.terrain.mesh.Lens;
import org.overlook.terrain.mesh.LevelOfDetail;

/** Draws the terrain as a solid block of chunks, each as detailed as the camera needs. */
public final class ChunkedGround implements GroundRenderer {
  private static final long CACHE_BYTES = 160L << 20;

  /**
   * A new shape of the ground replaces the old once its error is this small, or after {@link
   * #SWAP_NANOS}. Waiting for full detail would show the old shape for too long.
   */
  private static final double SWAP_PIXELS = 12;

  private static final long SWAP_NANOS = 700_000_000;

  // How far a chunk's haze may be out of date, as a share of the ground's colour.
  private static final double HAZE_ERROR_AT_REST = 0.002;
  private static final double HAZE_ERROR_IN_TURN = 0.035;
  private static final double HAZE_ERROR_AT_MOST = 0.07;
  private static final int HAZES_PER_FRAME = 1;

  private static final double LIKELY_SIDE_PIXELS = 500;

  private static final Color EARTH = Color.web("#85705a");

  /** How bright the north, east, south and west walls are, in the baked sun. */
  private static final double[] WALL_LIGHT = {0.95, 0.62, 0.78, 1.15};

  private final Group group = new Group();
  private final Group preparing = new Group();
  private final PhongMaterial wallMaterial = wallMaterial();
  private final MeshView plinth;
  private final Terrain terrain;
  private final boolean hasHoles;
  private final Executor workers;
  private LevelOfDetail<Shape, ChunkPaint> detail;
  private @Nullable LevelOfDetail<Shape, ChunkPaint> coming;

  private long swapNanos;
  private boolean begun;
  private int hazeColour;
  private @Nullable Haze lastHaze;

  private record Shape(MeshView ground, List<MeshView> walls) {}

  public ChunkedGround(Landscape landscape, Executor workers) {
    plinth = new Plinth(landscape.block()).slab();
    terrain = landscape.terrain();
    hasHoles = landscape.block().hasHoles();
    this.workers = workers;
    detail = chunks(landscape);
  }

  private LevelOfDetail<Shape, ChunkPaint> chunks(Landscape landscape) {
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

  /** Starts on the first chunks for a camera whose view has not been laid out yet. */
  public void begin(Pose camera) {
    detail.begin(
        new Lens(
            camera.position(),
            camera.forward(),
            camera.top(),
            View.VERTICAL_FIELD_DEGREES,
            LIKELY_SIDE_PIXELS,
            LIKELY_SIDE_PIXELS,
            1),
        AdaptiveQuality.FINEST_PIXELS);
  }

  boolean repainting() {
    return coming != null || detail.repainting();
  }

  /** Dims the block's sides with the sky, since the layers do not paint them. */
  @Override
  public void tint(Color light, int hazeRgb) {
    wallMaterial.setDiffuseColor(light);
    ((PhongMaterial) plinth.getMaterial()).setDiffuseColor(light);
    hazeColour = hazeRgb;
  }

  @Override
  public Node node() {
    return group;
  }

  @Override
  public Drawn update(Lens lens, double allowedPixels) {
    if (coming != null) {
      LevelOfDetail.Picture<Shape, ChunkPaint> next = coming.update(lens, allowedPixels);
      boolean goodEnough = next.errorPixels() <= SWAP_PIXELS || System.nanoTime() - swapNanos >= 0;
      if (next.settled() || (!next.tiles().isEmpty() && goodEnough)) {
        detail = coming;
        coming = null;
      }
    }
    LevelOfDetail.Picture<Shape, ChunkPaint> picture = detail.update(lens, allowedPixels);
    begun |= !picture.tiles().isEmpty();
    List<Node> nodes = new ArrayList<>();
    for (DrawableChunk<Shape, ChunkPaint> drawableChunk : picture.tiles()) {
      drawableChunk.shape().ground().setMaterial(drawableChunk.paint().material());
      nodes.add(drawableChunk.shape().ground());
      nodes.addAll(drawableChunk.shape().walls());
    }
    if (begun) {
      nodes.add(plinth);
    }
    boolean hazeIsRight = showHaze(picture.tiles(), lens);
    prepare(picture.comingPaints());
    nodes.add(preparing);
    if (!nodes.equals(group.getChildren())) {
      group.getChildren().setAll(nodes);
    }
    return new Drawn(picture.triangles(), picture.errorPixels(), picture.settled() && hazeIsRight);
  }

  /**
   * Brings the chunks' haze up to date, and returns whether it all is. Each change sends a texture
   * to the graphics card, so while the eye moves, small errors wait their turn.
   */
  private boolean showHaze(List<DrawableChunk<Shape, ChunkPaint>> tiles, Lens lens) {
    Haze haze = Haze.over(terrain, lens.eye(), lens.stretch());
    boolean moving = !haze.equals(lastHaze);
    lastHaze = haze;
    List<Map.Entry<ChunkPaint, Double>> errors =
        tiles.stream()
            .map(tile -> Map.entry(tile.paint(), tile.paint().hazeError(haze, hazeColour)))
            .filter(error -> error.getValue() > HAZE_ERROR_AT_REST)
            .sorted(Map.Entry.<ChunkPaint, Double>comparingByValue().reversed())
            .toList();
    int mended = 0;
    for (Map.Entry<ChunkPaint, Double> error : errors) {
      double allowed = mended < HAZES_PER_FRAME ? HAZE_ERROR_IN_TURN : HAZE_ERROR_AT_MOST;
      if (!moving || error.getValue() > allowed) {
        error.getKey().showHaze(haze, hazeColour);
        mended++;
      }
    }
    return mended == errors.size();
  }

  /**
   * JavaFX sends a texture to the graphics card when it first draws it. Drawing each new one on a
   * tiny mesh spreads the uploads over the frames before they all show.
   */
  private void prepare(List<ChunkPaint> paints) {
    if (!paints.isEmpty() || !preparing.getChildren().isEmpty()) {
      List<MeshView> specks = new ArrayList<>();
      for (ChunkPaint paint : paints) {
        MeshView speck = new MeshView(plinth.getMesh());
        speck.getTransforms().add(new Scale(1e-9, 1e-9, 1e-9));
        speck.setMaterial(paint.material());
        specks.add(speck);
      }
      preparing.getChildren().setAll(specks);
    }
  }

  private Shape shape(ChunkMesh mesh) {
    List<MeshView> walls = new ArrayList<>();
    if (mesh.walls().triangles() > 0) {
      walls.add(wall(mesh, wallMaterial, CullFace.BACK));
      if (hasHoles) {
        // A hole shows the inside of the block, all in the plinth's grey, and never the sky.
        walls.add(wall(mesh, plinth.getMaterial(), CullFace.FRONT));
      }
    }
    return new Shape(SceneSpace.view(mesh.ground()), walls);
  }

  private static MeshView wall(ChunkMesh mesh, Material material, CullFace hidden) {
    MeshView wall = SceneSpace.view(mesh.walls());
    wall.setMaterial(material);
    wall.setCullFace(hidden);
    return wall;
  }

  private static Function<Chunk, ChunkPaint> painter(Landscape landscape) {
    return chunk -> new ChunkPaint(landscape, chunk);
  }

  private static PhongMaterial wallMaterial() {
    int[] sides = new int[WALL_LIGHT.length];
    Arrays.setAll(sides, side -> Materials.argb(EARTH.deriveColor(0, 1, WALL_LIGHT[side], 1)));
    return Materials.textured(sides, sides.length);
  }
}
