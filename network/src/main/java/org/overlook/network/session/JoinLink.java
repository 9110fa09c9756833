package org.overlook.network.session;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.overlook.network.trust.JoinCode;

/**
 * All that a student needs to join: {@code overlook://HOST:PORT/CODE}, or {@code
 * overlook+nats://SERVERS/CODE} for a class on NATS, whose host and port are the first server's.
 */
public record JoinLink(String host, int port, JoinCode code, Optional<NatsServers> via) {
  /** Where a host listens if it can, and what an address without a port means. */
  public static final int USUAL_PORT = 24680;

  private static final int LONGEST_TEXT = 1000;
  private static final String IPV6 = "[0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*(?:%[\\w.-]+)?";
  private static final Pattern LINK =
      Pattern.compile(
          "(?:overlook ?:(?!\\d+(?:[/ ]|$))/* ?|https?://)?"
              + ("(?:\\[(?<bracketed>" + IPV6 + ")]|(?<bare>" + IPV6 + ")|(?<name>[\\p{L}\\w.-]+))")
              // After a mere space, digits are a port only if they are not part of the code.
              + "(?:(?: ?: ?| (?=\\d+(?:[/ ](?:\\W*\\w){12}|(?<= \\d{1,5}))\\W*$))(?<port>\\d{1,9}))?"
              + "(?:[/ ]+(?<code>[^:]*))?",
          Pattern.CASE_INSENSITIVE);

  /** A link in the middle of a sentence, as when a whole message is pasted. */
  private static final Pattern EMBEDDED =
      Pattern.compile(
          "overlook://[^/ ]+/(?:[\\p{Pd} ]?\\p{Alnum}{4}){3}(?!\\p{Alnum})",
          Pattern.CASE_INSENSITIVE);

  /** The servers, and then a code if there is one, alone or in a sentence. */
  private static final Pattern THROUGH_NATS =
      Pattern.compile(
          "(?<via>(?:nats|tls)://[^/ ,]++(?:, ?(?:(?:nats|tls)://)?[^/ ,]++)*+)(?:[/ ]+(?<code>(?:[\\p{Pd} ]?\\p{Alnum}{4}){3}(?!\\p{Alnum})|.*))?",
          Pattern.CASE_INSENSITIVE);

  public JoinLink(String host, int port, JoinCode code) {
    this(host, port, code, Optional.empty());
  }

  public JoinLink(NatsServers via, JoinCode code) {
    this(via.servers().get(0).host(), via.servers().get(0).port(), code, Optional.of(via));
  }

  public JoinLink {
    if (port < 1 || port > 65_535) {
      throw new IllegalArgumentException(
          "A port is a number from 1 to 65535, not " + port + ". Check the address.");
    }
  }

  /**
   * Reads a link or an address as people paste and type them. A code that is not blank is used in
   * place of the link's.
   */
  public static JoinLink parse(String linkOrAddress, String code) {
    String text = linkOrAddress.length() > LONGEST_TEXT ? "" : tidy(linkOrAddress);
    Matcher nats = THROUGH_NATS.matcher(text);
    if (nats.find()) {
      return new JoinLink(NatsServers.parse(nats.group("via")), codeOf(nats, code));
    }
    Matcher parts = LINK.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "That is not a class's link. One looks like overlook://192.168.1.20:24680/K7QF-2M9X-HT4B."
              + " Ask your instructor for it.");
    }
    String ipv6 = parts.group(parts.group("bare") == null ? "bracketed" : "bare");
    String host = ipv6 != null ? ipv6 : parts.group("name").toLowerCase(Locale.ROOT);
    String port = parts.group("port");
    return new JoinLink(
        host, port == null ? USUAL_PORT : Integer.parseInt(port), codeOf(parts, code));
  }

  private static JoinCode codeOf(Matcher parts, String code) {
    String typedCode = code.isBlank() ? parts.group("code") : code;
    if (typedCode == null || typedCode.isBlank()) {
      throw new IllegalArgumentException(
          "Joining takes both the class's address and its code, as in"
              + " overlook://192.168.1.20:24680/K7QF-2M9X-HT4B. Ask your instructor for them.");
    }
    return JoinCode.parse(typedCode);
  }

  /** {@code HOST:PORT}, with brackets around an IPv6 address. */
  public String address() {
    return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
  }

  /** The least that must be typed: the address, without the port if that is the usual one. */
  public String shortAddress() {
    return via.map(NatsServers::toString).orElse(port == USUAL_PORT ? host : address());
  }

  @Override
  public String toString() {
    return via.map(it -> "overlook+" + it).orElse("overlook://" + address()) + "/" + code;
  }

  /** Undoes what chat programs, mail and word processors do to a link. */
  private static String tidy(String pasted) {
    String text =
        Normalizer.normalize(pasted, Normalizer.Form.NFKC)
            .replaceAll("\\p{Cf}", "")
            .replaceAll("%20(?![^/ ]*@)", " ") // But not in a password.
            .replace('\\', '/')
            .replaceFirst("(?i)(https?://[^/?# ]+)/?(?:\\?[^# ]*)?#", "$1/") // A page's address.
            .replaceAll("\\s+", " ");
    Matcher embedded = EMBEDDED.matcher(text);
    return embedded.find()
        ? embedded.group()
        : text.replaceAll("^[ <(\"'`\\p{Pi}]+|[ >)\"'`\\p{Pf}.,;!]+$", "");
  }
}
