package org.overlook.web.land;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.DeflaterOutputStream;
import org.overlook.terrain.grid.HeightGrid;

/**
 * Writes what the page's {@code packed.js} reads: a JSON header with its length before it, and then
 * whole numbers, all deflated. A number is a zigzag varint, so small differences take one byte.
 */
final class PackedFile {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  PackedFile(Object header) throws IOException {
    addBytes(JSON.writeValueAsBytes(header));
  }

  void add(long number) {
    long rest = (number << 1) ^ (number >> 63);
    while (rest >= 0x80) {
      out.write((int) (rest & 0x7f) | 0x80);
      rest >>>= 7;
    }
    out.write((int) rest);
  }

  void addBytes(byte[] bytes) {
    add(bytes.length);
    out.writeBytes(bytes);
  }

  /** Adds the heights at a lattice. Each is 0 for a void, or else an odd code of its change. */
  void addHeights(HeightGrid grid, HeightLattice lattice) {
    long last = 0;
    for (int row = 0; row < lattice.rows(); row++) {
      for (int column = 0; column < lattice.columns(); column++) {
        double metres = grid.interpolate(lattice.column(column), lattice.row(row));
        if (Double.isNaN(metres)) {
          add(0);
        } else {
          long steps = Math.round(metres / lattice.stepMetres());
          add(2 * (steps - last) + 1);
          last = steps;
        }
      }
    }
  }

  byte[] toBytes() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (DeflaterOutputStream deflater = new DeflaterOutputStream(packed)) {
      out.writeTo(deflater);
    }
    return packed.toByteArray();
  }
}
