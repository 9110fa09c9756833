package org.overlook.bench.load;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.overlook.bench.gdal.GdalProcess;

/** Has GDAL make the benchmark's files, and time its own reads of them. */
final class GdalBaseline implements Closeable {
  private final GdalProcess gdalProcess;

  /** One read, and the mean of the values in the file's own unit. */
  record Read(double millis, double mean) {}

  GdalBaseline(Path root) throws IOException {
    this.gdalProcess = new GdalProcess(root, "gdal_load.py");
  }

  Path makeCog(Path folder, int side) throws IOException {
    Path file = folder.resolve("cog-" + side + ".tif");
    gdalProcess.ask("make " + side + " " + file);
    return file;
  }

  Read read(Path file) throws IOException {
    String[] answer = gdalProcess.ask("read " + file).split(" ", 2);
    return new Read(1000 * Double.parseDouble(answer[0]), Double.parseDouble(answer[1]));
  }

  @Override
  public void close() {
    gdalProcess.close();
  }
}
