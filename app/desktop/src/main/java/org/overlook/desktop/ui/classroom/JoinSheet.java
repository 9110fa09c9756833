package org.overlook.desktop.ui.classroom;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.classroom.recovery.RejoinTicket;
import org.overlook.core.storage.Environment;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.ui.joining.DoctorSheet;
import org.overlook.desktop.ui.joining.NearbyList;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Preferences;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.network.discovery.NearbyClass;
import org.overlook.network.session.ClassClient;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.JoinStatus;

/** Asks for a class's link, joins it and gets its terrain. After an error, what was typed stays. */
public final class JoinSheet {
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(30);

  private final Jobs jobs;
  private final Sheets sheets;
  private final Preferences preferences;
  private final Environment environment;
  private final BiConsumer<StudentStation, Landscape> joined;
  private final TextField link = new TextField();
  private final TextField code = new TextField();
  private final TextField name = new TextField();
  private final Label errorLabel = paragraph("", Styles.DANGER);
  private final VBox form;
  private String lastAddress = "";

  public JoinSheet(
      Jobs jobs,
      Sheets sheets,
      Preferences preferences,
      Environment environment,
      BiConsumer<StudentStation, Landscape> joined) {
    this.jobs = jobs;
    this.sheets = sheets;
    this.preferences = preferences;
    this.environment = environment;
    this.joined = joined;
    link.setPromptText(Messages.of("join.link.example"));
    code.setPromptText(Messages.of("join.code.example"));
    // The last name is offered and not filled in, since students share logins.
    String last = preferences.stored().name();
    Button again = button("join.again", () -> name.setText(last), Styles.FLAT);
    again.setMnemonicParsing(false);
    again.setText(Messages.of("join.again", StringUtils.abbreviate(last, "…", 18)));
    HBox nameRow =
        styled(
            row(
                wide(field("join.name", name)),
                shownWhile(
                    name.textProperty().map(typed -> typed.isEmpty() && !last.isEmpty()), again)),
            "on-baseline");
    HBox linkRow =
        row(
            wide(field("join.link", link)),
            button("join.paste", MaterialDesignC.CONTENT_PASTE, this::paste));
    linkRow.getStyleClass().add("on-baseline");
    form =
        styled(
            new VBox(
                new NearbyList(environment.discovery(), this::choose).node(),
                linkRow,
                field("join.code", code),
                nameRow,
                shownWhile(errorLabel.textProperty().isNotEmpty(), errorLabel)),
            "sheet-body");
  }

  public void show() {
    name.clear();
    showWith("");
  }

  /**
   * Asks first if this login has been in the class under that name, since the answers given then
   * would be this student's.
   */
  public void join(JoinLink to, String student) {
    Runnable go =
        () -> {
          preferences.stored().setName(student);
          lastAddress = to.shortAddress();
          await(StudentStation.join(to, student, environment.home()));
        };
    Runnable other =
        () -> {
          link.setText(to.toString());
          code.clear();
          name.setText(student);
          showWith(Messages.of("join.same.other"));
          Platform.runLater(
              () -> {
                name.requestFocus();
                name.end();
              });
        };
    sheets.close();
    jobs.quietly(
        () -> RejoinTicket.isKept(environment.home(), to, student),
        kept -> {
          if (kept) {
            sheets.show(
                Messages.of("join.same.title", student),
                paragraph(Messages.of("join.same.text", student), "sheet-body"),
                button("join.same.no", other),
                button("join.same.yes", go, Styles.ACCENT));
          } else {
            go.run();
          }
        });
  }

  /** Forgets the code of a class that has ended, even in a link. The next may be at its address. */
  public void forgetCode() {
    link.setText(lastAddress);
    code.clear();
  }

  /** Waits, with progress, for a student who has started to join. */
  public void await(StudentStation student) {
    JoinStatus status = student.status();
    if (status instanceof JoinStatus.Connecting || status instanceof JoinStatus.Waiting) {
      String title = status instanceof JoinStatus.Waiting ? "join.waiting" : "join.joining";
      step(
          title,
          student,
          progress -> awaitChange(status, student, progress),
          next -> await(student));
    } else {
      step(
          "join.loading",
          student,
          progress -> awaitTerrain(student, progress),
          landscape -> joined.accept(student, landscape));
    }
  }

  /** Runs one step of joining. After an error or Cancel, the student's station is closed. */
  private <T> void step(String title, StudentStation student, Jobs.Work<T> work, Consumer<T> then) {
    jobs.run(
        Messages.of(title),
        progress -> {
          try {
            return work.run(progress);
          } catch (IOException | CancellationException stopped) {
            student.close();
            throw stopped;
          }
        },
        then,
        failure -> showWith(jobs.explain(failure)));
  }

  private void showWith(String message) {
    errorLabel.setText(message);
    sheets.show(
        Messages.of("join.title"),
        form,
        sheets.cancelButton(),
        button("doctor.open", this::diagnose),
        button("join.join", this::join, Styles.ACCENT));
  }

  private void choose(NearbyClass nearby) {
    link.setText(nearby.address());
    code.setPromptText(Messages.of("nearby.code"));
    code.requestFocus();
  }

  private void diagnose() {
    DoctorSheet.show(jobs, sheets, link.getText(), code.getText(), () -> showWith(""));
  }

  private void paste() {
    link.clear();
    link.paste();
    code.clear();
  }

  private void join() {
    try {
      join(JoinLink.parse(link.getText(), code.getText()), ClassClient.checkName(name.getText()));
    } catch (IllegalArgumentException error) {
      errorLabel.setText(error.getMessage());
    }
  }

  private static JoinStatus awaitChange(
      JoinStatus passing, StudentStation student, DoubleConsumer progress) {
    do {
      LockSupport.parkNanos(POLL_NANOS);
      progress.accept(ProgressBar.INDETERMINATE_PROGRESS);
    } while (student.status().equals(passing));
    return student.status();
  }

  private static Landscape awaitTerrain(StudentStation student, DoubleConsumer progress)
      throws IOException {
    while (student.terrain().isEmpty()) {
      JoinStatus status = student.status();
      if (status instanceof JoinStatus.Failed failed) {
        throw new IOException(failed.message());
      } else if (status instanceof JoinStatus.Ended) {
        throw new IOException(Messages.of("join.over"));
      }
      progress.accept(
          status instanceof JoinStatus.Loading loading
              ? loading.fraction()
              : ProgressBar.INDETERMINATE_PROGRESS);
      LockSupport.parkNanos(POLL_NANOS);
    }
    Landscape landscape = Landscape.of(student.terrain().orElseThrow());
    progress.accept(1);
    return landscape;
  }
}
