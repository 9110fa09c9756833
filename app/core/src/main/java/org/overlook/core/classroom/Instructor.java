package org.overlook.core.classroom;

import java.io.IOException;
import java.net.InetAddress;
import java.security.SecureRandom;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.overlook.core.classroom.recovery.Charter;
import org.overlook.core.classroom.recovery.Logbook;
import org.overlook.core.classroom.recovery.SavedClass;
import org.overlook.core.world.Announcer;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.View;
import org.overlook.network.discovery.Discovery;
import org.overlook.network.messaging.Client;
import org.overlook.network.messaging.Service;
import org.overlook.network.messaging.Station;
import org.overlook.network.replica.Allowance;
import org.overlook.network.replica.Catalogue;
import org.overlook.network.replica.Master;
import org.overlook.network.session.Attendee;
import org.overlook.network.session.Blob;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.Entrance;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.Peer;
import org.overlook.network.session.Via;
import org.overlook.network.transport.NetworkLoop;
import org.overlook.network.transport.StationLoop;
import org.overlook.network.trust.ClassKey;
import org.overlook.terrain.format.TerrainPack;
import org.overlook.terrain.grid.Terrain;

/** Leads a class. Only {@link #open} and {@link #close} block, and any thread may call the rest. */
public final class Instructor implements Station, AutoCloseable {
  private static final String HANDOUTS = "handout/";

  private final Terrain terrain;
  private final Logbook logbook;
  private final Bookmark bookmark;
  private final StationLoop loop;
  private final Master<View> view;
  private final ClassHost host;
  private final Frontage frontage;
  private final Reception reception;
  private final OwnObjects objects;
  private final Handouts.Desk handouts;
  private final List<Service> services = Services.all(InstantSource.system());
  private final Announcer announcer = new Announcer();
  private final AtomicReference<Optional<String>> notice = new AtomicReference<>(Optional.empty());

  private volatile List<Attendee> roster = List.of();
  private volatile List<Peer> students;

  private Instructor(
      Logbook logbook,
      Supplier<byte[]> packing,
      StationLoop loop,
      Doorway doorway,
      OptionalInt fanOut)
      throws IOException {
    CompletableFuture<ClassKey> makingKey =
        CompletableFuture.supplyAsync(() -> ClassKey.from(logbook.ledger()));
    byte[] pack = packing.get();
    SecureRandom random = new SecureRandom();
    Catalogue catalogue = new Catalogue(random.nextInt());
    this.terrain = TerrainPack.unpack(pack);
    this.loop = loop;
    this.logbook = logbook;
    this.bookmark = new Bookmark(logbook);
    this.view = catalogue.add(ViewType.INSTRUCTOR_VIEW, new ViewType());
    ClassKey key = makingKey.join();
    this.host =
        new ClassHost(
            key.code().secret(),
            new Blob(pack),
            catalogue,
            random,
            turnedAway -> notice.set(Optional.of(turnedAway)),
            logbook.ledger(),
            loop.nowNanos());
    host.setPreparing(logbook.isResumed());
    fanOut.ifPresent(limit -> host.limitFanOut(limit, loop.nowNanos()));
    services.forEach(service -> host.office().serve(service, loop.nowNanos()));
    this.objects =
        new OwnObjects(
            Allowance.INSTRUCTOR, change -> execute(nowNanos -> change.accept(catalogue)));
    this.handouts = new Handouts.Desk(host, catalogue);
    handouts.replace("", Handouts.blobs(handouts("")), loop.nowNanos());
    Entrance entrance = host.door().entrance();
    this.students = host.peers();
    this.frontage = new Frontage(doorway, loop, key, host);
    this.reception = new Reception(this, host, frontage, entrance);
    logbook.begin(
        doorway.charter(terrain.name(), frontage.port(), fanOut),
        key,
        pack,
        turn -> execute(nowNanos -> turn.run()));
    loop.everyTick(this::tick);
  }

  /** Opens a class in which the instructor's computer sends to every student. */
  public static Instructor open(Terrain terrain, Optional<InetAddress> bind, OptionalInt port)
      throws IOException {
    return open(terrain, new Doorway(bind, port), OptionalInt.empty(), new NetworkLoop());
  }

  /** Opens a class that everyone reaches through NATS. */
  public static Instructor open(Terrain terrain, Via via) throws IOException {
    return open(terrain, Doorway.through(via), OptionalInt.empty(), new NetworkLoop());
  }

  /**
   * Opens a class, which takes about a second.
   *
   * @param fanOut the most students that any one computer sends to, or else no limit
   * @param loop runs the class, and is closed with it
   */
  public static Instructor open(
      Terrain terrain, Doorway doorway, OptionalInt fanOut, StationLoop loop) throws IOException {
    return start(new Logbook(), () -> TerrainPack.pack(terrain), doorway, fanOut, loop);
  }

