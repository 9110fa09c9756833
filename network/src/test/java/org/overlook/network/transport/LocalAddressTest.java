package org.overlook.network.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalAddressTest {
  @ParameterizedTest
  @CsvSource({
    "lo=127.0.0.1; docker0=172.17.0.1; wlp2s0=192.168.1.20, 192.168.1.20",
    "utun3=10.8.0.2; en0=fe80::1; en0=2001:db8::5; en0=10.1.2.3, 10.1.2.3",
    "eth3 VirtualBox Host-Only=192.168.56.1; wlan1 Intel Wi-Fi=203.0.113.9, 203.0.113.9",
    "eth0=169.254.3.4; eth1=203.0.113.9; eth2=192.168.0.2, 192.168.0.2",
    "eth0=fe80::1; eth0=2001:db8::5, 2001:db8::5",
    "lo=127.0.0.1; eth0=169.254.3.4, 169.254.3.4",
    "lo=127.0.0.1; tun0=10.8.0.2, 10.8.0.2",
    "lo=::1; eth0=fe80::1, 127.0.0.1"
  })
  void picksTheAddressThatAClassroomCanReach(String adapters, String expected)
      throws UnknownHostException {
    List<LocalAddress> candidates = new ArrayList<>();
    for (String adapter : adapters.split("; ")) {
      String[] parts = adapter.split("=");
      candidates.add(new LocalAddress(InetAddress.getByName(parts[1]), parts[0]));
    }

    assertThat(LocalAddress.likeliestFirst(candidates))
        .first()
        .isEqualTo(InetAddress.getByName(expected));
  }
}
