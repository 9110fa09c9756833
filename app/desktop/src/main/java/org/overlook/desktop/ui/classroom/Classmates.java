package org.overlook.desktop.ui.classroom;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.toggle;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.members.Person;

/** A student's page of people: their own hand, who else is here, and the way out. */
final class Classmates extends VBox {
  private final Company company;
  private final ToggleButton hand = wide(toggle("class.raise"));
  private final Roster roster = new Roster(entry -> List.of());
  private boolean raised;

  Classmates(Company company, Runnable leave) {
    this.company = company;
    hand.setGraphic(new FontIcon(MaterialDesignH.HAND_BACK_RIGHT_OUTLINE));
    hand.setOnAction(pressed -> company.lead.setHand(company.lead.ownId(), hand.isSelected()));
    hand.selectedProperty()
        .addListener(
            (changed, was, up) -> hand.setText(Words.of(up ? "class.lower" : "class.raise")));
    styled(this, "stack")
        .getChildren()
        .addAll(
            hand, roster, button("class.leave", leave, Styles.DANGER, Styles.FLAT, Styles.SMALL));
  }

  void refresh() {
    if (company.lead.hands().isEmpty() == raised) {
      raised = !raised;
      hand.setSelected(raised);
    }
    roster.show(company.directory.people().stream().map(this::entry).toList());
  }

  private Roster.Entry entry(Person person) {
    String own = person.id() == company.lead.ownId() ? "you" : "";
    return new Roster.Entry(
        person, person.id() == company.lead.rules().leader() ? "leading" : own, false);
  }
}
