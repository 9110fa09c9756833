package org.overlook.terrain.mesh;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A quadtree of chunks whose detail follows the camera. The texture's sharpness decides how deep
 * the tree goes, and each chunk's mesh is then only as fine as its distance needs. A parent is
 * drawn until all its children are ready.
 *
 * <p>One thread calls it, once a frame. Meshes (shapes) and textures (paints) are made on the
 * workers.
 */
public final class LevelOfDetail<S, P> {
  /** Kept small, so that an urgent job never waits behind many that are not urgent. */
  private static final int MOST_JOBS = 4;

  /**
   * A renderer prepares a mesh or texture when it first draws it, so they arrive a few at a time.
   */
  private static final int ARRIVALS_PER_FRAME = 3;

  private static final double MERGE_BELOW = 0.85;

  /**
   * The first meshes have this many times the usual tolerance: nothing shows until they are made,
   * and they are soon replaced.
   */
  private static final double FIRST_ROUGHNESS = 4;

  /**
   * Repainting ranks below refining a coarse mesh, whose urgency is above 1, and above coarsening
   * one that is too fine.
   */
  private static final double REPAINT_URGENCY = 0.9;

  private final TerrainBlock block;
  private final Executor workers;
  private final long budgetBytes;
  private final Function<ChunkMesh, S> shaper;
  private final Queue<CompletableFuture<Runnable>> finished = new ConcurrentLinkedQueue<>();
  private final PaintVersions<P> paintVersions;
  private List<DrawableChunk<S, P>> roots = List.of();
  private int jobs;
  private long frame;
  private boolean begun;
  private boolean retired;

  /**
   * What to draw, nearest first, so that hidden ground costs little.
   *
   * @param comingPaints paints that will be drawn soon, for the renderer to prepare meanwhile
   * @param errorPixels no cell in the picture is drawn further than this from its place
   * @param settled whether another frame with the same lens would be the same
   */
  public record Picture<S, P>(
      List<DrawableChunk<S, P>> tiles,
      List<P> comingPaints,
      int triangles,
      double errorPixels,
      boolean settled) {}

  /**
   * A job that a chunk needs. Its work runs on a worker, and returns a step to run on the thread
   * that calls {@link #update}.
   */
  private record Need<S, P>(
      DrawableChunk<S, P> drawableChunk, double urgency, Supplier<Runnable> work) {}

  public LevelOfDetail(
      TerrainBlock block,
      Executor workers,
      long budgetBytes,
      Function<ChunkMesh, S> shaper,
      Function<Chunk, P> painter) {
    this.block = block;
    this.workers = workers;
    this.budgetBytes = budgetBytes;
    this.shaper = shaper;
    this.paintVersions = new PaintVersions<>(painter);
  }

  /**
   * Starts repainting every chunk. The old paint stays until the new is ready for all chunks in
   * view.
   */
  public void repaint(Function<Chunk, P> newPainter) {
    paintVersions.begin(newPainter);
  }

  /**
   * Stops starting jobs, to leave the workers free for this tree's replacement. The chunks that
   * exist are still drawn.
   */
  public void retire() {
    retired = true;
  }

  public boolean repainting() {
    return paintVersions.underWay();
  }

  /** Starts making the first, rough chunks, unless that has been done. */
  public void begin(Lens lens, double allowedPixels) {
    if (!begun) {
      begun = true;
      DetailRules detail = new DetailRules(block, lens, allowedPixels);
      Supplier<List<DrawableChunk<S, P>>> making =
          making(Chunk.roots(block.terrain()), detail, FIRST_ROUGHNESS);
      start(
          () -> {
            List<DrawableChunk<S, P>> made = making.get();
            return () -> roots = made;
          });
    }
  }

