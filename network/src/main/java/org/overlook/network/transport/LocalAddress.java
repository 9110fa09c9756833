package org.overlook.network.transport;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** One of this computer's addresses, and the names of the adapter that has it. */
public record LocalAddress(InetAddress address, String adapter) {
  /** Adapters that lead to containers, virtual machines and VPNs rather than to the classroom. */
  private static final Pattern VIRTUAL =
      Pattern.compile(
          "^(docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman|bridge|u?tun|tap|wg|zt|ppp|awdl)"
              + "|virtual|vmware|hyper-v|vpn|tap-|wintun|wireguard|tailscale|zerotier|bluetooth",
          Pattern.CASE_INSENSITIVE);

  /** The addresses of all adapters that are up. Nothing is sent to find them. */
  public static List<LocalAddress> all() throws SocketException {
    List<LocalAddress> all = new ArrayList<>();
    for (NetworkInterface adapter : Collections.list(NetworkInterface.getNetworkInterfaces())) {
      if (adapter.isUp()) {
        String names = adapter.getName() + " " + adapter.getDisplayName();
        adapter.inetAddresses().forEach(address -> all.add(new LocalAddress(address, names)));
      }
    }
    return all;
  }

  /**
   * The addresses at which students might reach this computer, the likeliest in one room first.
   * With no network, there is only the loopback address.
   */
  public static List<InetAddress> likeliestFirst(List<LocalAddress> candidates) {
    List<InetAddress> shared =
        candidates.stream()
            .filter(LocalAddress::canBeShared)
            .sorted(
                Comparator.comparing((LocalAddress each) -> each.address.isLinkLocalAddress())
                    .thenComparing(each -> VIRTUAL.matcher(each.adapter).find())
                    .thenComparing(each -> !(each.address instanceof Inet4Address))
                    .thenComparing(each -> !each.address.isSiteLocalAddress()))
            .map(LocalAddress::address)
            .toList();
    return shared.isEmpty() ? List.of(InetAddress.getLoopbackAddress()) : shared;
  }

  /** A link-local IPv6 address needs the name of an adapter, which differs on every computer. */
  private boolean canBeShared() {
    return !address.isLoopbackAddress()
        && (address instanceof Inet4Address || !address.isLinkLocalAddress());
  }
}
