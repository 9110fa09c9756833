package org.overlook.core.classroom.doctor;

import java.io.IOException;
import java.math.BigInteger;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.overlook.core.classroom.doctor.CheckResult.Result;
import org.overlook.core.classroom.doctor.CheckResult.Step;
import org.overlook.network.nats.NatsDialer;
import org.overlook.network.session.CodeCheck;
import org.overlook.network.session.JoinLink;
import org.overlook.network.session.LocalNetworkPermission;
import org.overlook.network.session.NatsServers;
import org.overlook.network.transport.NetworkLoop;
import org.overlook.network.wire.ConnectionError;
import org.overlook.network.wire.Dialer;

/** Tries each step of reaching a class, as a student's program would, but does not join it. */
public final class ConnectionCheck {
  private static final int CONNECT_MILLIS = 5000;
  private static final int ANSWER_SECONDS = 20;
  private static final List<Step> STEPS =
      List.of(Step.NAME, Step.ROUTE, Step.PORT, Step.CODE, Step.BROWSER);

  /**
   * A well-formed code, so that the address can be parsed and tried even if the typed code is
   * malformed.
   */
  private static final String ANY_CODE = "0000-0000-0000";

  private final Consumer<CheckResult> listener;
  private int done;

  private ConnectionCheck(Consumer<CheckResult> listener) {
    this.listener = listener;
  }

  /**
   * Runs the check, and reports each of the five steps in order as it ends. It blocks for up to
   * about 45 s.
   */
  public static void run(String linkOrAddress, String code, Consumer<CheckResult> listener) {
    ConnectionCheck connectionCheck = new ConnectionCheck(listener);
    connectionCheck.start(linkOrAddress, code);
    while (connectionCheck.done < STEPS.size()) {
      connectionCheck.next(Result.SKIPPED, "Not tried.");
    }
  }

  private void start(String typed, String code) {
    JoinLink place;
    try {
      place = JoinLink.parse(typed, ANY_CODE);
    } catch (IllegalArgumentException error) {
      next(Result.FAILED, String.valueOf(error.getMessage()));
      return;
    }
    if (reachesAny(place)) {
      try {
        checkCode(JoinLink.parse(typed, code));
      } catch (IllegalArgumentException error) {
        next(Result.OK, "Something listens on port " + place.port() + ".");
        next(Result.FAILED, String.valueOf(error.getMessage()));
      }
      if (done == STEPS.indexOf(Step.BROWSER)) {
        CheckResult browser = BrowserCheck.run(place, typed);
        next(browser.result(), browser.text());
      }
    }
  }

  /**
   * Tries each server until one answers, since one of a cluster is enough. If none does, reports
   * the last one's failure.
   */
  private boolean reachesAny(JoinLink place) {
    List<CheckResult> results = new ArrayList<>();
    boolean reached = false;
    for (NatsServers.Server server :
        place
            .via()
            .map(NatsServers::servers)
            .orElse(List.of(new NatsServers.Server(place.host(), place.port())))) {
      if (!reached) {
        results.clear();
        ConnectionCheck trial = new ConnectionCheck(results::add);
        JoinLink one = new JoinLink(server.host(), server.port(), place.code(), place.via());
        reached = trial.find(one).filter(address -> trial.connect(address, one)).isPresent();
      }
    }
    results.forEach(checkResult -> next(checkResult.result(), checkResult.text()));
    return reached;
  }

  private Optional<InetAddress> find(JoinLink place) {
    try {
      InetAddress address = InetAddress.getByName(place.host());
      String figures = address.getHostAddress();
      next(
          Result.OK,
          place.host() + " is " + (figures.equals(place.host()) ? "an address" : figures) + ".");
      return Optional.of(address);
    } catch (UnknownHostException unknown) {
      next(
          Result.FAILED,
          "No computer called "
              + place.host()
              + " was found. Check for a typing slip, or use the address in figures from the instructor's screen.");
      return Optional.empty();
    }
  }

