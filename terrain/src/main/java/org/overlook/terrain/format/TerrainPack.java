package org.overlook.terrain.format;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.overlook.terrain.geo.Body;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/**
 * A terrain as one compressed, lossless run of bytes: what a host sends its students, and how
 * bundled terrain is stored. Reading it takes no projection library. The layout is in
 * docs/reference/stored-formats.md.
 */
public final class TerrainPack {
  /** The most cells in a terrain that is packed or shown: 4096 x 4096. */
  public static final int MOST_CELLS = 1 << 24;

  private static final byte[] MAGIC = {'O', 'V', 'T', 'P'};

  /** Version 2 adds the shape of the body. Ground on the Earth is still packed as version 1. */
  private static final int VERSION = 2;

  private static final int PREFIX_BYTES = MAGIC.length + 1;
  private static final int BUFFER_BYTES = 1 << 16;

  private TerrainPack() {}

  /** Packs a terrain. The same terrain always gives the same bytes. */
  public static byte[] pack(Terrain terrain) {
    HeightGrid heights = terrain.heights();
    checkSize(heights.columns(), heights.rows());
    var bytes = new ByteArrayOutputStream();
    bytes.writeBytes(MAGIC);
    Body body = terrain.body();
    bytes.write(body.isEarth() ? 1 : VERSION);
    // Residuals are small numbers with few repeats, so searching for matches only costs time.
    var deflater = new Deflater();
    deflater.setStrategy(Deflater.HUFFMAN_ONLY);
    try (var out = new DataOutputStream(new DeflaterOutputStream(bytes, deflater, BUFFER_BYTES))) {
      out.writeUTF(terrain.name());
      out.writeInt(heights.columns());
      out.writeInt(heights.rows());
      out.writeBoolean(terrain.frame().isPresent());
      if (terrain.frame().isPresent()) {
        Place origin = terrain.frame().get().origin();
        out.writeDouble(origin.latitudeDegrees());
        out.writeDouble(origin.longitudeDegrees());
      }
      if (!body.isEarth()) {
        out.writeDouble(body.radiusMetres());
        out.writeDouble(body.flattening());
      }
      for (MapPoint anchor : terrain.placement().anchors()) {
        out.writeDouble(anchor.east());
        out.writeDouble(anchor.north());
      }
      HeightCodec.write(heights, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return bytes.toByteArray();
  }

  public static Terrain unpack(byte[] pack) throws TerrainFileException {
    if (pack.length < PREFIX_BYTES
        || !Arrays.equals(pack, 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
      throw new TerrainFileException("This is not terrain from Overlook.");
    }
    int version = pack[MAGIC.length];
    if (version < 1 || version > VERSION) {
      throw new TerrainFileException(
          "This terrain was packed by a newer Overlook. Update Overlook to open it.");
    }
    var body = new ByteArrayInputStream(pack, PREFIX_BYTES, pack.length - PREFIX_BYTES);
    try (var in = new DataInputStream(new InflaterInputStream(body))) {
      Terrain terrain = read(in, version);
      // Reaching the end is also what makes zlib verify its checksum.
      if (in.read() != -1) {
        throw new IOException("Bytes follow the last height");
      }
      return terrain;
    } catch (IOException | IllegalArgumentException e) {
      throw new TerrainFileException("The terrain is damaged or incomplete. Get it again.", e);
    }
  }

  private static Terrain read(DataInputStream in, int version) throws IOException {
    String name = in.readUTF();
    int columns = in.readInt();
    int rows = in.readInt();
    checkSize(columns, rows);
    Optional<Place> origin =
        in.readBoolean()
            ? Optional.of(new Place(in.readDouble(), in.readDouble()))
            : Optional.empty();
    Body body = version == 1 ? Body.EARTH : Body.shaped(in.readDouble(), in.readDouble());
    Optional<LocalFrame> frame = origin.map(it -> new LocalFrame(it, body));
    List<MapPoint> anchors = new ArrayList<>();
    for (int i = 0; i < Placement.ANCHORS; i++) {
      anchors.add(new MapPoint(in.readDouble(), in.readDouble()));
    }
    var placement = new Placement(columns, rows, anchors);
    return new Terrain(name, HeightCodec.read(columns, rows, in), placement, frame);
  }

  private static void checkSize(int columns, int rows) {
    if (columns < 1 || rows < 1 || (long) columns * rows > MOST_CELLS) {
      throw new IllegalArgumentException("A pack cannot hold " + columns + " x " + rows + " cells");
    }
  }
}
