package org.overlook.core.classroom;

import java.time.InstantSource;
import java.util.List;
import org.overlook.core.classroom.aircraft.AircraftService;
import org.overlook.core.classroom.leading.LeadService;
import org.overlook.network.chat.ChatService;
import org.overlook.network.members.Register;
import org.overlook.network.messaging.Service;
import org.overlook.network.voice.VoiceService;

/** All that the host does for a class, besides following. */
public final class Services {
  private Services() {}

  /** A new set, in the order in which to serve them. */
  public static List<Service> all(InstantSource wallClock) {
    Register register = new Register();
    ChatService chat = new ChatService(register, wallClock);
    return List.of(
        register,
        new LeadService(register),
        chat,
        new VoiceService(register, chat),
        new AircraftService(register));
  }
}
