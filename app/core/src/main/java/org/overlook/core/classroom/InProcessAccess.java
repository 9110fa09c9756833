package org.overlook.core.classroom;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.overlook.network.session.BlobCache;
import org.overlook.network.session.ClassHost;
import org.overlook.network.transport.PortGuest;
import org.overlook.network.transport.StationLoop;
import org.overlook.network.wire.Connection;
import org.overlook.network.wire.MemoryConnection;
import org.overlook.network.wire.Receiver;
import org.overlook.terrain.grid.Terrain;

/**
 * What the host offers to students' stations that run in its own process, as those of browsers do:
 * its port, a connection without a socket, and its own copies of the terrain and the handouts. Any
 * thread may call it.
 */
public final class InProcessAccess {
  /** The journal's note that says how the port was shared, for a class that is resumed. */
  public static final String NOTE = "web";

  private final StationLoop loop;
  private final ClassHost host;
  private final Terrain terrain;
  private volatile Optional<PortGuest> guest = Optional.empty();

  InProcessAccess(StationLoop loop, ClassHost host, Terrain terrain, boolean wasShared) {
    this.loop = loop;
    this.host = host;
    this.terrain = terrain;
    if (wasShared) {
      loop.sharePort(PortGuest.NOT_READY);
    }
  }

  /**
   * Gives browsers' connections to a guest from now on.
   *
   * @param closing is run once the class has ended or been suspended
   */
  public void sharePort(PortGuest newGuest, Runnable closing) {
    guest = Optional.of(newGuest);
    loop.afterClosing(closing);
    loop.sharePort(newGuest);
  }

  public Optional<PortGuest> guest() {
    return guest;
  }

  /** Connects to the host as if from an address. The receiver is called on {@code ownLoop}. */
  public Connection dial(String address, Receiver receiver, Consumer<LongConsumer> ownLoop) {
    return MemoryConnection.dial(receiver, ownLoop, address, host, loop::executeBehind);
  }

  Terrain terrain() {
    return terrain;
  }

  BlobCache blobs() {
    return host.ownBlobs();
  }
}