  public Picture<S, P> update(Lens lens, double allowedPixels) {
    frame++;
    DetailRules detail = new DetailRules(block, lens, allowedPixels);
    begin(lens, allowedPixels);
    takeArrivals();
    List<DrawableChunk<S, P>> drawn = new ArrayList<>();
    List<Need<S, P>> needs = new ArrayList<>();
    visit(roots, detail, drawn, needs);
    needs.sort(Comparator.comparingDouble(need -> -need.urgency()));
    // When frames are already slow, start at most one repaint in each frame.
    int repaints = detail.tradesDetailForSpeed() ? 1 : MOST_JOBS;
    for (Need<S, P> need : needs) {
      if (!retired
          && jobs < MOST_JOBS
          && !need.drawableChunk().busy
          && (need.urgency() != REPAINT_URGENCY || repaints-- > 0)) {
        startJobFor(need);
      }
    }
    if (paintVersions.underWay()
        && !roots.isEmpty()
        && drawn.stream().noneMatch(paintVersions::lacksLatest)) {
      paintVersions.reveal(all());
    }
    return new Picture<>(
        drawn,
        paintVersions.takeArrived(),
        drawn.stream().mapToInt(drawableChunk -> drawableChunk.shaped.triangles()).sum(),
        drawn.stream().mapToDouble(detail::errorPixels).max().orElse(0),
        jobs == 0);
  }

  /** The estimated memory of all the chunks that are kept. */
  long bytes() {
    return all().stream().mapToLong(DrawableChunk::bytes).sum();
  }

  private void takeArrivals() {
    boolean any = !finished.isEmpty();
    for (int i = 0; i < ARRIVALS_PER_FRAME && !finished.isEmpty(); i++) {
      jobs--;
      finished.remove().join().run();
    }
    if (any) {
      trimToBudget();
    }
  }

  private void visit(
      List<DrawableChunk<S, P>> siblings,
      DetailRules detail,
      List<DrawableChunk<S, P>> drawn,
      List<Need<S, P>> needs) {
    List<DrawableChunk<S, P>> nearestFirst = new ArrayList<>(siblings);
    nearestFirst.sort(
        Comparator.comparingDouble(
            drawableChunk ->
                drawableChunk.bounds.centre().onMap().distanceTo(detail.lens().eye().onMap())));
    for (DrawableChunk<S, P> drawableChunk : nearestFirst) {
      double pressure = detail.pressureToSplit(drawableChunk);
      // Merging waits for the parent's own mesh and paint to be good enough again.
      boolean stay =
          drawableChunk.split
              && (pressure > MERGE_BELOW
                  || (pressure > 0
                      && (detail.tooCoarse(drawableChunk)
                          || paintVersions.outdated(drawableChunk))));
      drawableChunk.split = !drawableChunk.children.isEmpty() && (pressure > 1 || stay);
      if (drawableChunk.split) {
        drawableChunk.lastSplitFrame = frame;
        visit(drawableChunk.children, detail, drawn, needs);
        if (pressure <= MERGE_BELOW) {
          needs.add(
              new Need<>(
                  drawableChunk,
                  0.2,
                  paintVersions.lacksLatest(drawableChunk)
                      ? paintVersions.repainting(drawableChunk)
                      : reshaping(drawableChunk, detail)));
        }
      } else {
        if (drawableChunk.shaped.triangles() > 0
            && detail.lens().sees(drawableChunk.shaped.reach(), 1)) {
          drawn.add(drawableChunk);
        }
        if (detail.lens().sees(drawableChunk.shaped.reach(), DetailRules.LOOK_AHEAD)) {
          findNeeds(drawableChunk, pressure, detail, needs);
        }
      }
    }
  }

  private void findNeeds(
      DrawableChunk<S, P> drawableChunk,
      double pressure,
      DetailRules detail,
      List<Need<S, P>> needs) {
    if (pressure > 1) {
      needs.add(new Need<>(drawableChunk, pressure, dividing(drawableChunk, detail)));
    }
    if (detail.tooCoarse(drawableChunk) && pressure < 1.5) {
      double urgency = 1 + detail.errorPixels(drawableChunk) / detail.allowedPixels();
      needs.add(new Need<>(drawableChunk, urgency, reshaping(drawableChunk, detail)));
    } else if (paintVersions.lacksLatest(drawableChunk)) {
      needs.add(
          new Need<>(drawableChunk, REPAINT_URGENCY, paintVersions.repainting(drawableChunk)));
    } else if (detail.tooFine(drawableChunk) && jobs == 0) {
      needs.add(new Need<>(drawableChunk, 0.5, reshaping(drawableChunk, detail)));
    }
  }

