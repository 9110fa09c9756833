package org.overlook.network.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.overlook.network.session.JoinLink;
import org.overlook.network.trust.ClassKey;
import org.overlook.network.trust.PinnedTrust;
import org.overlook.network.trust.TlsKey;
import org.overlook.network.wire.Acceptor;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Parent;
import org.overlook.network.wire.Message.Ping;
import org.overlook.network.wire.Message.Ready;
import org.overlook.network.wire.PeerRoutes;
import org.overlook.network.wire.Receiver;

@Timeout(60)
class PeerTlsTest {
  private static final Ping GREETING = new Ping(7);
  private static final Acceptor GREETER =
      (connection, address, nowNanos) -> {
        connection.send(GREETING);
        return new First();
      };

  @Test
  void anEdgeLeadsOnlyToTheKeyThatTheHostNamedAtAnAddressInFigures() throws IOException {
    try (NetworkLoop loop = new NetworkLoop()) {
      PeerRoutes classmates = loop.classmates();
      Connection toHost = attend(loop);
      PeerRoutes.Listener port = on(loop, () -> classmates.listen(toHost, GREETER));
      Ready ready =
          await()
              .atMost(Duration.ofSeconds(30))
              .until(() -> on(loop, port::ready), Optional::isPresent)
              .orElseThrow();
      String other = PinnedTrust.toHex(TlsKey.generate().publicKey());
      Parent right = new Parent("t", "127.0.0.1", ready.port(), ready.key());

      assertThat(dial(loop, classmates, right)).isEqualTo(GREETING);
      assertThat(dial(loop, classmates, new Parent("t", "127.0.0.1", ready.port(), other)))
          .isEqualTo(ConnectionError.WRONG_KEY);
      assertThat(dial(loop, classmates, new Parent("t", "localhost", ready.port(), ready.key())))
          .isEqualTo(ConnectionError.UNKNOWN_HOST);
    }
  }

  private static Connection attend(NetworkLoop loop) throws IOException {
    ClassKey key = ClassKey.generate();
    InetSocketAddress address = new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0);
    JoinLink link = new JoinLink("127.0.0.1", loop.listen(address, key.tls(), GREETER), key.code());
    First first = new First();
    Connection connection = on(loop, () -> loop.dialer(link).dial(first));
    assertThat(first.news.join()).isEqualTo(GREETING);
    return connection;
  }

  private static Object dial(NetworkLoop loop, PeerRoutes classmates, Parent parent) {
    First first = new First();
    loop.execute(nowNanos -> classmates.dial(parent, first));
    return first.news.join();
  }

  private static <T> T on(NetworkLoop loop, Supplier<T> task) {
    return CompletableFuture.supplyAsync(task, work -> loop.execute(nowNanos -> work.run())).join();
  }

  /** The first message or fault on a connection. */
  private static final class First implements Receiver {
    final CompletableFuture<Object> news = new CompletableFuture<>();

    @Override
    public void received(Message message, long nowNanos) {
      news.complete(message);
    }

    @Override
    public void failed(ConnectionError connectionError, long nowNanos) {
      news.complete(connectionError);
    }
  }
}
