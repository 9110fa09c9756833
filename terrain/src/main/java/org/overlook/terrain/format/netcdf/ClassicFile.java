package org.overlook.terrain.format.netcdf;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.sis.coverage.grid.GridExtent;
import org.apache.sis.io.stream.ChannelDataInput;
import org.apache.sis.storage.AbstractResource;
import org.apache.sis.storage.DataStoreException;
import org.apache.sis.storage.event.StoreListeners;
import org.apache.sis.storage.netcdf.base.Dimension;
import org.apache.sis.storage.netcdf.classic.ChannelDecoder;
import org.overlook.terrain.format.raster.SampleType;

/** A classic NetCDF file, through Apache SIS's decoder. */
final class ClassicFile implements NetCdfFile {
  private static final int BUFFER_BYTES = 1 << 16;
  private final SeekableByteChannel channel;
  private final ChannelDecoder decoder;

  /** Takes ownership of the channel, and closes it in {@link #close}. */
  ClassicFile(SeekableByteChannel channel) throws IOException {
    this.channel = channel;
    try {
      this.decoder =
          new ChannelDecoder(
              new ChannelDataInput("", channel, ByteBuffer.allocate(BUFFER_BYTES), false),
              null,
              null,
              new StoreListeners(null, new AbstractResource(null, false) {}));
    } catch (DataStoreException e) {
      throw new IOException(e);
    }
  }

  @Override
  public List<Variable> variables() {
    return Arrays.stream(decoder.getVariables()).<Variable>map(Stored::new).toList();
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private record Stored(org.apache.sis.storage.netcdf.base.Variable variable) implements Variable {
    @Override
    public String name() {
      return variable.getName();
    }

    @Override
    public int[] shape() {
      return variable.getGridDimensions().stream()
          .mapToInt(it -> Math.toIntExact(it.length()))
          .toArray();
    }

    @Override
    public List<String> dimensions() {
      return variable.getGridDimensions().stream().map(Dimension::getName).toList();
    }

    @Override
    public String attribute(String name) {
      if (variable.getAttributeType(name) == String.class) {
        return Objects.toString(variable.getAttributeAsString(name), "");
      }
      return Optional.ofNullable(variable.getAttributeAsVector(name))
          .map(it -> StringUtils.join(it.doubleValues(), ' '))
          .orElse("");
    }

    @Override
    public Optional<SampleType> type() {
      return Optional.ofNullable(
          switch (variable.getDataType()) {
            case BYTE, UBYTE -> SampleType.INT8;
            case SHORT, USHORT -> SampleType.INT16;
            case INT, UINT -> SampleType.INT32;
            case FLOAT -> SampleType.FLOAT32;
            case DOUBLE -> SampleType.FLOAT64;
            default -> null;
          });
    }

    @Override
    public int rowsTogether() {
      return 1;
    }

    /** SIS lists dimensions in the opposite order to NetCDF: the fastest-varying first. */
    @Override
    public double[] read(long[] first, int[] lengths) throws IOException {
      int last = first.length - 1;
      long[] low = IntStream.rangeClosed(0, last).mapToLong(i -> first[last - i]).toArray();
      long[] high =
          IntStream.rangeClosed(0, last).mapToLong(i -> low[i] + lengths[last - i]).toArray();
      try {
        return variable
            .read(
                new GridExtent(null, low, high, false),
                LongStream.generate(() -> 1).limit(first.length).toArray())
            .doubleValues();
      } catch (DataStoreException e) {
        throw new IOException(e);
      }
    }
  }
}
