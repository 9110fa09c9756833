package org.overlook.desktop.ui.kit;

import java.util.EnumMap;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.overlook.core.field.Units;
import org.overlook.core.storage.Setting;
import org.overlook.core.storage.Settings;

/** The settings as properties that controls can bind to. Changing one saves it. */
public final class Preferences {
  private final Settings settings;
  private final Map<Setting, BooleanProperty> switches = new EnumMap<>(Setting.class);

  public Preferences(Settings settings) {
    this.settings = settings;
  }

  public Settings stored() {
    return settings;
  }

  public BooleanProperty of(Setting setting) {
    return switches.computeIfAbsent(setting, this::watched);
  }

  public boolean isOn(Setting setting) {
    return of(setting).get();
  }

  public Units units() {
    return isOn(Setting.FEET) ? Units.FEET : Units.METRIC;
  }

  private BooleanProperty watched(Setting setting) {
    BooleanProperty property = new SimpleBooleanProperty(settings.isOn(setting));
    property.addListener((changed, was, on) -> settings.set(setting, on));
    return property;
  }
}
