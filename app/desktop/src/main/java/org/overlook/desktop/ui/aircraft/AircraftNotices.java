package org.overlook.desktop.ui.aircraft;

import java.util.Locale;
import java.util.Optional;
import org.overlook.core.classroom.aircraft.AircraftClient;
import org.overlook.core.classroom.aircraft.AircraftClient.Request;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Toasts;
import org.overlook.network.members.MembersClient;

/** Tells a student whether the instructor has allowed their own aircraft model. */
public final class AircraftNotices {
  private final AircraftClient aircraftClient;
  private final MembersClient membersClient;
  private final Toasts toasts;
  private Optional<AircraftClient.ApprovalState> told = Optional.empty();

  public AircraftNotices(
      AircraftClient aircraftClient, MembersClient membersClient, Toasts toasts) {
    this.aircraftClient = aircraftClient;
    this.membersClient = membersClient;
    this.toasts = toasts;
  }

  public void refresh() {
    Optional<AircraftClient.ApprovalState> now =
        membersClient
            .me()
            .flatMap(
                me ->
                    aircraftClient.requests().stream()
                        .filter(each -> each.member() == me.id())
                        .findAny())
            .map(Request::verdict);
    if (!now.equals(told)) {
      told = now;
      now.ifPresent(
          it -> toasts.show(Messages.of("aircraft.news." + it.name().toLowerCase(Locale.ROOT))));
    }
  }
}
