package org.overlook.desktop.ui.kit;

import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;

/** A row of joined buttons, of which exactly one is down. */
public final class SegmentedButtons<T> extends HBox {
  private final List<T> options;
  private final ToggleGroup group = new ToggleGroup();
  private T chosen;
  private Consumer<T> listener = option -> {};

  public SegmentedButtons(List<T> options, T initial, Function<T, String> naming) {
    this(options, option -> new ToggleButton(naming.apply(option)), initial);
  }

  public SegmentedButtons(List<T> options, Function<T, ToggleButton> making, T initial) {
    this.options = options;
    this.chosen = initial;
    styled(this, "pills");
    for (int i = 0; i < options.size(); i++) {
      T option = options.get(i);
      ToggleButton button = making.apply(option);
      String shape =
          i == 0
              ? Styles.LEFT_PILL
              : i == options.size() - 1 ? Styles.RIGHT_PILL : Styles.CENTER_PILL;
      button.setToggleGroup(group);
      button.setSelected(option.equals(initial));
      button
          .selectedProperty()
          .addListener(
              (changed, was, down) -> {
                if (down && !option.equals(chosen)) {
                  chosen = option;
                  listener.accept(option);
                }
              });
      getChildren().add(wide(styled(button, shape)));
    }
    group
        .selectedToggleProperty()
        .addListener((changed, was, now) -> group.selectToggle(now == null ? was : now));
  }

  public T chosen() {
    return chosen;
  }

  /** Sets the listener for the person's choices. {@link #show} does not call it. */
  public void onChange(Consumer<T> action) {
    listener = action;
  }

  public void show(T option) {
    chosen = option;
    group.selectToggle(group.getToggles().get(options.indexOf(option)));
  }
}
