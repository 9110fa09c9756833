package org.overlook.terrain.format.netcdf;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.overlook.terrain.format.raster.SampleType;

/**
 * An open NetCDF file, classic or NetCDF-4. The libraries behind it may throw any exception on a
 * damaged file.
 */
interface NetCdfFile extends Closeable {
  /** An array with a name and attributes. */
  interface Variable {
    String name();

    /** The length of each dimension; the last varies fastest. */
    int[] shape();

    /** The name of each dimension. */
    List<String> dimensions();

    /** An attribute as text; empty if it is missing. Several numbers have spaces between them. */
    String attribute(String name);

    /** Empty unless it holds numbers. */
    Optional<SampleType> type();

    /** How many rows are compressed together. */
    int rowsTogether();

    double[] read(long[] first, int[] lengths) throws IOException;
  }

  List<Variable> variables();
}
