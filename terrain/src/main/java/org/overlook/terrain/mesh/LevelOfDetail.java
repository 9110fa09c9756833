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
 * A quadtree of tiles that follows a lens. The texture decides how deep the tree goes, and each
 * tile's mesh is then only as fine as its distance needs. A parent stays until all its children are
 * ready.
 *
 * <p>One thread calls it, once a frame. Shapes and paints are made on the workers.
 */
public final class LevelOfDetail<S, P> {
  /** Few, so that an urgent job never waits behind many that are not. */
  private static final int MOST_JOBS = 4;

  /**
   * A renderer prepares a mesh or texture when it first draws it, so they arrive a few at a time.
   */
  private static final int ARRIVALS_PER_FRAME = 3;

  private static final double MERGE_BELOW = 0.85;

  /** Nothing shows until the first meshes are made, and they are soon replaced. */
  private static final double FIRST_ROUGHNESS = 4;

  /** After ground that is too coarse, which is above 1, and before any that is too fine. */
  private static final double REPAINT_URGENCY = 0.9;

  private final Block block;
  private final Executor workers;
  private final long budgetBytes;
  private final Function<ChunkMesh, S> shaper;
  private final Queue<CompletableFuture<Runnable>> finished = new ConcurrentLinkedQueue<>();
  private final Painting<P> painting;
  private List<Tile<S, P>> roots = List.of();
  private int jobs;
  private long frame;
  private boolean retired;

  /**
   * What to draw, nearest first, so that hidden ground costs little.
   *
   * @param comingPaints paints that will be drawn soon, for the renderer to prepare meanwhile
   * @param errorPixels no cell in the picture is drawn further than this from its place
   * @param settled whether another frame with the same lens would be the same
   */
  public record Picture<S, P>(
      List<Tile<S, P>> tiles,
      List<P> comingPaints,
      int triangles,
      double errorPixels,
      boolean settled) {}

  /** Work for a worker, which gives back what to do on the owner's thread. */
  private record Need<S, P>(Tile<S, P> tile, double urgency, Supplier<Runnable> work) {}

  public LevelOfDetail(
      Block block,
      Executor workers,
      long budgetBytes,
      Function<ChunkMesh, S> shaper,
      Function<Chunk, P> painter) {
    this.block = block;
    this.workers = workers;
    this.budgetBytes = budgetBytes;
    this.shaper = shaper;
    this.painting = new Painting<>(painter);
  }

  /** Has every tile painted again. The old paint stays until the new is ready for all in view. */
  public void repaint(Function<Chunk, P> newPainter) {
    painting.begin(newPainter);
  }

  /** From now on it draws the tiles that it has, and leaves the workers to whatever replaces it. */
  public void retire() {
    retired = true;
  }

  public boolean repainting() {
    return painting.underWay();
  }

  public Picture<S, P> update(Lens lens, double allowedPixels) {
    frame++;
    Detail detail = new Detail(block, lens, allowedPixels);
    if (frame == 1) {
      Supplier<List<Tile<S, P>>> making =
          making(Chunk.roots(block.terrain()), detail, FIRST_ROUGHNESS);
      start(
          () -> {
            List<Tile<S, P>> made = making.get();
            return () -> roots = made;
          });
    }
    takeArrivals();
    List<Tile<S, P>> drawn = new ArrayList<>();
    List<Need<S, P>> needs = new ArrayList<>();
    visit(roots, detail, drawn, needs);
    needs.sort(Comparator.comparingDouble(need -> -need.urgency()));
    // Where frames are already slow, new paint takes no more than one tile's work from each.
    int repaints = detail.strained() ? 1 : MOST_JOBS;
    for (Need<S, P> need : needs) {
      if (!retired
          && jobs < MOST_JOBS
          && !need.tile().busy
          && (need.urgency() != REPAINT_URGENCY || repaints-- > 0)) {
        meet(need);
      }
    }
    if (painting.underWay()
        && !roots.isEmpty()
        && drawn.stream().noneMatch(painting::lacksLatest)) {
      painting.reveal(all());
    }
    return new Picture<>(
        drawn,
        painting.takeArrived(),
        drawn.stream().mapToInt(tile -> tile.shaped.triangles()).sum(),
        drawn.stream().mapToDouble(detail::errorPixels).max().orElse(0),
        jobs == 0);
  }

