package org.overlook.web;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.overlook.core.classroom.InProcessAccess;
import org.overlook.core.classroom.InstructorStation;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.network.session.JoinLink;
import org.overlook.network.transport.BrowserConnection;
import org.overlook.network.transport.PortGuest;
import org.overlook.web.gateway.SeatTable;
import org.overlook.web.seat.ClassFiles;
import org.overlook.web.transport.SchoolCertificate;
import org.overlook.web.transport.WebServer;

/**
 * Serves the student's page on a class's port, and seats the browsers that join. It closes with the
 * class. Any thread may call it.
 */
public final class BrowserGateway implements PortGuest {
  public static final String NOT_THROUGH_NATS =
      "Browsers cannot join a class that runs through NATS. Lead it directly on your network, or"
          + " have the students install Overlook.";

  private final InstructorStation instructor;
  private final boolean secure;
  private final Optional<String> name;

  /** The ground has its own workers, so that a measurement does not wait behind its tiles. */
  private final ExecutorService fileWorkers = workers("web files");

  private final ExecutorService seatWorkers = workers("web worker");
  private final SeatTable seats;
  private final WebServer server;

  private BrowserGateway(InstructorStation instructor, BrowserOptions options) throws IOException {
    Optional<SchoolCertificate> certificate = options.readCertificate();
    this.instructor = instructor;
    secure = certificate.isPresent();
    name =
        Optional.of(options.name())
            .filter(given -> !given.isEmpty())
            .or(() -> certificate.flatMap(SchoolCertificate::hostName));
    Landscape landscape = Landscape.of(instructor.terrain());
    ClassFiles files = new ClassFiles(fileWorkers);
    seats =
        new SeatTable(
            instructor,
            landscape,
            files,
            seatWorkers,
            new PageFeatures(landscape, files, seatWorkers).factories());
    server = new WebServer(certificate, this::origin, files, seats);
  }

  /**
   * Lets browsers join an open class, now and after it is resumed. It takes a moment: call it off
   * the FX thread. A class that already serves them goes on as it is.
   *
   * @throws IOException if the class runs through NATS, or the certificate cannot be used
   */
  public static BrowserGateway open(InstructorStation instructor, BrowserOptions options)
      throws IOException {
    if (instructor.link().via().isPresent()) {
      throw new IOException(NOT_THROUGH_NATS);
    }
    Optional<BrowserGateway> running = of(instructor);
    if (running.isPresent()) {
      return running.get();
    }
    BrowserGateway gateway = new BrowserGateway(instructor, options);
    instructor
        .instructorJournal()
        .note(InProcessAccess.NOTE, new ObjectMapper().writeValueAsString(options));
    instructor.inProcessAccess().sharePort(gateway, gateway::close);
    return gateway;
  }

  /**
   * Serves browsers again, if a resumed class did before. If that fails, the class goes on without
   * them, and {@code warning} is told why. It takes a moment.
   */
  public static void resume(InstructorStation instructor, Consumer<String> warning) {
    Optional<String> saved = instructor.instructorJournal().text(InProcessAccess.NOTE);
    try {
      if (saved.isPresent()) {
        open(instructor, new ObjectMapper().readValue(saved.get(), BrowserOptions.class));
      }
    } catch (IOException unusable) {
      warning.accept("Browsers cannot come back to this class. " + unusable.getMessage());
    }
  }

  /** A class's gateway, if it serves browsers. */
  public static Optional<BrowserGateway> of(InstructorStation instructor) {
    return instructor
        .inProcessAccess()
        .guest()
        .filter(BrowserGateway.class::isInstance)
        .map(BrowserGateway.class::cast);
  }

  /** The address to join by, {@code http://HOST:PORT/#CODE}. It follows the class's link. */
  public String address() {
    return origin() + "/#" + instructor.link().code();
  }

  /** The least that must be typed, {@code HOST:PORT}. The page there asks for the code. */
  public String shortAddress() {
    JoinLink link = instructor.link();
    return name.map(host -> host + ":" + link.port()).orElseGet(link::address);
  }

  /** Whether browsers get HTTPS, and so a microphone. */
  public boolean isSecure() {
    return secure;
  }

  @Override
  public void take(BrowserConnection connection) {
    server.take(connection);
  }

  private String origin() {
    return (secure ? "https://" : "http://") + shortAddress();
  }

  private void close() {
    seats.close();
    server.close();
    fileWorkers.shutdownNow();
    seatWorkers.shutdownNow();
  }

  /** Half of the processors at most, since the instructor's own view comes first. */
  private static ExecutorService workers(String name) {
    int count = Math.max(2, Runtime.getRuntime().availableProcessors() / 2);
    return new ThreadPoolExecutor(
        count,
        count,
        0,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        work -> {
          Thread thread = new Thread(work, name);
          thread.setDaemon(true);
          return thread;
        },
        new ThreadPoolExecutor.DiscardPolicy());
  }
}
