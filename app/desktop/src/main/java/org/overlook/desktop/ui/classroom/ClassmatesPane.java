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
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.network.members.MemberInfo;

/** A student's People tab: the button to raise a hand, the list of members, and Leave. */
final class ClassmatesPane extends VBox {
  private final ClassmatesOverlay classmatesOverlay;
  private final ToggleButton hand = wide(toggle("class.raise"));
  private final RosterView roster = new RosterView(entry -> List.of());
  private boolean raised;

  ClassmatesPane(ClassmatesOverlay classmatesOverlay, Runnable leave) {
    this.classmatesOverlay = classmatesOverlay;
    hand.setGraphic(new FontIcon(MaterialDesignH.HAND_BACK_RIGHT_OUTLINE));
    hand.setOnAction(
        pressed ->
            classmatesOverlay.lead.setHand(classmatesOverlay.lead.ownId(), hand.isSelected()));
    hand.selectedProperty()
        .addListener(
            (changed, was, up) -> hand.setText(Messages.of(up ? "class.lower" : "class.raise")));
    styled(this, "stack")
        .getChildren()
        .addAll(
            hand, roster, button("class.leave", leave, Styles.DANGER, Styles.FLAT, Styles.SMALL));
  }

  void refresh() {
    if (classmatesOverlay.lead.hands().isEmpty() == raised) {
      raised = !raised;
      hand.setSelected(raised);
    }
    roster.show(classmatesOverlay.membersClient.people().stream().map(this::entry).toList());
  }

  private RosterView.Entry entry(MemberInfo memberInfo) {
    String own = memberInfo.id() == classmatesOverlay.lead.ownId() ? "you" : "";
    return new RosterView.Entry(
        memberInfo,
        memberInfo.id() == classmatesOverlay.lead.rules().leader() ? "leading" : own,
        false);
  }
}
