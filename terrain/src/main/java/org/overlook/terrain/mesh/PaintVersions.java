package org.overlook.terrain.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Tracks the versions of a terrain's paint. A new version is held back until every chunk in the
 * picture has it, so that the ground changes all at once and is never a patchwork.
 */
final class PaintVersions<P> {
  private final List<P> arrived = new ArrayList<>();
  private Function<Chunk, P> painter;
  private int latest;
  private int shown;

  record Version<P>(P paint, int edition) {}

  PaintVersions(Function<Chunk, P> painter) {
    this.painter = painter;
  }

  void begin(Function<Chunk, P> newPainter) {
    painter = newPainter;
    latest++;
  }

  boolean underWay() {
    return shown != latest;
  }

  /** A function that paints a chunk in the current version, and may run on any thread. */
  Function<Chunk, Version<P>> currentPainter() {
    Function<Chunk, P> paint = painter;
    int edition = latest;
    return chunk -> new Version<>(paint.apply(chunk), edition);
  }

  /**
   * A job that repaints a chunk on a worker, and returns a step to run on the thread that owns the
   * chunks.
   */
  Supplier<Runnable> repainting(DrawableChunk<?, P> drawableChunk) {
    Function<Chunk, Version<P>> currentPainter = currentPainter();
    return () -> {
      Version<P> version = currentPainter.apply(drawableChunk.chunk);
      return () -> {
        drawableChunk.newestVersion = version;
        if (version.edition() <= shown) {
          drawableChunk.shownVersion = version;
        } else {
          arrived.add(version.paint());
        }
      };
    };
  }

  boolean lacksLatest(DrawableChunk<?, P> drawableChunk) {
    return drawableChunk.newestVersion.edition() != latest;
  }

  boolean outdated(DrawableChunk<?, P> drawableChunk) {
    return drawableChunk.shownVersion.edition() < shown;
  }

  /**
   * Shows the latest version, and drops the children of unsplit chunks, since they were not
   * repainted.
   */
  <S> void reveal(List<DrawableChunk<S, P>> all) {
    shown = latest;
    for (DrawableChunk<S, P> drawableChunk : all) {
      drawableChunk.shownVersion = drawableChunk.newestVersion;
      if (!drawableChunk.split) {
        drawableChunk.children = List.of();
      }
    }
  }

  /** The paints that have been held back since the last call. */
  List<P> takeArrived() {
    List<P> paints = List.copyOf(arrived);
    arrived.clear();
    return paints;
  }
}
