package org.overlook.network.tree;

import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.overlook.network.replica.ReplicaExchange;
import org.overlook.network.trust.Verifier;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.Message;
import org.overlook.network.wire.Message.Children;
import org.overlook.network.wire.Message.Parent;
import org.overlook.network.wire.Message.Sequences;
import org.overlook.network.wire.Message.State;
import org.overlook.network.wire.PeerRoutes;

/**
 * A student's part in a tree, for as long as one connection to the host lasts. States come from the
 * parent while the edge to it is sound, and otherwise from the host. Children are served either
 * way.
 */
public final class TreeClient {
  private final Connection toHost;
  private final ReplicaExchange direct;
  private final Verifier verifier;
  private final PeerRoutes peerRoutes;
  private final TreeStatus treeStatus;
  private final Relay relay = new Relay(new RelaySource());
  private final PeerRoutes.Listener listener;
  private @Nullable Uplink uplink;
  private Sequences sequences = new Sequences(Map.of());
  private boolean announced;
  private boolean relayed;

  /** Starts to listen for children. */
  public TreeClient(
      Connection toHost,
      ReplicaExchange direct,
      Verifier verifier,
      PeerRoutes peerRoutes,
      TreeStatus treeStatus) {
    this.toHost = toHost;
    this.direct = direct;
    this.verifier = verifier;
    this.peerRoutes = peerRoutes;
    this.treeStatus = treeStatus;
    this.listener = peerRoutes.listen(toHost, relay);
    treeStatus.moveTo(1);
    direct.routeBy(own -> relayed ? Set.of() : wanted());
  }

  /**
   * Handles a message from the host. Call it after the direct {@link ReplicaExchange} has had the
   * message.
   */
  public void receive(Message message, long nowNanos) {
    if (message instanceof State) {
      relay.flush(nowNanos);
    } else if (message instanceof Sequences newest) {
      sequences = newest;
    } else if (message instanceof Children children) {
      relay.expect(children, nowNanos);
    } else if (message instanceof Parent parent) {
      leaveParent();
      if (!parent.ticket().isEmpty()) {
        uplink = new Uplink(parent, peerRoutes, direct, verifier, this::onUplinkChanged, nowNanos);
      }
      subscribe(nowNanos);
    }
  }

  /** Call it about 20 times a second, once the station is following. */
  public void tick(long nowNanos) {
    if (!announced && listener.ready().isPresent()) {
      announced = true;
      toHost.send(listener.ready().get());
    }
    subscribe(nowNanos);
    if (uplink != null) {
      uplink.check(sequences, wanted(), nowNanos);
    }
    treeStatus.moveTo(relayed && uplink != null ? uplink.depth() : 1);
    relay.tick(nowNanos);
  }

  public void close() {
    dropParent();
    relay.close();
    listener.close();
  }

  private void onUplinkChanged(long nowNanos) {
    relay.flush(nowNanos);
    Uplink edge = uplink;
    if (edge == null || edge.edgeHealth().isEmpty() || (relayed && edge.isSound())) {
      return;
    }
    toHost.send(edge.edgeHealth().get().on(edge.ticket()));
    if (edge.isSound()) {
      relayed = true;
    } else {
      leaveParent();
    }
    subscribe(nowNanos);
  }

  private void subscribe(long nowNanos) {
    direct.follow(nowNanos);
    if (uplink != null) {
      uplink.want(wanted());
    }
  }

  private Set<Integer> wanted() {
    Set<Integer> all = new HashSet<>(direct.mirror().wanted());
    relay.wanted().stream().filter(direct.mirror()::isListed).forEach(all::add);
    return all;
  }

  private void leaveParent() {
    if (relayed) {
      treeStatus.countParentLeft();
    }
    dropParent();
  }

  private void dropParent() {
    relayed = false;
    if (uplink != null) {
      uplink.close();
      uplink = null;
    }
  }

  private final class RelaySource implements Downlink.Source {
    @Override
    public Optional<State> newest(int object) {
      return direct.mirror().newest(object);
    }

    @Override
    public int depth() {
      return treeStatus.depth();
    }

    @Override
    public long offsetNanos(long nowNanos) {
      return relayed && uplink != null
          ? uplink.offsetNanos(nowNanos)
          : direct.clock().offsetNanos(nowNanos);
    }

    @Override
    public long delayNanos() {
      return relayed && uplink != null ? uplink.delayNanos() : direct.clock().roundTripNanos() / 2;
    }

    @Override
    public void demandChanged(long nowNanos) {
      subscribe(nowNanos);
    }

    @Override
    public void countForwarded() {
      treeStatus.countRelayed();
    }
  }
}
