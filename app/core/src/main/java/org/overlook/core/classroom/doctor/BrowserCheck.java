package org.overlook.core.classroom.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.Locale;
import javax.net.ssl.SSLException;
import org.overlook.core.classroom.doctor.CheckResult.Result;
import org.overlook.network.session.JoinLink;

/** Asks a class for its page, as a browser on this computer would. */
final class BrowserCheck {
  private static final int TIMEOUT_MILLIS = 5000;
  private static final int MOST_PAGE_BYTES = 64 * 1024;

  private final Result missing;

  private BrowserCheck(Result missing) {
    this.missing = missing;
  }

  /** A class without a page fails the check only if what was typed is the page's address. */
  static CheckResult run(JoinLink place, String typed) {
    if (place.via().isPresent()) {
      return result(Result.SKIPPED, "Browsers cannot join a class that runs through NATS.");
    }
    String text = typed.toLowerCase(Locale.ROOT);
    String scheme = text.contains("https://") ? "https" : "http";
    return new BrowserCheck(text.contains(scheme + "://") ? Result.FAILED : Result.SKIPPED)
        .fetch(scheme + "://" + place.address() + "/");
  }

  private CheckResult fetch(String address) {
    try {
      URI page = new URI(address);
      HttpURLConnection request = (HttpURLConnection) page.toURL().openConnection(Proxy.NO_PROXY);
      request.setConnectTimeout(TIMEOUT_MILLIS);
      request.setReadTimeout(TIMEOUT_MILLIS);
      request.setInstanceFollowRedirects(false);
      try {
        return judge(page, request);
      } finally {
        request.disconnect();
      }
    } catch (SSLException refused) {
      return result(
          Result.WARNING,
          "A browser may warn about "
              + address
              + ", since this computer does not trust a certificate"
              + " for that name there. Use the address on the instructor's screen, or ask whoever"
              + " gave Overlook its certificate.");
    } catch (UnknownHostException unknown) {
      return result(
          missing,
          "Browsers are sent to "
              + address
              + ", but no computer of that name was found. Ask whoever"
              + " gave Overlook its certificate.");
    } catch (IOException | URISyntaxException | IllegalArgumentException noPage) {
      return noPage();
    }
  }

  private CheckResult judge(URI page, HttpURLConnection request) throws IOException {
    String movedTo = String.valueOf(request.getHeaderField("Location"));
    if (page.getScheme().equals("http") && movedTo.startsWith("https://")) {
      return new BrowserCheck(Result.WARNING).fetch(movedTo);
    }
    try (InputStream body = request.getInputStream()) {
      if (!new String(body.readNBytes(MOST_PAGE_BYTES), UTF_8).contains("<title>Overlook")) {
        return noPage();
      }
    }
    boolean proxied =
        ProxySelector.getDefault().select(page).stream()
            .anyMatch(proxy -> proxy.type() != Proxy.Type.DIRECT);
    return proxied
        ? result(
            Result.WARNING,
            "The page is at "
                + page
                + ", but this computer's browsers are set to use a web proxy,"
                + " which may not reach it. Ask for that address to bypass the proxy.")
        : result(Result.OK, "Browsers can join at " + page);
  }

  private CheckResult noPage() {
    return result(
        missing,
        "The class has no page for browsers. The instructor chooses that when starting the class.");
  }

  private static CheckResult result(Result result, String text) {
    return new CheckResult(CheckResult.Step.BROWSER, result, text);
  }
}
