package org.overlook.desktop.ui.lab;

import static org.overlook.desktop.ui.kit.Widgets.field;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import java.util.List;
import java.util.Locale;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.overlook.core.world.flight.TestFlight;
import org.overlook.desktop.ui.kit.DropDowns;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.lab.sync.SyncCondition;
import org.overlook.lab.sync.SyncMethod;
import org.overlook.network.sim.Link;

/**
 * The drop-downs that choose an experiment's {@link SyncCondition}, and a sentence on what they do.
 */
final class ConditionBar extends VBox {
  private static final List<Integer> FRAME_RATES = List.of(10, 15, 20, 24, 29, 30, 60);

  private final ChoiceBox<SyncMethod> method = named("lab.method", SyncMethod.SERVER_THREADS);
  private final ChoiceBox<Integer> interval =
      counted("lab.interval.value", SyncCondition.RESYNC_INTERVALS, 100);
  private final ChoiceBox<Link> link = named("lab.link", Link.LAN);
  private final ChoiceBox<TestFlight.Kind> flight = named("lab.flight", TestFlight.Kind.CIRCLE);
  private final ChoiceBox<Integer> serverFps =
      counted("lab.rate", FRAME_RATES, SyncCondition.SERVER_FPS);
  private final ChoiceBox<Integer> clientFps =
      counted("lab.rate", FRAME_RATES, SyncCondition.CLIENT_FPS);
  private final ObservableValue<SyncCondition> condition =
      Bindings.createObjectBinding(
          this::chosen,
          method.valueProperty(),
          interval.valueProperty(),
          link.valueProperty(),
          flight.valueProperty(),
          serverFps.valueProperty(),
          clientFps.valueProperty());

  ConditionBar() {
    interval.disableProperty().bind(condition.map(now -> !now.method().hasResync()));
    Label about = paragraph("", "about");
    about
        .textProperty()
        .bind(
            condition.map(
                now ->
                    Messages.of(key("lab.about", now.method()))
                        + "\n"
                        + Messages.of(key("lab.about", now.link()))));
    FlowPane choices =
        new FlowPane(
            field("lab.method", method),
            field("lab.interval", interval),
            field("lab.link", link),
            field("lab.flight", flight),
            field("lab.server", serverFps),
            field("lab.client", clientFps));
    styled(this, "lab-bar").getChildren().addAll(styled(choices, "choices"), about);
  }

  ObservableValue<SyncCondition> condition() {
    return condition;
  }

  private SyncCondition chosen() {
    return new SyncCondition(
        method.getValue(),
        interval.getValue(),
        link.getValue(),
        flight.getValue(),
        serverFps.getValue(),
        clientFps.getValue());
  }

  private static <E extends Enum<E>> ChoiceBox<E> named(String prefix, E chosen) {
    List<E> all = List.of(chosen.getDeclaringClass().getEnumConstants());
    return DropDowns.of(all, chosen, value -> Messages.of(key(prefix, value)));
  }

  private static ChoiceBox<Integer> counted(String key, List<Integer> values, int chosen) {
    return DropDowns.of(values, chosen, value -> Messages.of(key, value));
  }

  private static String key(String prefix, Enum<?> value) {
    return prefix + "." + value.name().toLowerCase(Locale.ROOT);
  }
}
