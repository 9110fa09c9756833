package org.overlook.desktop.ui.results;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.lesson.marking.Grade;
import org.overlook.lesson.model.Question;
import org.overlook.lesson.results.MarkTable;
import org.overlook.lesson.results.ResultEntry;

/** Students down and questions across. One cell is selected at a time. */
final class MarksTable {
  private static final int BEFORE_QUESTIONS = 2;

  /** One student's answer to one question, whose column is counted from 0. */
  record Square(MarkTable.Row row, Question question, int column, String heading) {}

  private final TableView<MarkTable.Row> table =
      styled(new TableView<>(), Styles.DENSE, Styles.BORDERED, "marks");
  private MarkTable markTable;
  private List<Question> questions = List.of();

  MarksTable(MarkTable first, Runnable onSelect) {
    this.markTable = first;
    table.setId("results-table");
    table.setAccessibleText(Messages.of("results.table"));
    table.setPlaceholder(label(Messages.of("results.none"), "hint"));
    table.getSelectionModel().setCellSelectionEnabled(true);
    show(first);
    table
        .getSelectionModel()
        .getSelectedCells()
        .addListener((InvalidationListener) changed -> onSelect.run());
  }

  Node node() {
    return table;
  }

  /** Shows newer marks, keeping the selection on the same student. */
  void show(MarkTable now) {
    Optional<Square> was = selected();
    markTable = now;
    if (table.getColumns().isEmpty() || !now.columns().equals(questions)) {
      questions = now.columns();
      makeColumns();
    }
    table.getItems().setAll(now.rows());
    table.refresh();
    was.filter(square -> square.column() < questions.size())
        .ifPresent(
            square ->
                IntStream.range(0, now.rows().size())
                    .filter(
                        i -> now.rows().get(i).student().id().equals(square.row().student().id()))
                    .forEach(i -> select(i, square.column())));
  }

  /** The row of the selected cell, which may be a name or a total. */
  Optional<MarkTable.Row> selectedRow() {
    return table.getSelectionModel().getSelectedCells().stream()
        .map(it -> it.getRow())
        .filter(it -> it >= 0 && it < markTable.rows().size())
        .findFirst()
        .map(markTable.rows()::get);
  }

  Optional<Square> selected() {
    var cells = table.getSelectionModel().getSelectedCells();
    int column = cells.isEmpty() ? -1 : cells.get(0).getColumn() - BEFORE_QUESTIONS;
    return selectedRow()
        .filter(row -> column >= 0 && column < questions.size())
        .map(row -> new Square(row, questions.get(column), column, markTable.heading(column)));
  }

  /** Selects the next answer that needs marking by hand, finishing one question before the next. */
  void selectNextToMark() {
    int rows = markTable.rows().size();
    int squares = rows * questions.size();
    int from =
        selected().map(it -> it.column() * rows + markTable.rows().indexOf(it.row())).orElse(-1);
    IntStream.rangeClosed(from + 1, from + squares)
        .map(i -> i % squares)
        .filter(i -> markTable.rows().get(i % rows).waits(questions.get(i / rows)))
        .findFirst()
        .ifPresent(
            i -> {
              select(i % rows, i / rows);
              table.scrollTo(Math.max(0, i % rows - 3));
              table.scrollToColumnIndex(Math.max(0, i / rows - 10));
            });
  }

  private void makeColumns() {
    table.getColumns().clear();
    table.getColumns().add(text(Messages.of("results.student"), 210, row -> row.student().name()));
    table
        .getColumns()
        .add(
            text(
                Messages.of("results.total", MarkTable.figure(markTable.outOf())),
                96,
                this::total));
    for (int i = 0; i < questions.size(); i++) {
      table.getColumns().add(grades(markTable.heading(i), questions.get(i)));
    }
  }

  /** A student who was not asked every quick question has a total out of less. */
  private String total(MarkTable.Row row) {
    String total = MarkTable.figure(markTable.total(row));
    return markTable.outOf(row) == markTable.outOf()
        ? total
        : Messages.of("results.total.fewer", total, MarkTable.figure(markTable.outOf(row)));
  }

  private void select(int row, int question) {
    table
        .getSelectionModel()
        .clearAndSelect(row, table.getColumns().get(BEFORE_QUESTIONS + question));
  }

  private static TableColumn<MarkTable.Row, String> text(
      String heading, double width, Function<MarkTable.Row, String> value) {
    TableColumn<MarkTable.Row, String> column = column(heading, width, value);
    column.setCellFactory(
        it ->
            new TableCell<>() {
              @Override
              protected void updateItem(@Nullable String text, boolean empty) {
                super.updateItem(text, empty);
                setText(text);
                setTooltip(text == null ? null : new Tooltip(text));
              }
            });
    return column;
  }

  private static TableColumn<MarkTable.Row, MarkTable.Row> grades(
      String heading, Question question) {
    TableColumn<MarkTable.Row, MarkTable.Row> column =
        column(heading, heading.length() > 3 ? 66 : 54, row -> row);
    column.setCellFactory(it -> new GradeCell(question));
    return column;
  }

  private static <T> TableColumn<MarkTable.Row, T> column(
      String heading, double width, Function<MarkTable.Row, T> value) {
    var column = new TableColumn<MarkTable.Row, T>(heading);
    column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
    column.setPrefWidth(width);
    column.setSortable(false);
    column.setReorderable(false);
    return column;
  }

  /** Shows points on a colour for the verdict. A mark given by hand has a star. */
  private static final class GradeCell extends TableCell<MarkTable.Row, MarkTable.Row> {
    private final Question question;

    GradeCell(Question question) {
      this.question = question;
      getStyleClass().add("grade");
    }

    @Override
    protected void updateItem(MarkTable.@Nullable Row row, boolean empty) {
      super.updateItem(row, empty);
      Optional<Grade> grade = Optional.ofNullable(row).flatMap(it -> it.grade(question));
      for (Grade.Verdict verdict : Grade.Verdict.values()) {
        pseudoClassStateChanged(
            PseudoClass.getPseudoClass(verdict.name().toLowerCase(Locale.ROOT)),
            grade
                .filter(it -> it.verdict() == verdict && !it.equals(Grade.NOT_MARKED))
                .isPresent());
      }
      String star =
          Optional.ofNullable(row)
                  .flatMap(it -> it.entry(question))
                  .map(ResultEntry::mark)
                  .isPresent()
              ? "*"
              : "";
      boolean madeUp =
          Optional.ofNullable(row)
              .flatMap(it -> it.entry(question))
              .filter(ResultEntry::wasMadeUp)
              .isPresent();
      setText(
          grade
              .map(it -> sign(it, star))
              .map(it -> madeUp ? it + "†" : it)
              .orElse(row == null ? "" : "–"));
      setAccessibleHelp(
          grade
              .map(
                  it ->
                      Messages.of(
                          "results." + (it.equals(Grade.NOT_MARKED) ? "noKey" : it.verdict())))
              .orElse(Messages.of("results.unanswered")));
    }

    private static String sign(Grade grade, String star) {
      if (grade.verdict() == Grade.Verdict.NEEDS_TEACHER) {
        return "?";
      }
      return grade.equals(Grade.NOT_MARKED) ? "•" : MarkTable.figure(grade.points()) + star;
    }
  }
}
