package org.overlook.network.transport;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.overlook.network.trust.PinnedTrust;
import org.overlook.network.trust.TlsKey;
import org.overlook.network.wire.Acceptor;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message.Parent;
import org.overlook.network.wire.Message.Ready;
import org.overlook.network.wire.PeerRoutes;
import org.overlook.network.wire.Receiver;

/** TLS between classmates. It makes no key and opens no port until a class uses a tree. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a port to close.
final class PeerTls implements PeerRoutes {
  private final NetworkLoop loop;
  private @Nullable CompletableFuture<TlsKey> key;
  private InetAddress own = InetAddress.getLoopbackAddress();

  PeerTls(NetworkLoop loop) {
    this.loop = loop;
  }

  @Override
  public Listener listen(Connection toHost, Acceptor acceptor) {
    if (key == null) {
      // Making a key on the loop would hold up the states.
      key = CompletableFuture.supplyAsync(TlsKey::generate);
    }
    own = ((TlsConnection) toHost).localAddress();
    return new Port(new InetSocketAddress(own, 0), key, acceptor);
  }

  @Override
  public Connection dial(Parent parent, Receiver receiver) {
    return loop.dial(() -> addressOf(parent), PinnedTrust.tls(parent.key()), receiver);
  }

  /** The parent's address, which must be numeric, and is loopback only if this station's is too. */
  private InetSocketAddress addressOf(Parent parent) throws UnknownHostException {
    InetAddress address = NetUtil.createInetAddressFromIpAddressString(parent.address());
    if (address == null
        || address.isLoopbackAddress() != own.isLoopbackAddress()
        || address.isAnyLocalAddress()
        || parent.port() < 1
        || parent.port() > 65_535) {
      throw new UnknownHostException(parent.address());
    }
    return new InetSocketAddress(address, parent.port());
  }

  private final class Port implements Listener {
    private final InetSocketAddress address;
    private final CompletableFuture<TlsKey> makingKey;
    private final Acceptor acceptor;
    private @Nullable ChannelFuture binding;

    Port(InetSocketAddress address, CompletableFuture<TlsKey> makingKey, Acceptor acceptor) {
      this.address = address;
      this.makingKey = makingKey;
      this.acceptor = acceptor;
    }

    @Override
    public Optional<Ready> ready() {
      if (binding == null && makingKey.isDone()) {
        binding = loop.bind(address, makingKey.join().tls(), acceptor);
      }
      if (binding == null || !binding.isDone()) {
        return Optional.empty();
      }
      Channel channel = binding.channel();
      int port = binding.isSuccess() ? ((InetSocketAddress) channel.localAddress()).getPort() : 0;
      return Optional.of(new Ready(port, PinnedTrust.toHex(makingKey.join().publicKey())));
    }

    @Override
    public void close() {
      if (binding != null && binding.channel().isRegistered()) {
        binding.channel().close();
      }
    }
  }
}
