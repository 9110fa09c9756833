package org.overlook.terrain.format.netcdf;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.overlook.terrain.format.crs.CoordinateSystem;
import org.overlook.terrain.format.crs.SystemText;
import org.overlook.terrain.format.crs.UnknownSystemException;
import org.overlook.terrain.format.input.InputFile;
import org.overlook.terrain.format.input.InputLimits;
import org.overlook.terrain.format.input.UnreadableFileException;
import org.overlook.terrain.format.netcdf.NetCdfFile.Variable;
import org.overlook.terrain.format.raster.BandedRows;
import org.overlook.terrain.format.raster.CellWindow;
import org.overlook.terrain.format.raster.Georeference;
import org.overlook.terrain.format.raster.GridAxis;
import org.overlook.terrain.format.raster.Lattice;
import org.overlook.terrain.format.raster.Raster;
import org.overlook.terrain.format.raster.ValueEncoding;
import org.overlook.terrain.geo.Body;
import org.overlook.terrain.geo.HeightUnit;

/**
 * Reads the grids in a NetCDF file that follows the CF or COARDS conventions, as GEBCO, ETOPO and
 * GMT do.
 */
public final class NetCdf {
  private static final int CELLS_A_BAND = 1 << 20;

  /**
   * The NetCDF library's fill value for 16-bit cells that were never written, used if the file
   * names no other.
   */
  private static final double DEFAULT_FILL = -32_767;

  /** Kept in a field, because a logger that is garbage collected loses its level. */
  private static final List<Logger> SILENCED =
      Stream.of("io.jhdf", "org.apache.sis").map(Logger::getLogger).toList();

  private final Path path;
  private final boolean classic;
  private final Map<String, Variable> variables = new LinkedHashMap<>();

  private NetCdf(Path path, boolean classic) {
    this.path = path;
    this.classic = classic;
  }

  public static boolean matches(String start) {
    return Stream.of("CDF\1", "CDF\2", "\u0089HDF").anyMatch(start::startsWith);
  }

  /** Each grid, by the name of its variable. */
  public static Map<String, Raster> open(InputFile file) throws IOException {
    SILENCED.forEach(logger -> logger.setLevel(Level.OFF));
    var netCdf = new NetCdf(file.path(), file.start()[0] == 'C');
    try (NetCdfFile open = netCdf.openFile()) {
      return decoding(() -> netCdf.grids(open));
    }
  }

