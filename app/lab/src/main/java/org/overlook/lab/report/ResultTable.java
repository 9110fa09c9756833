package org.overlook.lab.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rows of results. People read the columns that are added here; JSON and CSV have every component
 * of the row's record, under its own name.
 */
public final class ResultTable<R extends Record> {
  private record Column<R>(String heading, boolean flushLeft, Function<R, String> cell) {}

  private final Class<R> type;
  private final List<Column<R>> columns = new ArrayList<>();

  public ResultTable(Class<R> type) {
    this.type = type;
  }

  /** Adds a column of words. */
  public ResultTable<R> words(String heading, Function<R, String> cell) {
    columns.add(new Column<>(heading, true, cell));
    return this;
  }

  /** Adds a column of numbers, with a dash for null. */
  public ResultTable<R> numbers(String heading, int decimals, Function<R, @Nullable Number> cell) {
    columns.add(new Column<>(heading, false, row -> written(cell.apply(row), decimals)));
    return this;
  }

  public String text(List<R> rows) {
    String[] lines = new String[rows.size() + 1];
    for (Column<R> column : columns) {
      List<String> cells =
          Stream.concat(Stream.of(column.heading()), rows.stream().map(column.cell())).toList();
      int width = cells.stream().mapToInt(String::length).max().orElseThrow();
      for (int i = 0; i < lines.length; i++) {
        String cell = cells.get(i);
        String gap = " ".repeat(width - cell.length());
        String padded = column.flushLeft() ? cell + gap : gap + cell;
        lines[i] = lines[i] == null ? padded : lines[i] + "  " + padded;
      }
    }
    StringBuilder text = new StringBuilder();
    Stream.of(lines).forEach(line -> text.append(line.stripTrailing()).append('\n'));
    return text.toString();
  }

  public String json(List<R> rows) throws IOException {
    return new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(rows) + "\n";
  }

  public String csv(List<R> rows) throws IOException {
    CsvSchema.Builder schema = CsvSchema.builder().setUseHeader(true);
    Stream.of(type.getRecordComponents()).forEach(part -> schema.addColumn(part.getName()));
    return new CsvMapper().writer(schema.build()).writeValueAsString(rows);
  }

  private static String written(@Nullable Number number, int decimals) {
    return number == null
        ? "-"
        : String.format(Locale.ROOT, "%." + decimals + "f", number.doubleValue());
  }
}
