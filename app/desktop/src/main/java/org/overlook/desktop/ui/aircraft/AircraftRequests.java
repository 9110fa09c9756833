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
import org.overlook.core.classroom.aircraft.AircraftClient;
import org.overlook.core.classroom.aircraft.AircraftClient.ApprovalState;
import org.overlook.core.classroom.aircraft.AircraftClient.Request;
import org.overlook.desktop.ui.kit.ClassPane;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.network.members.MemberInfo;
import org.overlook.network.members.MembersClient;
import org.overlook.network.messaging.Member;

/**
 * Students' own aircraft, in the instructor's panel: one line, which opens a sheet to look at them.
 * It takes no room while there are none. The pictures are not in the panel, which may be on the
 * projector.
 */
public final class AircraftRequests implements ClassPane {
  private final AircraftClient aircraftClient;
  private final MembersClient membersClient;
  private final Toasts toasts;
  private final Sheets sheets;
  private final BooleanProperty any = new SimpleBooleanProperty();
  private final Label summary = wide(paragraph(""));
  private final HBox node;
  private List<Request> shown = List.of();

  public AircraftRequests(
      AircraftClient aircraftClient, MembersClient membersClient, Toasts toasts, Sheets sheets) {
    this.aircraftClient = aircraftClient;
    this.membersClient = membersClient;
    this.toasts = toasts;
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
        aircraftClient.requests().stream()
            .filter(each -> each.member() != Member.INSTRUCTOR)
            .toList();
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
            ? Messages.of("aircraft.ruled", shown.size())
            : Messages.of("aircraft.waiting", waiting.size()));
    if (wasQuiet && !waiting.isEmpty()) {
      toasts.show(Messages.of("aircraft.asks", nameOf(waiting.get(0))));
    }
  }

  @Override
  public void close() {
    any.set(false);
  }

  private List<Request> waiting() {
    return shown.stream().filter(each -> each.verdict() == ApprovalState.WAITING).toList();
  }

  /**
   * Shows the requests one by one. A decision applies to the model shown, even if its owner has
   * changed it since.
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
          aircraftClient.rule(request.model(), allowed);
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
        styled(
            new VBox(new ModelTurntable(request.model()), paragraph(Messages.of(state))),
            "sheet-body");
    sheets.show(
        Messages.of("aircraft.whose", nameOf(request)),
        withSheet("aircraft", body),
        buttons.toArray(Button[]::new));
  }

  private String nameOf(Request request) {
    return membersClient
        .memberInfo(request.member())
        .map(MemberInfo::name)
        .orElseGet(() -> Messages.of("aircraft.someone"));
  }
}
