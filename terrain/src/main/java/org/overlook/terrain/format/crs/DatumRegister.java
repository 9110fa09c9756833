package org.overlook.terrain.format.crs;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.geotools.referencing.ReferencingFactoryFinder;
import org.geotools.referencing.factory.epsg.ThreadedEpsgFactory;

/**
 * What the EPSG's register, inside GeoTools, says of datums. GeoTools' own searches miss many of
 * Esri's names, and find no shift at all for a datum if one of its shifts needs a grid.
 */
final class DatumRegister {
  /**
   * Selects only the methods that need no grid file: a change of meridian, and those of two to ten
   * parameters.
   */
  private static final String SHIFTS =
      """
      select o.coord_op_code, o.target_crs_code, coalesce(o.coord_op_accuracy, 1000),
        e.bbox_west_bound_lon, e.bbox_south_bound_lat, e.bbox_east_bound_lon, e.bbox_north_bound_lat,
        o.source_crs_code, o.coord_op_method_code
      from epsg_coordoperation o
      join epsg_usage u on u.object_table_name = 'epsg_coordoperation' and u.object_code = o.coord_op_code
      join epsg_extent e on e.extent_code = u.extent_code
      where o.source_crs_code = ? and o.deprecated = 0
        and o.coord_op_method_code in (9601, 9603, 9604, 9605, 9606, 9607, 9619, 9636)
      """;

  private static final String NAMES =
      """
      select c.coord_ref_sys_code, n.name from epsg_coordinatereferencesystem c
      join (select datum_code as code, datum_name as name from epsg_datum
        union select datum_code, cast(datum_code as varchar(9)) from epsg_datum
        union select datum_code, coord_ref_sys_name from epsg_coordinatereferencesystem where coord_ref_sys_kind = 'geographic 2D'
        union select object_code, alias from epsg_alias where object_table_name = 'epsg_datum') n on n.code = c.datum_code
      where c.coord_ref_sys_kind = 'geographic 2D' and c.deprecated = ? order by c.coord_ref_sys_code
      """;

  private static final String PARAMETERS =
      """
      select v.parameter_code, v.parameter_value * u.factor_b / u.factor_c
      from epsg_coordoperationparamvalue v join epsg_unitofmeasure u on u.uom_code = v.uom_code
      where v.coord_op_code = ?
      """;

  /** A transformation from one geographic system to another, each known by its code. */
  record Shift(
      int code, int target, double accuracyMetres, AreaOfUse region, int source, int method) {}

  private record Name(int system, String plain) {}

  private interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  private static final Map<Integer, List<Shift>> SHIFTS_FROM = new ConcurrentHashMap<>();

  /**
   * The names of all datums, loaded on first use. A file that gives an EPSG code never needs them.
   */
  private static final class Names {
    static final List<Name> ALL =
        query(NAMES, 0, row -> new Name(row.getInt(1), plain(row.getString(2))));
  }

  private DatumRegister() {}

  static List<Shift> shiftsFrom(int system) {
    return SHIFTS_FROM.computeIfAbsent(
        system,
        code ->
            query(
                SHIFTS,
                code,
                row ->
                    new Shift(
                        row.getInt(1),
                        row.getInt(2),
                        row.getDouble(3),
                        new AreaOfUse(
                            row.getDouble(4), row.getDouble(5), row.getDouble(6), row.getDouble(7)),
                        row.getInt(8),
                        row.getInt(9))));
  }

  /** A shift's parameters by their EPSG codes, in metres, radians and plain ratios. */
  static Map<Integer, Double> parametersOf(Shift shift) {
    return query(PARAMETERS, shift.code(), row -> Map.entry(row.getInt(1), row.getDouble(2)))
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  /**
   * The geographic systems on a datum of this name or code; then those that add a year to the name.
   */
  static Stream<Integer> systemsNamed(String name) {
    String wanted = plain(name);
    return Stream.concat(
            Names.ALL.stream().filter(it -> it.plain().equals(wanted)),
            Names.ALL.stream()
                .filter(
                    it ->
                        it.plain().startsWith(wanted)
                            && it.plain().substring(wanted.length()).matches("\\d{4}")
                            && !wanted.isEmpty()))
        .map(Name::system);
  }

  /**
   * Normalises a datum's name, so that "D_South_American_1969" equals "South American Datum 1969".
   */
  private static String plain(String name) {
    return StringUtils.stripAccents(name)
        .toLowerCase(Locale.ROOT)
        .replace("05(2012)", "05/12") // Esri's spelling of Israel's, which the register lacks
        .replaceAll("^(d|gcs)_|datum|ensemble|[^a-z\\d]", "");
  }

  private static <T> List<T> query(String sql, int parameter, RowReader<T> reader) {
    Epsg.start();
    ThreadedEpsgFactory register =
        ReferencingFactoryFinder.getCRSAuthorityFactories(null).stream()
            .filter(ThreadedEpsgFactory.class::isInstance)
            .map(ThreadedEpsgFactory.class::cast)
            .findFirst()
            .orElseThrow();
    try (Connection connection = register.getDataSource().getConnection();
        PreparedStatement statement = connection.prepareStatement(sql)) {
      statement.setInt(1, parameter);
      List<T> rows = new ArrayList<>();
      try (ResultSet row = statement.executeQuery()) {
        while (row.next()) {
          rows.add(reader.read(row));
        }
      }
      return rows;
    } catch (SQLException e) {
      throw new IllegalStateException("GeoTools' EPSG database cannot be read", e);
    }
  }
}