  /** What the tiles that are kept take up. */
  long bytes() {
    return all().stream().mapToLong(Tile::bytes).sum();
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
      List<Tile<S, P>> siblings, Detail detail, List<Tile<S, P>> drawn, List<Need<S, P>> needs) {
    List<Tile<S, P>> nearestFirst = new ArrayList<>(siblings);
    nearestFirst.sort(
        Comparator.comparingDouble(
            tile -> tile.bounds.centre().onMap().distanceTo(detail.lens().eye().onMap())));
    for (Tile<S, P> tile : nearestFirst) {
      double pressure = detail.pressureToSplit(tile);
      // Merging waits for the parent's own mesh and paint to be good enough again.
      boolean stay =
          tile.split
              && (pressure > MERGE_BELOW
                  || (pressure > 0 && (detail.tooCoarse(tile) || painting.outdated(tile))));
      tile.split = !tile.children.isEmpty() && (pressure > 1 || stay);
      if (tile.split) {
        tile.lastSplitFrame = frame;
        visit(tile.children, detail, drawn, needs);
        if (pressure <= MERGE_BELOW) {
          needs.add(
              new Need<>(
                  tile,
                  0.2,
                  painting.lacksLatest(tile)
                      ? painting.repainting(tile)
                      : reshaping(tile, detail)));
        }
      } else {
        if (tile.shaped.triangles() > 0 && detail.lens().sees(tile.shaped.reach(), 1)) {
          drawn.add(tile);
        }
        if (detail.lens().sees(tile.shaped.reach(), Detail.LOOK_AHEAD)) {
          findNeeds(tile, pressure, detail, needs);
        }
      }
    }
  }

  private void findNeeds(Tile<S, P> tile, double pressure, Detail detail, List<Need<S, P>> needs) {
    if (pressure > 1) {
      needs.add(new Need<>(tile, pressure, dividing(tile, detail)));
    }
    if (detail.tooCoarse(tile) && pressure < 1.5) {
      double urgency = 1 + detail.errorPixels(tile) / detail.allowedPixels();
      needs.add(new Need<>(tile, urgency, reshaping(tile, detail)));
    } else if (painting.lacksLatest(tile)) {
      needs.add(new Need<>(tile, REPAINT_URGENCY, painting.repainting(tile)));
    } else if (detail.tooFine(tile) && jobs == 0) {
      needs.add(new Need<>(tile, 0.5, reshaping(tile, detail)));
    }
  }

  private void meet(Need<S, P> need) {
    need.tile().busy = true;
    start(
        () -> {
          Runnable arrival = need.work().get();
          return () -> {
            need.tile().busy = false;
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

  private Supplier<Runnable> dividing(Tile<S, P> tile, Detail detail) {
    Supplier<List<Tile<S, P>>> making = making(tile.chunk.children(), detail, 1);
    return () -> {
      List<Tile<S, P>> children = making.get();
      return () -> {
        tile.children = children;
        tile.lastSplitFrame = frame;
      };
    };
  }

  private Supplier<Runnable> reshaping(Tile<S, P> tile, Detail detail) {
    return () -> {
      Tile.Shaped<S> shaped = shape(tile.chunk, tile.bounds, detail, 1);
      return () -> tile.shaped = shaped;
    };
  }

  private Supplier<List<Tile<S, P>>> making(List<Chunk> chunks, Detail detail, double roughness) {
    Function<Chunk, Painting.Coat<P>> brush = painting.brush();
    return () -> {
      List<Tile<S, P>> tiles = new ArrayList<>();
      for (Chunk chunk : chunks) {
        Box bounds = block.bounds(chunk);
        tiles.add(
            new Tile<>(chunk, bounds, shape(chunk, bounds, detail, roughness), brush.apply(chunk)));
      }
      return tiles;
    };
  }

  private Tile.Shaped<S> shape(Chunk chunk, Box bounds, Detail detail, double roughness) {
    Slant slant = Slant.seenFrom(detail.lens().eye(), bounds);
    double tolerance = roughness * detail.toleranceMetres(chunk, bounds, slant);
    ChunkMesh mesh = block.mesh(chunk, tolerance, slant);
    Box reach =
        mesh.walls().triangles() == 0
            ? bounds
            : block.footprint(chunk, block.baseMetres(), bounds.centre().up() + bounds.half().up());
    int triangles = mesh.ground().triangles() + mesh.walls().triangles();
    return new Tile.Shaped<>(
        shaper.apply(mesh), slant, tolerance, mesh.errorMetres(), triangles, reach);
  }

  /** Forgets the children that were drawn longest ago. Those in use stay, whatever the budget. */
  private void trimToBudget() {
    long excess = bytes() - budgetBytes;
    if (excess <= 0) {
      return;
    }
    List<Tile<S, P>> deepestAndOldestFirst = all();
    deepestAndOldestFirst.sort(
        Comparator.<Tile<S, P>>comparingLong(tile -> tile.lastSplitFrame)
            .thenComparingInt(tile -> tile.chunk.width() + tile.chunk.height()));
    for (Tile<S, P> tile : deepestAndOldestFirst) {
      if (excess > 0 && tile.lastSplitFrame < frame - 1) {
        excess -= tile.children.stream().mapToLong(Tile::bytes).sum();
        tile.children = List.of();
      }
    }
  }

  private List<Tile<S, P>> all() {
    List<Tile<S, P>> tiles = new ArrayList<>(roots);
    for (int i = 0; i < tiles.size(); i++) {
      tiles.addAll(tiles.get(i).children);
    }
    return tiles;
  }
}
