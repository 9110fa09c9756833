package org.overlook.desktop.ui.classroom;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.classroom.ListenOptions;
import org.overlook.core.classroom.StudentStation;
import org.overlook.core.classroom.recovery.RejoinTicket;
import org.overlook.core.classroom.recovery.SavedClass;
import org.overlook.core.session.ClassOpener;
import org.overlook.core.session.ResumedClass;
import org.overlook.core.storage.Environment;
import org.overlook.desktop.ui.kit.Jobs;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.web.BrowserGateway;

/** Offers to go on with a class that was interrupted: as its instructor, or as a student. */
public final class ResumeOffers {
  /** Slow work that opens a class. */
  public interface Opening<T> {
    T open() throws IOException;
  }

  private final Jobs jobs;
  private final Sheets sheets;
  private final Environment environment;
  private final Consumer<ResumedClass> resumed;
  private final Consumer<StudentStation> joining;
  private final Runnable quit;
  private final VBox cards = withSheet("resume", styled(new VBox(), "offers"));

  public ResumeOffers(
      Jobs jobs,
      Sheets sheets,
      Environment environment,
      Consumer<ResumedClass> resumed,
      Consumer<StudentStation> joining,
      Runnable quit) {
    this.jobs = jobs;
    this.sheets = sheets;
    this.environment = environment;
    this.quit = quit;
    this.resumed = resumed;
    this.joining = joining;
    shownWhile(Bindings.isNotEmpty(cards.getChildren()), cards);
  }

  /** Cards for the start screen. They take no room while there is nothing to offer. */
  public Node node() {
    return cards;
  }

  /** Looks on the disk again for classes to resume. */
  public void refresh() {
    cards.getChildren().clear();
    jobs.quietly(
        () ->
            Map.entry(
                SavedClass.newest(environment.home()), RejoinTicket.newest(environment.home())),
        found ->
            cards
                .getChildren()
                .setAll(
                    Stream.concat(
                            found.getKey().map(this::card).stream(),
                            found.getValue().map(this::card).stream())
                        .toList()));
  }

  /** Asks whether to resume a class or to start a new one. */
  public void ask(
      SavedClass saved,
      Opening<ResumedClass> again,
      Opening<InstructorStation> fresh,
      Consumer<InstructorStation> started) {
    Runnable start =
        () ->
            open(
                "lead.opening",
                "resume.new.failed",
                fresh,
                InstructorStation::close,
                started,
                () -> ask(saved, again, fresh, started));
    Runnable resume = () -> resume(again, () -> ask(saved, again, fresh, started));
    sheets.show(
        Messages.of("resume.ask"),
        paragraph(saved.title() + ". " + describe(saved), "sheet-body"),
        button("resume.quit", quit),
        button("resume.new", start),
        button("resume.class", resume, Styles.ACCENT));
  }

  private Node card(SavedClass saved) {
    Opening<ResumedClass> again =
        () -> {
          ResumedClass reopened = new ClassOpener(environment).resume(saved, ListenOptions.ANY);
          BrowserGateway.resume(reopened.instructor(), reopened.instructor()::giveNotice);
          return reopened;
        };
    return card(
        saved.title().isEmpty() ? Messages.of("resume.untitled") : saved.title(),
        describe(saved),
        button(
            "resume.class", MaterialDesignR.RESTORE, () -> resume(again, () -> {}), Styles.ACCENT),
        button(
            "resume.discard",
            () -> sheets.confirm("resume.discard", () -> forget(saved::discard))));
  }

  private Node card(RejoinTicket rejoinTicket) {
    return card(
        rejoinTicket.title().isEmpty() ? Messages.of("resume.untitled") : rejoinTicket.title(),
        Messages.of("resume.pass", rejoinTicket.name()),
        button(
            "resume.rejoin",
            MaterialDesignR.RESTORE,
            () ->
                joining.accept(
                    StudentStation.join(
                        rejoinTicket.joinLink(), rejoinTicket.name(), environment.home())),
            Styles.ACCENT),
        button(
            "resume.forget",
            () ->
                sheets.confirm(
                    "resume.forget",
                    () -> forget(() -> rejoinTicket.discard(environment.home())))));
  }

  private static Node card(String title, String text, Button yes, Button no) {
    return styled(
        new VBox(paragraph(title, Styles.TEXT_BOLD), paragraph(text, "hint"), row(wide(yes), no)),
        "offer");
  }

  private static String describe(SavedClass saved) {
    return Messages.of("resume.saved", saved.savedAt().toEpochMilli(), saved.students());
  }

  private void forget(Runnable deletion) {
    jobs.quietly(
        () -> {
          deletion.run();
          return true;
        },
        done -> refresh());
  }

  private void resume(Opening<ResumedClass> again, Runnable otherwise) {
    open(
        "resume.opening",
        "resume.failed",
        again,
        it -> it.instructor().suspend(),
        resumed,
        otherwise);
  }

  /**
   * Opens a class with a progress bar. If Cancel was pressed meanwhile, {@code undo} closes it
   * again.
   */
  private <T> void open(
      String title,
      String failed,
      Opening<T> opening,
      Consumer<T> undo,
      Consumer<T> then,
      Runnable otherwise) {
    Runnable back =
        () -> {
          sheets.close();
          otherwise.run();
        };
    jobs.run(
        Messages.of(title),
        progress -> {
          T opened = opening.open();
          try {
            progress.accept(1);
            return opened;
          } catch (CancellationException cancelled) {
            undo.accept(opened);
            Platform.runLater(otherwise);
            throw cancelled;
          }
        },
        then,
        failure ->
            sheets.show(
                Messages.of(failed),
                paragraph(jobs.explain(failure), "sheet-body"),
                button("sheet.ok", back, Styles.ACCENT)));
  }
}
