package org.overlook.desktop.ui.kit;

import java.util.List;
import java.util.function.Function;
import javafx.scene.control.ChoiceBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Drop-down lists of values, each shown by its name. */
public final class DropDowns {
  private DropDowns() {}

  public static <T> ChoiceBox<T> of(List<T> values, T chosen, Function<T, String> name) {
    ChoiceBox<T> box = new ChoiceBox<>();
    box.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable T value) {
            return value == null ? "" : name.apply(value);
          }

          @Override
          public T fromString(String text) {
            return values.stream()
                .filter(it -> name.apply(it).equals(text))
                .findAny()
                .orElseThrow();
          }
        });
    box.getItems().setAll(values);
    box.setValue(chosen);
    return box;
  }
}
