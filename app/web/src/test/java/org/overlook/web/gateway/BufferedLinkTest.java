package org.overlook.web.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.overlook.web.transport.PageSocket;

class BufferedLinkTest {
  record Reading(Optional<String> name, OptionalDouble metres) {}

  private final BufferedLink link = new BufferedLink();
  private final FakeSocket socket = new FakeSocket();

  @Test
  void aStateIsSentWhenItChangesAndAgainToANewSocket() {
    link.connect(socket);
    link.state("probe", new Reading(Optional.empty(), OptionalDouble.of(2.5)));
    link.state("probe", new Reading(Optional.empty(), OptionalDouble.of(2.5)));
    link.event("chime", 1);
    FakeSocket next = new FakeSocket();
    link.connect(next);

    assertThat(socket.sent).hasSize(2);
    assertThat(next.sent).singleElement().asString().contains("{\"name\":null,\"metres\":2.5}");
  }

  @Test
  void aSlowPageGetsOnlyTheNewestStateAndNoStaleSound() {
    link.connect(socket);
    socket.unsentBytes = 100_000;
    for (int frame = 1; frame <= 1000; frame++) {
      link.state("view", frame);
      link.bytes(8, new byte[100]);
    }
    assertThat(socket.sent).isEmpty();

    socket.unsentBytes = 0;
    link.flush();

    assertThat(socket.sent).singleElement().asString().contains("\"value\":1000");
  }

  @Test
  void aPageThatIsTooFarBehindForAnEventLosesItsSocket() {
    link.connect(socket);
    socket.unsentBytes = 5_000_000;

    link.event("chime", 1);

    assertThat(socket.closed).isTrue();
    assertThat(link.isConnected()).isFalse();
  }

  private static final class FakeSocket implements PageSocket {
    final List<String> sent = new ArrayList<>();
    long unsentBytes;
    boolean closed;

    @Override
    public String address() {
      return "192.0.2.1";
    }

    @Override
    public void send(byte[] message) {
      sent.add(new String(message, UTF_8));
    }

    @Override
    public long unsentBytes() {
      return unsentBytes;
    }

    @Override
    public void close() {
      closed = true;
    }
  }
}
