package org.overlook.lab.sync;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.overlook.core.world.ViewPredictor;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.View;
import org.overlook.lab.measure.DelayingProxy;
import org.overlook.network.replica.Master;
import org.overlook.network.replica.MasterCatalogue;
import org.overlook.network.replica.ObjectType;
import org.overlook.network.replica.Replica;
import org.overlook.network.session.Blob;
import org.overlook.network.session.ClassClient;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.JoinLink;
import org.overlook.network.sim.Link;
import org.overlook.network.sim.SimulatedMachine;
import org.overlook.network.transport.NetworkLoop;
import org.overlook.network.trust.ClassKey;
import org.overlook.network.trust.JoinCode;
import org.overlook.network.wire.Dialer;

/** The classroom's own protocol, shared clock and prediction, with one student and no terrain. */
final class PredictedSync implements EndpointPair {
  private static final Duration TICK = Duration.ofMillis(50);

  private final Master<View> master;
  private final ClassHost host;
  private final Consumer<LongConsumer> onServer;
  private final AtomicInteger arrivals = new AtomicInteger();
  private final Replica<View> replica = new Replica<>(ViewType.INSTRUCTOR_VIEW, new Counted());
  private final ViewPredictor viewPredictor;
  private final Deque<Closeable> opened = new ArrayDeque<>();

  private PredictedSync(
      Airspace airspace, JoinCode code, Consumer<LongConsumer> onServer, long serverNanos) {
    MasterCatalogue catalogue = new MasterCatalogue(1);
    this.master = catalogue.add(ViewType.INSTRUCTOR_VIEW, new ViewType());
    this.host =
        new ClassHost(
            code.secret(),
            new Blob(new byte[1]),
            catalogue,
            new SplittableRandom(1),
            notice -> {},
            serverNanos);
    this.onServer = onServer;
    this.viewPredictor = new ViewPredictor(airspace);
  }

  static PredictedSync simulated(
      Airspace airspace, Link link, SimulatedMachine server, SimulatedMachine client) {
    JoinLink join = new JoinLink("server", 1, JoinCode.parse("K7QF-2M9X-HT4B"));
    PredictedSync sync =
        new PredictedSync(
            airspace, join.code(), task -> task.accept(server.nowNanos()), server.nowNanos());
    server.listen(sync.host);
    server.every(TICK, sync.host::tick);
    client.every(TICK, sync.newClient(client.dialer(server, link), join, client.nowNanos())::tick);
    return sync;
  }

  /** On loopback, in TLS, with a network thread at each end. */
  static PredictedSync live(Airspace airspace, Link link, long seed) throws IOException {
    ClassKey key = ClassKey.generate();
    NetworkLoop server = new NetworkLoop();
    PredictedSync sync =
        new PredictedSync(airspace, key.code(), server::execute, System.nanoTime());
    sync.opened.push(server::close);
    InetSocketAddress any = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    int port = server.listen(any, key.tls(), sync.host);
    server.everyTick(sync.host::tick);
    DelayingProxy proxy = new DelayingProxy(port, link, seed);
    NetworkLoop client = new NetworkLoop();
    sync.opened.push(client::close);
    sync.opened.push(proxy);
    JoinLink join = proxy.via(new JoinLink(any.getHostString(), port, key.code()));
    client.everyTick(sync.newClient(client.dialer(join), join, System.nanoTime())::tick);
    return sync;
  }

  @Override
  public void send(View view, long serverNanos) {
    onServer.accept(
        nowNanos -> {
          master.set(view, false, serverNanos);
          host.publish(nowNanos);
        });
  }

  /**
   * Draws a frame. The replica keeps only its newest state, so any others since the last frame
   * count as dropped.
   */
  @Override
  public Optional<ClientFrame> draw(long clientNanos) {
    int arrived = arrivals.getAndSet(0);
    return replica
        .newest()
        .map(newest -> viewPredictor.draw(newest, clientNanos))
        .map(view -> new ClientFrame(view, 0, Math.max(0, arrived - 1), arrived > 0));
  }

  @Override
  public void close() throws IOException {
    while (!opened.isEmpty()) {
      opened.pop().close();
    }
  }

  private ClassClient newClient(Dialer dialer, JoinLink join, long clientNanos) {
    return new ClassClient(dialer, join, "Client", List.of(replica), clientNanos);
  }

  /** A view's codec, which counts the states that reach the replica. */
  private final class Counted implements ObjectType<View> {
    private final ViewType type = new ViewType();

    @Override
    public String name() {
      return type.name();
    }

    @Override
    public ByteBuffer encode(View view) {
      return type.encode(view);
    }

    @Override
    public Optional<View> decode(ByteBuffer payload) {
      arrivals.incrementAndGet();
      return type.decode(payload);
    }

    @Override
    public boolean atRest(View view) {
      return type.atRest(view);
    }
  }
}
