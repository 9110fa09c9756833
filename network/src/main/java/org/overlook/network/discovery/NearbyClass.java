package org.overlook.network.discovery;

import java.net.InetAddress;
import org.overlook.network.session.JoinLink;

/**
 * A class announced on this network. Anyone can announce one: only the join code proves it genuine.
 */
public record NearbyClass(String title, InetAddress host, int port) {
  /** What a student would type, without the code. */
  public String address() {
    return host.getHostAddress() + (port == JoinLink.USUAL_PORT ? "" : ":" + port);
  }
}
