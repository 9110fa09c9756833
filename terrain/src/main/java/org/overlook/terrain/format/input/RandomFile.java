package org.overlook.terrain.format.input;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Reads runs of bytes from anywhere in a file, from any number of threads. */
public final class RandomFile implements Closeable {
  private final FileChannel channel;
  private final long size;

  public RandomFile(Path path) throws IOException {
    this.size = Files.size(path);
    this.channel = FileChannel.open(path);
  }

  public long size() {
    return size;
  }

  /** Reads a run of bytes. It checks that the file holds them before it allocates a buffer. */
  public ByteBuffer read(long offset, long length, ByteOrder order) throws IOException {
    require(offset, length);
    ByteBuffer bytes = ByteBuffer.allocate((int) length).order(order);
    fill(offset, bytes);
    return bytes;
  }

  /** Fills a buffer up to its limit, and rewinds it. */
  public void fill(long offset, ByteBuffer bytes) throws IOException {
    bytes.rewind();
    while (bytes.hasRemaining()) {
      if (channel.read(bytes, offset + bytes.position()) < 0) {
        throw UnreadableFileException.cutShort("before its last heights");
      }
    }
    bytes.rewind();
  }

  public void require(long offset, long length) throws UnreadableFileException {
    if (offset < 0 || length < 0 || length > Integer.MAX_VALUE / 2) {
      throw UnreadableFileException.damaged("it points to data that cannot exist");
    }
    if (offset > size - length) {
      throw UnreadableFileException.cutShort(
          String.format(Locale.ROOT, "after %,d bytes, before all that it lists", size));
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
