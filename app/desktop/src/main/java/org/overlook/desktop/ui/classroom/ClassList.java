package org.overlook.desktop.ui.classroom;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.iconOnly;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.overlook.core.classroom.Instructor;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.core.classroom.leading.Rules;
import org.overlook.desktop.ui.kit.Notices;
import org.overlook.desktop.ui.kit.Sheets;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.members.Person;
import org.overlook.network.session.Attendee;
import org.overlook.network.session.Attendee.Presence;

/** The instructor's list of students: how each is doing, raised hands first, and what to do. */
final class ClassList extends VBox {
  private static final List<String> STATES =
      List.of("following", "exploring", "ready", "loading", "lagging", "listening", "away");

  private final Instructor instructor;
  private final Company company;
  private final Notices notices;
  private final Sheets sheets;
  private final Label summary = paragraph("", "hint");
  private final Roster roster = new Roster(this::actions);
  private List<Roster.Entry> entries = List.of();

  ClassList(Instructor instructor, Company company, Notices notices, Sheets sheets) {
    this.instructor = instructor;
    this.company = company;
    this.notices = notices;
    this.sheets = sheets;
    summary.setId("class-summary");
    setMinHeight(0);
    VBox.setVgrow(this, Priority.ALWAYS);
    styled(this, "field").getChildren().addAll(summary, roster);
  }

  void refresh() {
    List<Integer> hands = company.lead.hands();
    List<Roster.Entry> now = new ArrayList<>();
    for (Attendee each : instructor.roster()) {
      company
          .directory
          .person(each.id())
          .ifPresent(it -> now.add(new Roster.Entry(it, state(each), hands.contains(it.id()))));
    }
    now.sort(
        Comparator.comparingInt(it -> it.hand() ? hands.indexOf(it.person().id()) : hands.size()));
    announce(now, "class.joined", entry -> true);
    announce(now, "class.hand", Roster.Entry::hand);
    entries = now;
    roster.show(now);
    summary.setText(now.isEmpty() ? Words.of("class.hint") : tally());
  }

  private String state(Attendee student) {
    Rules rules = company.lead.rules();
    if (student.presence() != Presence.FOLLOWING) {
      return student.presence().name().toLowerCase(Locale.ROOT);
    } else if (rules.leader() == student.id()) {
      return "leading";
    } else if (company.lead.crowd().stream().anyMatch(seen -> seen.member() == student.id())) {
      return "exploring";
    }
    return rules.mode() == Rules.Mode.EXPLORE ? "ready" : "following";
  }

  private String tally() {
    List<String> counts = new ArrayList<>();
    for (String state : STATES) {
      long count = entries.stream().filter(entry -> entry.state().equals(state)).count();
      if (count > 0) {
        counts.add(count + " " + Words.of("presence." + state));
      }
    }
    return String.join(" · ", counts);
  }

  /** Tells of those to whom something applies that did not before. */
  private void announce(List<Roster.Entry> now, String key, Predicate<Roster.Entry> applies) {
    Set<Integer> before =
        entries.stream().filter(applies).map(it -> it.person().id()).collect(Collectors.toSet());
    List<Roster.Entry> fresh =
        now.stream().filter(applies).filter(it -> !before.contains(it.person().id())).toList();
    if (!fresh.isEmpty()) {
      notices.show(Words.of(key, fresh.size(), fresh.get(0).person().name()));
    }
  }

  private List<Node> actions(Roster.Entry entry) {
    Person person = entry.person();
    int id = person.id();
    LeadClient lead = company.lead;
    MenuItem watch = item("roster.watch", () -> lead.order(rules -> rules.watching(id)));
    MenuItem hand = item("roster.lead", () -> lead.order(rules -> rules.ledBy(id)));
    boolean hasView = List.of("following", "exploring").contains(entry.state());
    watch.setDisable(!hasView);
    hand.setDisable(!hasView);
    MenuButton menu =
        new MenuButton(
            "",
            new FontIcon(MaterialDesignD.DOTS_VERTICAL),
            watch,
            hand,
            new SeparatorMenuItem(),
            item(
                person.muted() ? "roster.unmute" : "roster.mute",
                () -> company.directory.mute(id, !person.muted())),
            item(
                "roster.remove",
                () ->
                    sheets.confirm(
                        "remove", () -> instructor.reception().remove(id), person.name())));
    menu.setAccessibleText(Words.of("roster.actions", person.name()));
    styled(menu, Styles.FLAT, Tweaks.NO_ARROW, "tiny", "keeps-focus").setMinWidth(USE_PREF_SIZE);
    if (!entry.hand()) {
      return List.of(menu);
    }
    Runnable lower = () -> lead.setHand(id, false);
    return List.of(
        iconOnly(button("roster.lower", MaterialDesignH.HAND_BACK_RIGHT, lower, "tiny", "hand")),
        menu);
  }

  private static MenuItem item(String key, Runnable action) {
    MenuItem item = new MenuItem(Words.of(key));
    item.setOnAction(chosen -> action.run());
    return item;
  }
}
