package org.overlook.network.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.overlook.network.wire.ConnectionError;

/**
 * The NATS servers that a class runs through: {@code nats://TOKEN@HOST:PORT,HOST:PORT}, or with
 * {@code tls://} for TLS.
 *
 * @param credentials a token, or USER:PASSWORD, percent-encoded as in a URL; empty if there are
 *     none
 */
public record NatsServers(boolean tls, String credentials, List<Server> servers) {
  /** The least that a server must allow in one message, which is a sixteenth of NATS's default. */
  public static final int LEAST_PAYLOAD_BYTES = 64 * 1024;

  private static final int USUAL_PORT = 4222;
  private static final int LONGEST_TEXT = 800;
  private static final Pattern SERVER =
      Pattern.compile(
          "(?:(?<scheme>nats|tls)://)?(?:(?<credentials>\\S+)@)?"
              + "(?:\\[(?<ipv6>[0-9a-f:.]+)]|(?<name>[a-z0-9][a-z0-9.-]*))(?::(?<port>\\d{1,9}))?/*",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern MISTYPED_SCHEME =
      Pattern.compile(
          "(?:overlook\\+)?(?:tls|tsl|ssl|nats?|wss?|https?):?[/\\\\]|tls:",
          Pattern.CASE_INSENSITIVE);
  private static final String ESCAPES =
      "In a token or a password, write a comma, a semicolon or a space as %2C, %3B or %20.";

  /** One server's address. */
  public record Server(String host, int port) {
    public Server {
      if (port < 1 || port > 65_535) {
        throw new IllegalArgumentException(
            "A port is a number from 1 to 65535, not " + port + ". Check the address.");
      }
    }

    @Override
    public String toString() {
      return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
  }

  /** Reads one URL or a list of them. What one of them says of TLS or a token holds for all. */
  public static NatsServers parse(String typed) {
    boolean tls = false;
    String credentials = "";
    List<Server> servers = new ArrayList<>();
    String previous = "";
    for (String each : typed.strip().split("[,;\\s]+", -1)) {
      Matcher parts = SERVER.matcher(typed.length() > LONGEST_TEXT ? "" : each);
      if (parts.matches()) {
        checkCredentials(parts, previous);
        previous = each;
        tls |= "tls".equalsIgnoreCase(parts.group("scheme"));
        credentials = Objects.requireNonNullElse(parts.group("credentials"), credentials);
        String host = parts.group(parts.group("ipv6") == null ? "name" : "ipv6");
        String port = parts.group("port");
        servers.add(
            new Server(
                host.toLowerCase(Locale.ROOT), port == null ? USUAL_PORT : Integer.parseInt(port)));
      } else if (!each.isEmpty() || servers.isEmpty()) {
        throw new IllegalArgumentException(
            "That is not a NATS server's address. One looks like nats://nats.example.org:4222, or tls://TOKEN@nats.example.org. Ask your school's administrator for it."
                + (typed.contains("@") ? " " + ESCAPES : ""));
      }
    }
    return new NatsServers(
        tls,
        halves(credentials).stream().map(NatsServers::encode).collect(Collectors.joining(":")),
        List.copyOf(servers));
  }

  /** The decoded credentials: none, a token, or a user and a password. */
  public List<String> plainCredentials() {
    return credentials.isEmpty() ? List.of() : halves(credentials);
  }

  /** What to tell someone who could not get through. */
  public String explain(ConnectionError connectionError) {
    String server = "the NATS server at " + servers.get(0);
    return switch (connectionError) {
      case NATS_UNREACHABLE, UNKNOWN_HOST ->
          "Could not connect to "
              + server
              + ". Check its address, and that this computer is online.";
      case NATS_TOKEN ->
          "The token was refused by "
              + server
              + ". Check it: it stands before the @ in the address.";
      case NATS_TLS ->
          tls
              ? "Could not connect securely to "
                  + server
                  + ". It may not offer TLS, or its certificate may be for another name, out of date, or not trusted by this computer. Tell the school's administrator."
              : "Only secure connections are taken by "
                  + server
                  + ". Begin its address with tls:// instead of nats://.";
      case NATS_PAYLOAD ->
          "A class needs larger messages than "
              + server
              + " allows. Ask the school's administrator to set its max_payload to 64 KB or more.";
      case CLOSED_PORT, WRONG_KEY ->
          "No class with that code is running on "
              + server
              + ". Check the code, and that the instructor has started the class.";
      case SILENCE, GARBAGE, LOST ->
          "The instructor's computer did not answer through " + server + ". Try again.";
    };
  }

  @Override
  public String toString() {
    return (tls ? "tls://" : "nats://")
        + (credentials.isEmpty() ? "" : credentials + "@")
        + servers.stream().map(Server::toString).collect(Collectors.joining(","));
  }

  /**
   * Refuses typing errors that would turn part of an address into a secret, or part of a secret
   * into a server.
   */
  private static void checkCredentials(Matcher parts, String previous) {
    String credentials = parts.group("credentials");
    if (credentials == null) {
      return;
    }
    boolean bare = parts.group("scheme") == null;
    if (credentials.contains("://") || (bare && MISTYPED_SCHEME.matcher(credentials).lookingAt())) {
      throw new IllegalArgumentException(
          "A NATS server's address begins with nats:// or tls://, once. Check how this one begins.");
    }
    if (bare && previous.matches("(?:\\w+://)?[\\w-]+")) {
      throw new IllegalArgumentException(
          "A token in that address seems to be cut in two. " + ESCAPES);
    }
  }

  private static List<String> halves(String credentials) {
    return Arrays.stream(credentials.split(":", 2)).map(NatsServers::decode).toList();
  }

  /** A plus, and a per cent sign that starts no escape, stand for themselves. */
  private static String decode(String text) {
    return URLDecoder.decode(
        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }
}