  private boolean connect(InetAddress address, JoinLink place) {
    String answers = "The computer at " + place.host() + " answers.";
    try (Socket socket = new Socket(Proxy.NO_PROXY)) {
      socket.connect(new InetSocketAddress(address, place.port()), CONNECT_MILLIS);
      next(Result.OK, answers);
      return true;
    } catch (ConnectException refused) {
      next(Result.OK, answers);
      next(
          Result.FAILED,
          "Nothing listens on port "
              + place.port()
              + (address.isLoopbackAddress()
                  ? " of this very computer, which is what that address means"
                  : "")
              + ". Check the address and port, and that "
              + (place.via().isPresent()
                  ? "the NATS server is running."
                  : "the instructor has started the class."));
    } catch (IOException silence) {
      next(
          Result.FAILED,
          "Nothing answers at "
              + place.host()
              + ". "
              + (place.via().isPresent()
                  ? "Check that this computer is online, and that its network allows port "
                      + place.port()
                      + "."
                  : adviceOnSilence(address)));
    }
    return false;
  }

  private static String adviceOnSilence(InetAddress address) {
    try {
      List<InterfaceAddress> own =
          NetworkInterface.networkInterfaces()
              .flatMap(adapter -> adapter.getInterfaceAddresses().stream())
              .filter(each -> !each.getAddress().isLoopbackAddress())
              .toList();
      if (own.isEmpty()) {
        return "This computer is on no network. Connect it to the instructor's.";
      } else if (own.stream().noneMatch(each -> contains(each, address))) {
        return "That is on another network than this computer. Join the instructor's Wi-Fi, turn off any VPN, or ask for another of their addresses.";
      }
    } catch (SocketException unknown) {
      return "Check that this computer is on the instructor's network.";
    }
    return LocalNetworkPermission.advice()
        + "That is on this network, so check the figures, and have the instructor let Overlook through their firewall. Guest Wi-Fi often keeps computers apart: try a phone's hotspot.";
  }

  private static boolean contains(InterfaceAddress network, InetAddress address) {
    byte[] ours = network.getAddress().getAddress();
    byte[] theirs = address.getAddress();
    return ours.length == theirs.length
        && new BigInteger(1, ours).xor(new BigInteger(1, theirs)).bitLength()
            <= 8 * ours.length - network.getNetworkPrefixLength();
  }

  private void checkCode(JoinLink link) {
    CodeCheck check = new CodeCheck(link);
    CodeCheck.Answer answer;
    try (NetworkLoop loop = new NetworkLoop()) {
      Dialer dialer = NatsDialer.orDirect(loop, link);
      loop.execute(nowNanos -> check.ask(dialer));
      CompletableFuture.delayedExecutor(ANSWER_SECONDS, TimeUnit.SECONDS)
          .execute(() -> check.failed(ConnectionError.SILENCE, 0));
      answer = check.answer().join();
    }
    if (link.via().isPresent()) {
      tellOfNats(answer);
    } else if (answer.verdict() == CodeCheck.Verdict.NO_CLASS) {
      next(
          Result.FAILED,
          "Something listens on port "
              + link.port()
              + ", but does not answer as a class does. Check the port. If it is right, either computer may be too busy: try again.");
    } else {
      next(Result.OK, "A class listens on port " + link.port() + ".");
      next(
          answer.verdict() == CodeCheck.Verdict.ADMITTED ? Result.OK : Result.FAILED,
          answer.explanation());
    }
  }

  /**
   * Reports the last two steps for NATS. The port step covers the server's TLS and token, and the
   * code step covers finding the class.
   */
  private void tellOfNats(CodeCheck.Answer answer) {
    if (answer.verdict() != CodeCheck.Verdict.NO_SERVER) {
      next(Result.OK, "A NATS server lets this computer in.");
    }
    next(
        answer.verdict() == CodeCheck.Verdict.ADMITTED ? Result.OK : Result.FAILED,
        answer.explanation());
  }

  private void next(Result result, String text) {
    listener.accept(new CheckResult(STEPS.get(done++), result, text));
  }
}
