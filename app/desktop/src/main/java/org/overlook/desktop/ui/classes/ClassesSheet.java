package org.overlook.desktop.ui.classes;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.spring;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.overlook.desktop.ui.kit.FileDialogs;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.lesson.classes.ClassList;
import org.overlook.lesson.classes.ClassLists;
import org.overlook.lesson.classes.ListedStudent;

/** The sheet that lists the teacher's classes and their students. Each change is saved at once. */
public final class ClassesSheet {
  private final Jobs jobs;
  private final Sheets sheets;
  private final ClassLists lists;
  private final ClassForms forms;
  private final ImportSheets imports;
  private Consumer<Optional<String>> whenClosed = last -> {};
  private Optional<Consumer<String>> gradebook = Optional.empty();

  public ClassesSheet(Jobs jobs, Sheets sheets, FileDialogs fileDialogs, ClassLists lists) {
    this.jobs = jobs;
    this.sheets = sheets;
    this.lists = lists;
    forms = new ClassForms(jobs, sheets, lists, this::reload);
    imports = new ImportSheets(jobs, sheets, fileDialogs, lists, forms);
  }

  /**
   * Opens on the class with a key, or else the first.
   *
   * @param closed must close or replace the sheet, and gets the key of the class that was showing
   */
  public void show(Optional<String> key, Consumer<Optional<String>> closed) {
    whenClosed = closed;
    gradebook = Optional.empty();
    reload(key);
  }

  /**
   * Opens with nothing to go back to, and so with a button that leads on to a class's gradebook.
   */
  public void showAlone(String key, Consumer<String> openGradebook) {
    whenClosed = last -> sheets.close();
    gradebook = Optional.of(openGradebook);
    reload(Optional.of(key));
  }

  ClassLists lists() {
    return lists;
  }

  /** Reads the classes, off the FX thread. */
  void read(Consumer<ClassLists.Listing> then) {
    jobs.quietly(
        progress -> lists.list(),
        then,
        failure -> then.accept(new ClassLists.Listing(List.of(), List.of(jobs.explain(failure)))));
  }

  private void reload(Optional<String> key) {
    read(listing -> show(listing, key));
  }

  private void show(ClassLists.Listing listing, Optional<String> key) {
    ListView<ClassList> classes = new ListView<>(FXCollections.observableList(listing.classes()));
    classes.setId("classes-all");
    classes.setAccessibleText(Messages.of("classes.title"));
    classes.setCellFactory(it -> new ClassCell());
    var selection = classes.getSelectionModel();
    VBox detail = styled(wide(new VBox(paragraph(Messages.of("classes.none")))), "class-detail");
    gradebook.ifPresent(
        open -> detail.getChildren().add(button("records.elsewhere", () -> open.accept(""))));
    selection
        .selectedItemProperty()
        .addListener(
            (changed, was, now) -> {
              if (now != null) {
                detail.getChildren().setAll(detail(now));
              }
            });
    listing.classes().stream()
        .filter(it -> key.equals(Optional.of(it.key())))
        .findAny()
        .ifPresentOrElse(selection::select, selection::selectFirst);
    VBox.setVgrow(classes, Priority.ALWAYS);
    Button make = wide(button("classes.new", forms::makeClass));
    VBox body =
        new VBox(
            styled(
                new HBox(styled(new VBox(classes, make), "class-names"), detail), "class-columns"));
    listing.errors().stream()
        .limit(2)
        .forEach(it -> body.getChildren().add(paragraph(it, "caution")));
    Runnable close =
        () ->
            whenClosed.accept(Optional.ofNullable(selection.getSelectedItem()).map(ClassList::key));
    sheets.show(
        Messages.of("classes.title"),
        withSheet("classes", styled(body, "classes")),
        button("classes.done", close));
    Platform.runLater((listing.classes().isEmpty() ? make : classes)::requestFocus);
  }

  private List<Node> detail(ClassList list) {
    TableView<ListedStudent> table = table(list);
    ObservableValue<ListedStudent> picked = table.getSelectionModel().selectedItemProperty();
    Button edit =
        button("classes.edit", () -> forms.editStudent(list, picked.getValue()), Styles.SMALL);
    Button toggle =
        button("classes.remove", () -> forms.toggle(list, picked.getValue()), Styles.SMALL);
    toggle
        .textProperty()
        .bind(
            picked
                .map(it -> it.isCurrent() ? "classes.remove" : "classes.restore")
                .orElse("classes.remove")
                .map(Messages::of));
    edit.disableProperty().bind(table.getSelectionModel().selectedItemProperty().isNull());
    toggle.disableProperty().bind(edit.disableProperty());
    table.setOnMouseClicked(
        click -> {
          if (click.getClickCount() == 2) {
            edit.fire();
          }
        });
    Button marks =
        button(
            "gradebook.open", () -> gradebook.ifPresent(it -> it.accept(list.key())), Styles.SMALL);
    marks.setVisible(gradebook.isPresent());
    return List.of(
        row(
            wide(label(list.name(), Styles.TITLE_4)),
            marks,
            button("classes.rename", () -> forms.rename(list), Styles.SMALL, Styles.FLAT),
            button(
                "classes.delete",
                () -> forms.delete(list),
                Styles.SMALL,
                Styles.FLAT,
                Styles.DANGER)),
        table,
        row(
            button("classes.paste", () -> imports.paste(list), Styles.SMALL),
            button("classes.import", () -> imports.chooseFile(list), Styles.SMALL),
            button(
                "classes.add",
                () -> forms.editStudent(list, ListedStudent.of("", "")),
                Styles.SMALL),
            spring(),
            edit,
            toggle));
  }

  /** Those who have left come last. */
  private static TableView<ListedStudent> table(ClassList list) {
    TableView<ListedStudent> table = styled(new TableView<>(), Styles.DENSE, Styles.STRIPED);
    table.setId("classes-students");
    table.setAccessibleText(Messages.of("classes.students", list.name()));
    table.setPlaceholder(paragraph(Messages.of("classes.empty"), "hint"));
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
    table
        .getItems()
        .setAll(
            list.students().stream().sorted(Comparator.comparing(it -> !it.isCurrent())).toList());
    addColumn(
        table,
        "classes.student.name",
        340,
        it -> it.isCurrent() ? it.name() : Messages.of("classes.student.left", it.name()));
    addColumn(table, "classes.column.id", 140, ListedStudent::schoolId);
    VBox.setVgrow(table, Priority.ALWAYS);
    return table;
  }

  private static void addColumn(
      TableView<ListedStudent> table, String key, int width, Function<ListedStudent, String> text) {
    TableColumn<ListedStudent, String> column = new TableColumn<>(Messages.of(key));
    column.setPrefWidth(width);
    column.setCellValueFactory(cell -> new SimpleStringProperty(text.apply(cell.getValue())));
    table.getColumns().add(column);
  }

  /** A class's name and size. */
  private static final class ClassCell extends ListCell<ClassList> {
    @Override
    protected void updateItem(@Nullable ClassList list, boolean empty) {
      super.updateItem(list, empty);
      setPrefWidth(0);
      setText(list == null ? "" : Messages.of("classes.line", list.name(), list.current().size()));
    }
  }
}
