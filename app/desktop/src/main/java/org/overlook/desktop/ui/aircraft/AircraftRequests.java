package org.overlook.desktop.ui.aircraft;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.shownWhile;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;
import static org.overlook.desktop.ui.kit.Widgets.withSheet;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.overlook.core.classroom.aircraft.Hangar;
import org.overlook.core.classroom.aircraft.Hangar.Request;
import org.overlook.core.classroom.aircraft.Hangar.Verdict;
import org.overlook.desktop.ui.kit.ClassPane;
import org.overlook.desktop.ui.kit.Notices;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.members.Directory;
import org.overlook.network.members.Person;
import org.overlook.network.messaging.Member;

/**
 * Students' own aircraft, in the instructor's panel: one line, which opens a sheet to look at them.
 * It takes no room while there are none. The pictures are not in the panel, which may be on the
 * projector.
 */
public final class AircraftRequests implements ClassPane {
  private final Hangar hangar;
  private final Directory directory;
  private final Notices notices;
  private final Sheets sheets;
  private final BooleanProperty any = new SimpleBooleanProperty();
  private final Label summary = wide(paragraph(""));
  private final HBox node;
  private List<Request> shown = List.of();

  public AircraftRequests(Hangar hangar, Directory directory, Notices notices, Sheets sheets) {
    this.hangar = hangar;
    this.directory = directory;
    this.notices = notices;
    this.sheets = sheets;
    Button review =
        button(
            "aircraft.review", () -> review(waiting().isEmpty() ? shown : waiting()), Styles.SMALL);
    node =
        styled(row(new FontIcon(MaterialDesignA.AIRPLANE), summary, review), "aircraft-requests");
    shownWhile(any, withSheet("aircraft", node));
  }

  @Override
  public Region node() {
    return node;
  }

  @Override
  public void refresh() {
    List<Request> now =
        hangar.requests().stream().filter(each -> each.member() != Member.INSTRUCTOR).toList();
    if (now.equals(shown)) {
      return;
    }
    boolean wasQuiet = waiting().isEmpty();
    shown = now;
    List<Request> waiting = waiting();
    any.set(!shown.isEmpty());
    node.pseudoClassStateChanged(PseudoClass.getPseudoClass("waiting"), !waiting.isEmpty());
    summary.setText(
        waiting.isEmpty()
            ? Words.of("aircraft.ruled", shown.size())
            : Words.of("aircraft.waiting", waiting.size()));
    if (wasQuiet && !waiting.isEmpty()) {
      notices.show(Words.of("aircraft.asks", nameOf(waiting.get(0))));
    }
  }

  @Override
  public void close() {
    any.set(false);
  }

  private List<Request> waiting() {
    return shown.stream().filter(each -> each.verdict() == Verdict.WAITING).toList();
  }

  /**
   * Goes through them one by one. The ruling is on the model shown, even if its owner has changed
   * it since.
   */
  private void review(List<Request> queue) {
    if (queue.isEmpty()) {
      sheets.close();
      return;
    }
    Request request = queue.get(0);
    Runnable next = () -> review(queue.subList(1, queue.size()));
    Consumer<Boolean> rule =
        allowed -> {
          hangar.rule(request.model(), allowed);
          next.run();
        };
    List<Button> buttons = new ArrayList<>(List.of(button("aircraft.close", sheets::close)));
    if (queue.size() > 1) {
      buttons.add(button("aircraft.skip", next));
    }
    buttons.add(
        button(
            "aircraft.decline", () -> rule.accept(false), Styles.DANGER, Styles.BUTTON_OUTLINED));
    buttons.add(button("aircraft.allow", () -> rule.accept(true), Styles.ACCENT));
    String state = "aircraft.state." + request.verdict().name().toLowerCase(Locale.ROOT);
    VBox body =
        styled(new VBox(new Turntable(request.model()), paragraph(Words.of(state))), "sheet-body");
    sheets.show(
        Words.of("aircraft.whose", nameOf(request)),
        withSheet("aircraft", body),
        buttons.toArray(Button[]::new));
  }

  private String nameOf(Request request) {
    return directory
        .person(request.member())
        .map(Person::name)
        .orElseGet(() -> Words.of("aircraft.someone"));
  }
}
