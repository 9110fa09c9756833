import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.ZipFile;
import org.overlook.terrain.format.TerrainPack;
import org.overlook.terrain.geo.LocalFrame;
import org.overlook.terrain.geo.Place;
import org.overlook.terrain.grid.HeightGrid;
import org.overlook.terrain.grid.Placement;
import org.overlook.terrain.grid.Terrain;

/**
 * Makes the bundled Jacksboro Fault terrain from Debian's python-matplotlib-data. After a build,
 * from the root of the project:
 *
 * <pre>java -cp 'app/launcher/target/lib/*' lesson-packs/tools/PackJacksboro.java</pre>
 */
final class PackJacksboro {
  private static final String SOURCE =
      "/usr/share/matplotlib/mpl-data/sample_data/jacksboro_fault_dem.npz";
  private static final Path TARGET =
      Path.of("lesson-packs/src/main/resources/org/overlook/lesson/catalog/jacksboro-fault.terrain");
  private static final int COLUMNS = 403;
  private static final int ROWS = 344;

  public static void main(String[] args) throws IOException {
    try (var npz = new ZipFile(SOURCE)) {
      double west = array(npz, "xmin").getDouble();
      // The file's ymin lies north of its ymax. Only with row 0 at ymax is the summit Cross Mountain.
      double north = array(npz, "ymax").getDouble();
      double cell = array(npz, "dx").getDouble();
      ByteBuffer elevation = array(npz, "elevation");
      float[] metres = new float[COLUMNS * ROWS];
      for (int i = 0; i < metres.length; i++) {
        metres[i] = elevation.getShort();
      }
      var frame = new LocalFrame(new Place(north - cell * ROWS / 2, west + cell * COLUMNS / 2));
      Placement placement =
          Placement.sampling(
              COLUMNS,
              ROWS,
              at ->
                  frame.toMap(
                      new Place(north - (at.row() + 0.5) * cell, west + (at.column() + 0.5) * cell)));
      var heights = new HeightGrid(COLUMNS, ROWS, metres);
      var terrain =
          new Terrain("Jacksboro Fault, Tennessee", heights, placement, Optional.of(frame));
      Files.write(TARGET, TerrainPack.pack(terrain));
    }
  }

  /** The values of a NumPy array, which follow a header whose length is at byte 8. */
  private static ByteBuffer array(ZipFile npz, String name) throws IOException {
    byte[] npy = npz.getInputStream(npz.getEntry(name + ".npy")).readAllBytes();
    ByteBuffer values = ByteBuffer.wrap(npy).order(ByteOrder.LITTLE_ENDIAN);
    return values.position(10 + values.getShort(8));
  }
}
