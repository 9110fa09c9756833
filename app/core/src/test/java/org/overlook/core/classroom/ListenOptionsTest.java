package org.overlook.core.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** No socket is opened here. */
class ListenOptionsTest {
  private static final Optional<InetAddress> LOOPBACK =
      Optional.of(InetAddress.getLoopbackAddress());

  private final List<InetSocketAddress> tried = new ArrayList<>();

  @Test
  void listensEverywhereOnTheUsualPortButShowsOneAddress() throws IOException {
    InetSocketAddress shown =
        new ListenOptions(Optional.empty(), OptionalInt.empty()).open(allBut(1));

    assertThat(tried).containsExactly(new InetSocketAddress(24680));
    assertThat(InetAddress.getByName(shown.getHostString()).isAnyLocalAddress()).isFalse();
  }

  @Test
  void takesAFreePortWhenTheUsualOneIsTaken() throws IOException {
    InetSocketAddress shown = new ListenOptions(LOOPBACK, OptionalInt.empty()).open(allBut(24680));

    assertThat(shown).isEqualTo(InetSocketAddress.createUnresolved("127.0.0.1", 50_000));
  }

  @Test
  void aChosenPortIsNeverSwappedForAnother() {
    assertThatIOException()
        .isThrownBy(() -> new ListenOptions(LOOPBACK, OptionalInt.of(5000)).open(allBut(5000)))
        .withMessageStartingWith("Port 5000 is already in use");
  }

  @Test
  void refusesAPortOrAnAddressThatCannotBe() throws IOException {
    Optional<InetAddress> foreign = Optional.of(InetAddress.getByName("203.0.113.9"));

    assertThatIOException()
        .isThrownBy(() -> new ListenOptions(foreign, OptionalInt.empty()).open(allBut(1)))
        .withMessageStartingWith("203.0.113.9 is not an address of this computer");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new ListenOptions(LOOPBACK, OptionalInt.of(65_536)))
        .withMessageContaining("from 1 to 65535");
  }

  private ListenOptions.Listener allBut(int taken) {
    return address -> {
      tried.add(address);
      if (address.getPort() == taken) {
        throw new BindException("Address already in use");
      }
      return address.getPort() == 0 ? 50_000 : address.getPort();
    };
  }
}