  private NetCdfFile openFile() throws IOException {
    SeekableByteChannel channel = Files.newByteChannel(path);
    try {
      return decoding(() -> classic ? new ClassicFile(channel) : new Hdf5File(channel, path));
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  private Map<String, Raster> grids(NetCdfFile file) throws IOException {
    file.variables().forEach(it -> variables.put(it.name(), it));
    Map<String, Raster> grids = new LinkedHashMap<>();
    for (Variable variable : variables.values()) {
      List<String> dimensions = variable.dimensions();
      int rank = dimensions.size();
      if (rank >= 2
          && variable.type().isPresent()
          && variables.keySet().containsAll(dimensions.subList(rank - 2, rank))) {
        grids.put(
            variable.name(),
            raster(
                variable, variable(dimensions.get(rank - 1)), variable(dimensions.get(rank - 2))));
      }
    }
    if (grids.isEmpty()) {
      throw UnreadableFileException.unsupported(
          "is an HDF or NetCDF file with no grid of rows and columns");
    }
    return grids;
  }

  private Variable variable(String name) {
    return Objects.requireNonNull(variables.get(name));
  }

  private Raster raster(Variable heights, Variable along, Variable down) throws IOException {
    // With no system to give its unit, a grid is taken to be in metres.
    double unit =
        wktOf(heights).isPresent()
            ? 1
            : HeightUnit.named(along.attribute("units")).map(HeightUnit::metres).orElse(1.0);
    GridAxis columns = axis(along, unit);
    GridAxis rows = axis(down, unit);
    boolean transposed = isY(along) && !isY(down);
    Lattice lattice =
        transposed
            ? new Lattice(rows.first(), columns.first(), 0, columns.step(), rows.step(), 0)
            : new Lattice(columns.first(), rows.first(), columns.step(), 0, 0, rows.step());
    int rowsTogether = heights.rowsTogether();
    if (rowsTogether < 1
        || (long) rowsTogether * columns.count() > InputLimits.MOST_CELLS_AT_ONCE) {
      throw UnreadableFileException.unsupported(
          "keeps its heights in blocks of " + rowsTogether + " rows");
    }
    String name = heights.name();
    return new Raster(
        "NetCDF",
        "",
        columns.count(),
        rows.count(),
        new Georeference(Optional.of(lattice), system(heights, transposed ? down : along)),
        encoding(heights),
        window -> new BandedRows(window, CELLS_A_BAND, rowsTogether, decoder(name)));
  }

  private static boolean isY(Variable axis) {
    return axis.name().matches("(?i)y|lat(itude)?|northing")
        || axis.attribute("units").matches("(?i)degrees?_?n(orth)?");
  }

  private static GridAxis axis(Variable coordinates, double unit) throws IOException {
    int[] shape = coordinates.shape();
    InputLimits.checkSides(shape[0], 1);
    return GridAxis.through(
            Arrays.stream(coordinates.read(new long[1], shape)).map(it -> it * unit).toArray())
        .filter(it -> it.count() == shape[0])
        .orElseThrow(
            () ->
                UnreadableFileException.unsupported(
                    "has a grid whose " + coordinates.name() + " is not evenly spaced"));
  }

  private Georeference.SystemSource system(Variable heights, Variable x) {
    Optional<Variable> mapping =
        Optional.ofNullable(variables.get(heights.attribute("grid_mapping")));
    Optional<String> wkt = wktOf(heights);
    boolean degrees =
        x.attribute("units").startsWith("degree") || x.name().matches("(?i)lon(gitude)?");
    Optional<HeightUnit> unit =
        HeightUnit.named(x.attribute("units")).filter(HeightUnit.KILOMETRES::equals);
    double radius =
        mapping
            .map(it -> number(it, "semi_major_axis", number(it, "earth_radius", Double.NaN)))
            .orElse(Double.NaN);
    String projection = mapping.map(it -> it.attribute("grid_mapping_name")).orElse("");
    return () -> {
      if (wkt.isPresent()) {
        CoordinateSystem stated = SystemText.parse(wkt.get());
        return Optional.of(unit.map(it -> stated.inUnitsOf(it.metres())).orElse(stated));
      } else if (degrees) {
        return Optional.of(
            CoordinateSystem.degreesOnSphere(
                Double.isNaN(radius) ? Body.EARTH.radiusMetres() : radius));
      } else if (projection.isEmpty()) {
        return Optional.empty();
      }
      throw new UnknownSystemException(projection);
    };
  }

  private Optional<String> wktOf(Variable heights) {
    return Stream.concat(
            Stream.ofNullable(variables.get(heights.attribute("grid_mapping"))), Stream.of(heights))
        .flatMap(it -> Stream.of("crs_wkt", "spatial_ref", "esri_pe_string").map(it::attribute))
        .filter(it -> !it.isBlank())
        .findFirst();
  }

  private static ValueEncoding encoding(Variable heights) {
    int[] shape = heights.shape();
    long layers =
        Arrays.stream(shape, 0, shape.length - 2).asLongStream().reduce(1, (a, b) -> a * b);
    String positive = heights.attribute("positive");
    boolean depths =
        positive.equalsIgnoreCase("down")
            || (positive.isEmpty()
                && heights.attribute("standard_name").matches("depth|sea_floor_depth.*"));
    int sign = depths ? -1 : 1;
    return new ValueEncoding(
        heights.type().orElseThrow(),
        (int) layers,
        number(heights, "_FillValue", number(heights, "missing_value", DEFAULT_FILL)),
        sign * number(heights, "scale_factor", 1),
        sign * number(heights, "add_offset", 0),
        HeightUnit.inHeading(heights.attribute("long_name"))
            .filter(it -> heights.attribute("units").isBlank())
            .map(HeightUnit::label)
            .orElse(heights.attribute("units")));
  }

  private static double number(Variable variable, String attribute, double otherwise) {
    return NumberUtils.toDouble(
        StringUtils.substringBefore(variable.attribute(attribute), " "), otherwise);
  }

  private BandedRows.Decoder decoder(String name) throws IOException {
    NetCdfFile file = openFile();
    return new BandedRows.Decoder() {
      @Override
      public void decode(CellWindow band, float[] into) throws IOException {
        double[] values =
            decoding(
                () ->
                    read(
                        file.variables().stream()
                            .filter(it -> it.name().equals(name))
                            .findFirst()
                            .orElseThrow(),
                        band));
        if (values.length != band.cells()) {
          throw UnreadableFileException.cutShort("before its last heights");
        }
        for (int i = 0; i < values.length; i++) {
          into[i] = (float) values[i];
        }
      }

      @Override
      public void close() throws IOException {
        file.close();
      }
    };
  }

  /** Reads a band of rows. If the variable has several times or levels, it reads the first. */
  private static double[] read(Variable heights, CellWindow band) throws IOException {
    int rank = heights.shape().length;
    long[] first = new long[rank];
    int[] lengths = new int[rank];
    Arrays.fill(lengths, 1);
    first[rank - 2] = band.top();
    first[rank - 1] = band.left();
    lengths[rank - 2] = band.rows();
    lengths[rank - 1] = band.columns();
    double least =
        number(heights, "valid_range", number(heights, "valid_min", Double.NEGATIVE_INFINITY));
    double most =
        NumberUtils.toDouble(
            StringUtils.substringAfter(heights.attribute("valid_range"), " "),
            number(heights, "valid_max", Double.POSITIVE_INFINITY));
    double[] values = heights.read(first, lengths);
    Arrays.setAll(values, i -> values[i] < least || values[i] > most ? Double.NaN : values[i]);
    return values;
  }

  private static <T> T decoding(Callable<T> work) throws UnreadableFileException {
    try {
      return work.call();
    } catch (UnreadableFileException e) {
      throw e;
    } catch (Exception | StackOverflowError | LinkageError e) {
      throw new UnreadableFileException(
          "is damaged or cut short, or is a kind of NetCDF that Overlook does not read. Get the file again, or convert it to GeoTIFF with QGIS (Raster > Conversion > Translate).",
          e);
    }
  }
}
