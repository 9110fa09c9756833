package org.overlook.network.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The rules of discovery, with no socket. The packets are tried in namespaces, in src-test. */
class DiscoveredClassesTest {
  private static final NearbyClass ON_WIFI =
      new NearbyClass("Volcanoes", at("192.168.1.20"), 24680);
  private static final NearbyClass ON_VPN = new NearbyClass("Volcanoes", at("10.8.0.3"), 24680);

  @Test
  void aClassHeardOnTwoAdaptersIsListedOnceAtTheLikelier() {
    List<List<NearbyClass>> told = new ArrayList<>();
    DiscoveredClasses discoveredClasses =
        new DiscoveredClasses(List.of(at("192.168.1.7"), at("10.8.0.4")), told::add);

    discoveredClasses.saw(1, "b", new ServiceRecord("one", ON_VPN));
    discoveredClasses.saw(0, "a", new ServiceRecord("one", ON_WIFI));
    discoveredClasses.saw(1, "b", new ServiceRecord("one", ON_VPN));
    discoveredClasses.lost(0, "a");
    discoveredClasses.lost(1, "b");

    assertThat(told).containsExactly(List.of(ON_VPN), List.of(ON_WIFI), List.of(ON_VPN), List.of());
  }

  @Test
  void nothingIsSentOfflineOrOnLoopback() {
    InetAddress wifi = at("192.168.1.20");
    List<InetAddress> both = List.of(InetAddress.getLoopbackAddress(), wifi);

    assertThat(new Discovery(Map.of()).usable(both)).containsExactly(wifi);
    assertThat(new Discovery(Map.of("OVERLOOK_OFFLINE", "1")).usable(both)).isEmpty();
  }

  @Test
  void ofTwoAddressesOnOneCableTheOneInOurNetworkIsListed() {
    List<List<NearbyClass>> told = new ArrayList<>();
    DiscoveredClasses discoveredClasses =
        new DiscoveredClasses(List.of(at("192.168.1.7")), told::add);

    discoveredClasses.saw(0, "a", new ServiceRecord("one", ON_VPN));
    discoveredClasses.saw(0, "b", new ServiceRecord("one", ON_WIFI));

    assertThat(told).endsWith(List.of(ON_WIFI));
  }

  private static InetAddress at(String figures) {
    return new InetSocketAddress(figures, 0).getAddress();
  }
}