  /**
   * Opens a class again under its code, where it was except for what is asked. Nobody gets in
   * before {@link #admit}.
   */
  public static Instructor resume(SavedClass saved, Doorway asked) throws IOException {
    Logbook logbook = saved.open();
    Charter charter = logbook.charter();

    return start(
        logbook, logbook::terrain, asked.orAsIn(charter), charter.limit(), new NetworkLoop());
  }

  private static Instructor start(
      Logbook logbook,
      Supplier<byte[]> packing,
      Doorway doorway,
      OptionalInt fanOut,
      StationLoop loop)
      throws IOException {
    try {
      return new Instructor(logbook, packing, loop, doorway, fanOut);
    } catch (IOException | RuntimeException e) {
      loop.close();
      logbook.close();
      throw e;
    }
  }

  /**
   * What is kept of the class. It outlives a crash once the logbook is {@linkplain Logbook#keepIn
   * kept}.
   */
  public Logbook logbook() {
    return logbook;
  }

  /** Starts a new class with the rules that the instructor chose in earlier ones. */
  public void adopt(StandingRules rules) {
    execute(nowNanos -> services.forEach(rules::applyTo));
  }

  /** Lets students back into a resumed class, once all its services are there to hear them. */
  public void admit() {
    execute(nowNanos -> host.setPreparing(false));
  }

  /** Where the class last was. */
  public Optional<View> lastView() {
    return bookmark.view();
  }

  /** The terrain exactly as students get it, and so the one to fly over. */
  public Terrain terrain() {
    return terrain;
  }

  /** The link as it is now: its code changes when someone is removed. */
  public JoinLink link() {
    return frontage.link(reception.entrance().secret());
  }

  /** The addresses that lead to the class, the likeliest first. */
  public List<String> hosts() {
    return frontage.hosts();
  }

  /** Puts another of the {@link #hosts} in the link. */
  public void showHost(String chosen) {
    frontage.showHost(chosen);
  }

  /** Lists the class among those nearby, without its code, until it ends. Call it at most once. */
  public void announce(String title, Discovery discovery) {
    logbook.setTitle(title);
    frontage.announce(title, discovery);
  }

  /** Whether the class runs through a NATS server that cannot be reached now. */
  public boolean isCutOff() {
    return frontage.isCutOff();
  }

  public Reception reception() {
    return reception;
  }

  /**
   * Shows the class a view. Call it for every frame, at any rate: of a fly-to, only the start is
   * sent.
   *
   * @param jump whether the view was cut to, rather than moved
   * @param frameNanos the time that the view is for, on {@link System#nanoTime}'s clock
   */
  public void show(View present, boolean jump, long frameNanos) {
    loop.execute(
        nowNanos -> {
          if (announcer.isNews(present, jump)) {
            view.set(present, jump, frameNanos);
          }
          bookmark.pass(present, nowNanos);
          host.publish(nowNanos);
        });
  }

  @Override
  public void attach(Client client) {
    execute(nowNanos -> host.office().attach(client, nowNanos));
  }

  @Override
  public void execute(LongConsumer task) {
    loop.execute(
        nowNanos -> {
          task.accept(nowNanos);
          host.office().settle(nowNanos);
          host.publish(nowNanos);
        });
  }

  /**
   * Offers the class some files, in place of those whose names start with the prefix. Hashing them
   * takes a moment.
   */
  public void handOut(String prefix, Map<String, byte[]> files) {
    Map<String, Blob> blobs = Handouts.blobs(files);
    logbook.replace(HANDOUTS + prefix, files);
    execute(nowNanos -> handouts.replace(prefix, blobs, nowNanos));
  }

  /** What has been handed out under a prefix, by the rest of each name. */
  public SortedMap<String, byte[]> handouts(String prefix) {
    return logbook.under(HANDOUTS + prefix);
  }

  /** Adds to what the host does for the class. */
  public void serve(Service service) {
    execute(nowNanos -> host.office().serve(service, nowNanos));
  }

  /** The instructor's objects, other than the view. */
  public OwnObjects objects() {
    return objects;
  }

  /** Each student and their objects, in the order in which they joined. */
  public List<Peer> students() {
    return students;
  }

  public List<Attendee> roster() {
    return roster;
  }

  /** All that has left this computer for the class, the terrain included. */
  public long bytesSent() {
    return loop.bytesSent();
  }

  public long bytesReceived() {
    return loop.bytesReceived();
  }

  /** What is new since the last call: that saving has failed, or who was last turned away. */
  public Optional<String> takeNotice() {
    return logbook.takeNews().or(() -> notice.getAndSet(Optional.empty()));
  }

  /** Ends the class and tells the students, waiting about a second for any who do not answer. */
  @Override
  public void close() {
    logbook.erase();
    loop.execute(nowNanos -> host.end());
    frontage.withdraw();
    loop.close();
  }

  /** Stops without ending the class: students wait, and it can be resumed. */
  public void suspend() {
    frontage.withdraw();
    loop.close();
    logbook.close();
  }

  private void tick(long nowNanos) {
    host.tick(nowNanos);
    reception.tick();
    roster = host.roster(nowNanos);
    students = host.peers();
  }
}
