package org.overlook.launcher;

import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import org.overlook.core.storage.FileKind;
import org.overlook.core.world.flight.Pose;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.Terrain;

/** What {@code --trace} writes: a row for each frame, flushed as it is made. */
final class TraceFile implements Closeable {
  private final Optional<Writer> out;

  private TraceFile(Optional<Writer> out) {
    this.out = out;
  }

  /** Opens the file. With no path, the trace writes nothing. */
  static TraceFile open(Optional<Path> path) throws IOException {
    if (path.isEmpty()) {
      return new TraceFile(Optional.empty());
    }
    FileKind found = FileKind.of(path.get());
    // Allow /dev/stdout, which is whatever file the shell has opened for it.
    if (found != FileKind.NOTHING
        && found != FileKind.TRACE
        && !path.get().toString().matches("/dev/std(out|err)")) {
      throw new IOException(
          path.get() + " is there already, and is not a trace. Give --trace another name.");
    }
    try {
      Writer out = Files.newBufferedWriter(path.get());
      out.append("time_ms,lat,lon,altitude_m,heading_deg\n").flush();
      return new TraceFile(Optional.of(out));
    } catch (IOException e) {
      throw new IOException(
          "Cannot write the trace to " + path.get() + ". Choose a folder that you may write in.",
          e);
    }
  }

  void write(long frameNanos, Pose pose, Terrain terrain) throws IOException {
    if (out.isEmpty()) {
      return;
    }
    Instant now = Instant.now();
    double epochMillis =
        now.getEpochSecond() * 1e3 + (now.getNano() - (System.nanoTime() - frameNanos)) / 1e6;
    LocalFrame frame =
        terrain
            .frame()
            .orElseThrow(
                () -> new IOException("This terrain has no place on the Earth, so no trace."));
    MapPoint point = pose.position().onMap();
    Place place = frame.toPlace(point);
    String row =
        String.format(
            Locale.ROOT,
            "%.3f,%.8f,%.8f,%.3f,%.3f\n",
            epochMillis,
            place.latitudeDegrees(),
            place.longitudeDegrees(),
            pose.position().up(),
            Pose.compass(pose.headingDegrees() + frame.convergenceDegrees(point)));
    out.get().append(row).flush();
  }

  @Override
  public void close() throws IOException {
    if (out.isPresent()) {
      out.get().close();
    }
  }
}
