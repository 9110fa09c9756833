package org.overlook.web.land;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.terrain.geo.Vector3;
import org.overlook.terrain.mesh.Chunk;
import org.overlook.terrain.mesh.ChunkTree;
import org.overlook.terrain.shade.Sunlight;

/** The textures of one look: for each chunk's path, the window's own picture as a JPEG. */
final class PictureFiles implements LandFiles.Source {
  private static final Pattern PATH = Pattern.compile(ShapeFiles.PATH);

  private final Landscape painted;
  private final Optional<Vector3> toSun;
  private @Nullable Landscape lit;

  /** With no real sun, the landscape keeps its own light. */
  PictureFiles(Landscape painted, Optional<Vector3> toSun) {
    this.painted = painted;
    this.toSun = toSun;
  }

  @Override
  public Optional<Callable<byte[]>> file(String name) {
    return Optional.of(name)
        .filter(PATH.asMatchPredicate())
        .flatMap(path -> ShapeFiles.chunkAt(new ChunkTree(painted.block()), path))
        .map(chunk -> () -> Jpeg.of(lit().bake(chunk.window()), Chunk.TEXELS));
  }

  /** Shadows are cast only when a page asks, since one that shows only the map never does. */
  private synchronized Landscape lit() {
    if (lit == null) {
      lit =
          toSun
              .map(sun -> painted.withSunlight(Sunlight.real(painted.relief(), sun)))
              .orElse(painted);
    }
    return lit;
  }
}
