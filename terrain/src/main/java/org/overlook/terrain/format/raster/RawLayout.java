package org.overlook.terrain.format.raster;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.overlook.terrain.format.input.RandomFile;

/**
 * Uncompressed values, row after row.
 *
 * @param skip the bytes before the first row
 * @param rowBytes the bytes from one row to the next
 * @param stride the bytes from one value to the next
 */
public record RawLayout(
    Path path, SampleType type, ByteOrder order, long skip, long rowBytes, int stride)
    implements Raster.Values {

  @Override
  public RowReader open(CellWindow window) throws IOException {
    ByteBuffer bytes =
        ByteBuffer.allocate((window.columns() - 1) * stride + type.bytes()).order(order);
    var file = new RandomFile(path);
    return new RowReader() {
      @Override
      public void read(int row, float[] into) throws IOException {
        file.fill(skip + row * rowBytes + (long) window.left() * stride, bytes);
        type.decode(bytes, 0, stride, into, 0, window.columns());
      }

      @Override
      public void close() throws IOException {
        file.close();
      }
    };
  }
}