  private void startJobFor(Need<S, P> need) {
    need.drawableChunk().busy = true;
    start(
        () -> {
          Runnable arrival = need.work().get();
          return () -> {
            need.drawableChunk().busy = false;
            arrival.run();
          };
        });
  }

  @SuppressWarnings("FutureReturnValueIgnored") // a failure is thrown when the job is taken
  private void start(Supplier<Runnable> work) {
    jobs++;
    CompletableFuture<Runnable> job = CompletableFuture.supplyAsync(work, workers);
    job.whenComplete((arrival, failure) -> finished.add(job));
  }

  private Supplier<Runnable> dividing(DrawableChunk<S, P> drawableChunk, DetailRules detail) {
    Supplier<List<DrawableChunk<S, P>>> making = making(drawableChunk.chunk.children(), detail, 1);
    return () -> {
      List<DrawableChunk<S, P>> children = making.get();
      return () -> {
        drawableChunk.children = children;
        drawableChunk.lastSplitFrame = frame;
      };
    };
  }

  private Supplier<Runnable> reshaping(DrawableChunk<S, P> drawableChunk, DetailRules detail) {
    return () -> {
      DrawableChunk.Shaped<S> shaped = shape(drawableChunk.chunk, drawableChunk.bounds, detail, 1);
      return () -> drawableChunk.shaped = shaped;
    };
  }

  private Supplier<List<DrawableChunk<S, P>>> making(
      List<Chunk> chunks, DetailRules detail, double roughness) {
    Function<Chunk, PaintVersions.Version<P>> currentPainter = paintVersions.currentPainter();
    return () -> {
      List<DrawableChunk<S, P>> drawables = new ArrayList<>();
      for (Chunk chunk : chunks) {
        BoundingBox3 bounds = block.bounds(chunk);
        drawables.add(
            new DrawableChunk<>(
                chunk,
                bounds,
                shape(chunk, bounds, detail, roughness),
                currentPainter.apply(chunk)));
      }
      return drawables;
    };
  }

  private DrawableChunk.Shaped<S> shape(
      Chunk chunk, BoundingBox3 bounds, DetailRules detail, double roughness) {
    ToleranceScale toleranceScale = ToleranceScale.seenFrom(detail.lens().eye(), bounds);
    double tolerance = roughness * detail.toleranceMetres(chunk, bounds, toleranceScale);
    ChunkMesh mesh = block.mesh(chunk, tolerance, toleranceScale);
    BoundingBox3 reach =
        mesh.walls().triangles() == 0
            ? bounds
            : block.footprint(chunk, block.baseMetres(), bounds.centre().up() + bounds.half().up());
    int triangles = mesh.ground().triangles() + mesh.walls().triangles();
    return new DrawableChunk.Shaped<>(
        shaper.apply(mesh), toleranceScale, tolerance, mesh.errorMetres(), triangles, reach);
  }

  /**
   * Drops the children that were drawn longest ago, until the chunks fit the memory budget. Those
   * in use always stay.
   */
  private void trimToBudget() {
    long excess = bytes() - budgetBytes;
    if (excess <= 0) {
      return;
    }
    List<DrawableChunk<S, P>> deepestAndOldestFirst = all();
    deepestAndOldestFirst.sort(
        Comparator.<DrawableChunk<S, P>>comparingLong(drawableChunk -> drawableChunk.lastSplitFrame)
            .thenComparingInt(
                drawableChunk -> drawableChunk.chunk.width() + drawableChunk.chunk.height()));
    for (DrawableChunk<S, P> drawableChunk : deepestAndOldestFirst) {
      if (excess > 0 && drawableChunk.lastSplitFrame < frame - 1) {
        excess -= drawableChunk.children.stream().mapToLong(DrawableChunk::bytes).sum();
        drawableChunk.children = List.of();
      }
    }
  }

  private List<DrawableChunk<S, P>> all() {
    List<DrawableChunk<S, P>> drawables = new ArrayList<>(roots);
    for (int i = 0; i < drawables.size(); i++) {
      drawables.addAll(drawables.get(i).children);
    }
    return drawables;
  }
}
