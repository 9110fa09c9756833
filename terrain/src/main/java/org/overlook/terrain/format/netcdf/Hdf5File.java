package org.overlook.terrain.format.netcdf;

import io.jhdf.HdfFile;
import io.jhdf.api.Attribute;
import io.jhdf.api.Dataset;
import io.jhdf.api.dataset.ChunkedDataset;
import java.lang.reflect.Array;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.overlook.terrain.format.raster.SampleType;

/** A NetCDF-4 file, which is HDF5 inside, through jHDF. Links to other files are not followed. */
final class Hdf5File implements NetCdfFile {
  private static final Map<Class<?>, SampleType> TYPES =
      Map.of(
          byte.class,
          SampleType.INT8,
          short.class,
          SampleType.INT16,
          int.class,
          SampleType.INT32,
          long.class,
          SampleType.INT64,
          float.class,
          SampleType.FLOAT32,
          double.class,
          SampleType.FLOAT64);

  private final HdfFile file;

  /**
   * Takes ownership of the channel. Given only a path, jHDF would memory-map the file, and Windows
   * could not then delete it.
   */
  Hdf5File(SeekableByteChannel channel, Path path) {
    this.file = new HdfFile(channel, path.toUri());
  }

  @Override
  public List<Variable> variables() {
    return file.getChildren().values().stream()
        .filter(Dataset.class::isInstance)
        .<Variable>map(it -> new Stored((Dataset) it))
        .toList();
  }

  @Override
  public void close() {
    file.close();
  }

  /** The numbers in a number, or in arrays to any depth. */
  private static DoubleStream numbers(Object data) {
    if (data instanceof Object[] nested) {
      return Arrays.stream(nested).flatMapToDouble(Hdf5File::numbers);
    }
    if (data instanceof Number number) {
      return DoubleStream.of(number.doubleValue());
    }
    return data.getClass().isArray()
        ? IntStream.range(0, Array.getLength(data)).mapToDouble(i -> Array.getDouble(data, i))
        : DoubleStream.empty();
  }

  private record Stored(Dataset dataset) implements Variable {
    @Override
    public String name() {
      return dataset.getName();
    }

    @Override
    public int[] shape() {
      return dataset.getDimensions();
    }

    /** A variable lists the addresses of its dimensions' own datasets. */
    @Override
    public List<String> dimensions() {
      Attribute list = dataset.getAttribute("DIMENSION_LIST");
      return list == null
          ? List.of()
          : numbers(list.getData())
              .mapToObj(
                  address ->
                      dataset.getHdfFile().getChildren().values().stream()
                          .filter(it -> it instanceof Dataset && it.getAddress() == (long) address)
                          .map(io.jhdf.api.Node::getName)
                          .findFirst()
                          .orElse(""))
              .toList();
    }

    @Override
    public String attribute(String name) {
      Attribute attribute = dataset.getAttribute(name);
      Object data = attribute == null || attribute.isEmpty() ? "" : attribute.getData();
      Object first = data instanceof String[] lines ? String.join("", lines) : data;
      return first instanceof String text ? text : StringUtils.join(numbers(first).toArray(), ' ');
    }

    @Override
    public Optional<SampleType> type() {
      return Optional.ofNullable(TYPES.get(dataset.getJavaType()));
    }

    @Override
    public int rowsTogether() {
      return dataset instanceof ChunkedDataset chunked
          ? chunked.getChunkDimensions()[shape().length - 2]
          : 1;
    }

    @Override
    public double[] read(long[] first, int[] lengths) {
      return numbers(dataset.getData(first, lengths)).toArray();
    }
  }
}
