package org.overlook.desktop.ui.aircraft;

import java.util.Locale;
import java.util.Optional;
import org.overlook.core.classroom.aircraft.Hangar;
import org.overlook.core.classroom.aircraft.Hangar.Request;
import org.overlook.desktop.ui.kit.Notices;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.network.members.Directory;

/** Tells a student what becomes of their own model. */
public final class AircraftNews {
  private final Hangar hangar;
  private final Directory directory;
  private final Notices notices;
  private Optional<Hangar.Verdict> told = Optional.empty();

  public AircraftNews(Hangar hangar, Directory directory, Notices notices) {
    this.hangar = hangar;
    this.directory = directory;
    this.notices = notices;
  }

  public void refresh() {
    Optional<Hangar.Verdict> now =
        directory
            .me()
            .flatMap(
                me -> hangar.requests().stream().filter(each -> each.member() == me.id()).findAny())
            .map(Request::verdict);
    if (!now.equals(told)) {
      told = now;
      now.ifPresent(
          it -> notices.show(Words.of("aircraft.news." + it.name().toLowerCase(Locale.ROOT))));
    }
  }
}
