package org.overlook.network.session;

/**
 * macOS asks whether a program may use the local network. After a refusal, its connections fail
 * just as if a firewall at the other end had stopped them.
 */
public final class LocalNetworkPermission {
  private LocalNetworkPermission() {}

  /**
   * What to try before anything else when nothing answers, ending in a space. Empty on other
   * systems.
   */
  public static String advice() {
    return System.getProperty("os.name").startsWith("Mac")
        ? "This Mac may be keeping Overlook off the network: in System Settings, under Privacy & Security, open Local Network and turn Overlook on. "
        : "";
  }
}
