package org.overlook.terrain.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.grid.Terrain;
import org.overlook.terrain.mesh.LevelOfDetail.Picture;

class LevelOfDetailTest {
  private static final long ROOMY = Long.MAX_VALUE;
  private static final Terrain TERRAIN = Hills.of(401, 301, 11);
  private static final TerrainBlock BLOCK = new TerrainBlock(TERRAIN);

  /** With a field of 90 degrees, the picture is this many pixels from the eye. */
  private static final double FOCAL_PIXELS = 360;

  private final Queue<Runnable> workers = new ArrayDeque<>();

  @Test
  void everyCellInThePictureIsDrawnWithinTwoPixelsOfItsPlace() {
    Lens lens = lens(new Vector3(-900, -1300, 900), 25, -20);
    Picture<ChunkMesh, String> picture = settle(tree(ROOMY), lens, 2);
    List<Vector3[]> triangles =
        picture.tiles().stream()
            .flatMap(
                drawableChunk ->
                    TerrainBlockTest.triangles(drawableChunk.shape().ground()).stream())
            .toList();

    Random random = new Random(1);
    int checked = 0;
    while (checked < 1500) {
      int column = random.nextInt(401);
      int row = random.nextInt(301);
      MapPoint at = TERRAIN.placement().toMap(column, row);
      Vector3 cell = new Vector3(at.east(), at.north(), TERRAIN.heights().at(column, row));
      Vector3 truth = onScreen(lens, cell);
      if (truth.up() > 0 && Math.abs(truth.east()) < 640 && Math.abs(truth.north()) < 360) {
        Vector3 drawn =
            onScreen(lens, cell.withUp(TerrainBlockTest.heightOn(triangles, at).orElseThrow()));
        assertThat(drawn.onMap().distanceTo(truth.onMap()))
            .isLessThanOrEqualTo(picture.errorPixels());
        checked++;
      }
    }
    assertThat(picture.errorPixels()).isLessThanOrEqualTo(2);
    assertThat(picture.triangles()).isLessThan(2 * 400 * 300 / 4);
  }

  @Test
  void aLooserLimitTakesFewerTrianglesAndLookingAwayTakesNone() {
    LevelOfDetail<ChunkMesh, String> tree = tree(ROOMY);
    Vector3 eye = new Vector3(0, -2500, 900);

    int fine = settle(tree, lens(eye, 0, -15), 2).triangles();
    int coarse = settle(tree, lens(eye, 0, -15), 6).triangles();

    assertThat(coarse).isPositive().isLessThan(fine);
    assertThat(settle(tree, lens(eye, 180, 0), 2).tiles()).isEmpty();
  }

  @Test
  void whileChunksArriveOneAtATimeTheGroundIsAlwaysWhole() {
    LevelOfDetail<ChunkMesh, String> tree = tree(ROOMY);
    Lens above =
        new Lens(
            new Vector3(0, 0, 2300),
            new Vector3(0, 0, -1),
            new Vector3(0, 1, 0),
            90,
            2560,
            1440,
            1);
    tree.update(above, 2);
    int frames = 0;

    while (!workers.isEmpty()) {
      workers.remove().run();
      List<DrawableChunk<ChunkMesh, String>> tiles = tree.update(above, 2).tiles();
      assertThat(
              tiles.stream()
                  .mapToInt(
                      drawableChunk -> drawableChunk.chunk.width() * drawableChunk.chunk.height())
                  .sum())
          .isEqualTo(400 * 300);
      frames++;
    }

    assertThat(frames).isGreaterThan(4);
  }

  @Test
  void aNewPaintReplacesTheOldEverywhereInTheSameFrame() {
    LevelOfDetail<ChunkMesh, String> tree = tree(ROOMY);
    Lens lens = lens(new Vector3(0, -1500, 900), 0, -25);
    settle(tree, lens, 2);

    tree.repaint(chunk -> "evening");
    Picture<ChunkMesh, String> picture = tree.update(lens, 2);
    int prepared = 0;
    while (!workers.isEmpty()) {
      assertThat(picture.tiles().stream().map(DrawableChunk::paint).distinct()).hasSize(1);
      workers.remove().run();
      picture = tree.update(lens, 2);
      prepared += picture.comingPaints().size();
    }

    assertThat(picture.tiles())
        .hasSizeBetween(8, prepared)
        .extracting(DrawableChunk::paint)
        .containsOnly("evening");
  }

  @Test
  void aLongLowFlightKeepsToItsBudget() {
    long budget = 100L << 20;
    LevelOfDetail<ChunkMesh, String> thrifty = tree(budget);
    LevelOfDetail<ChunkMesh, String> hoarding = tree(ROOMY);

    for (int east = -1900; east < 1900; east += 200) {
      Lens lens = lens(new Vector3(east, 0, 680), 90, -60);
      settle(thrifty, lens, 2);
      settle(hoarding, lens, 2);
    }

    assertThat(thrifty.bytes()).isLessThanOrEqualTo(budget);
    assertThat(hoarding.bytes()).isGreaterThan(2 * budget);
  }

  @Test
  void aWorkersFailureComesOutInTheFrame() {
    LevelOfDetail<ChunkMesh, String> tree = tree(ROOMY);
    tree.repaint(
        chunk -> {
          throw new IllegalStateException("no paint");
        });

    assertThatThrownBy(() -> settle(tree, lens(new Vector3(0, 0, 2000), 0, -90), 2))
        .hasRootCauseMessage("no paint");
  }

  private LevelOfDetail<ChunkMesh, String> tree(long budgetBytes) {
    return new LevelOfDetail<>(
        BLOCK, workers::add, budgetBytes, Function.identity(), chunk -> "noon");
  }

  private Picture<ChunkMesh, String> settle(
      LevelOfDetail<ChunkMesh, String> tree, Lens lens, double pixels) {
    for (int frame = 0; frame < 1000; frame++) {
      Picture<ChunkMesh, String> picture = tree.update(lens, pixels);
      if (picture.settled()) {
        return picture;
      }
      while (!workers.isEmpty()) {
        workers.remove().run();
      }
    }
    throw new AssertionError("The picture never settled");
  }

  private static Lens lens(Vector3 eye, double heading, double pitch) {
    return new Lens(
        eye,
        Vector3.towards(heading, pitch),
        Vector3.towards(heading, pitch + 90),
        90,
        1280,
        720,
        1);
  }

  /** Pixels right of and above the middle, and then the depth. */
  private static Vector3 onScreen(Lens lens, Vector3 point) {
    Vector3 offset = point.minus(lens.eye());
    double depth = offset.dot(lens.forward());
    return new Vector3(
        FOCAL_PIXELS * offset.dot(lens.forward().cross(lens.top())) / depth,
        FOCAL_PIXELS * offset.dot(lens.top()) / depth,
        depth);
  }
}
