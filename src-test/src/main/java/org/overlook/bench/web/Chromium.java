package org.overlook.bench.web;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.AriaRole;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The system's Chromium, driven by Playwright from one thread. It reaches nothing but this
 * computer, and that as {@code class.test}, since {@code localhost} would be a secure context and a
 * school's network is not.
 */
public final class Chromium implements AutoCloseable {
  public static final String HOST = "class.test";

  private static final double TIMEOUT_MILLIS = 60_000;

  /** How the browser draws in 3D. */
  public enum Graphics {
    /** No WebGL, so the page shows its map. It is much the cheapest. */
    NONE("--disable-gpu", "--disable-3d-apis"),
    /** Chromium's own software renderer, with no display. */
    SOFTWARE("--use-angle=swiftshader", "--enable-unsafe-swiftshader"),
    /** The system's OpenGL, in a window on the display. */
    SYSTEM("--use-angle=gl", "--ignore-gpu-blocklist");

    private final String flags;

    Graphics(String... flags) {
      this.flags = String.join(" ", flags);
    }
  }

  private final Playwright playwright;
  private final Browser browser;
  private final List<String> errors = new ArrayList<>();

  public Chromium(Graphics graphics, String... moreFlags) {
    playwright =
        Playwright.create(
            new Playwright.CreateOptions()
                .setEnv(
                    Map.of(
                        "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD",
                        "1",
                        "PLAYWRIGHT_NODEJS_PATH",
                        onPath("node").toString())));
    List<String> flags = new ArrayList<>(List.of(graphics.flags.split(" ")));
    flags.add("--host-resolver-rules=MAP " + HOST + " 127.0.0.1, MAP * ~NOTFOUND");
    flags.addAll(
        List.of(
            "--no-proxy-server",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--use-fake-device-for-media-stream"));
    flags.addAll(List.of(moreFlags));
    browser =
        playwright
            .chromium()
            .launch(
                new BrowserType.LaunchOptions()
                    .setExecutablePath(onPath("chromium"))
                    .setHeadless(graphics != Graphics.SYSTEM)
                    .setArgs(flags));
  }

  /** The address that a host on loopback printed, as this browser reaches it. */
  public static String reachable(String address) {
    return address.replace("//127.0.0.1:", "//" + HOST + ":");
  }

  /** A blank tab on a new device, which has its own storage. */
  public Page device(int width, int height) {
    return device(new Browser.NewContextOptions().setViewportSize(width, height));
  }

  /** The same, with any options: touch, a dark scheme, permissions. */
  public Page device(Browser.NewContextOptions options) {
    BrowserContext context = browser.newContext(options);
    context.setDefaultTimeout(TIMEOUT_MILLIS);
    context.onWebError(error -> errors.add(error.error()));
    context.onConsoleMessage(
        message -> {
          if (message.text().contains("Content Security Policy")) {
            errors.add(message.text());
          }
        });
    return context.newPage();
  }

  /** Opens a class's address, joins, and waits until the page is in the class. */
  public static Page join(Page page, String address, String name) {
    page.navigate(reachable(address));
    named(page, AriaRole.TEXTBOX, "Your name").fill(name);
    named(page, AriaRole.BUTTON, "Join").click();
    awaitSeat(page);
    return page;
  }

  /** Waits until the page has heard whom it follows. */
  public static void awaitSeat(Page page) {
    page.locator(".banner:is(.following, .exploring, .leading)").waitFor();
  }

  /** What a screen reader would find under this role and exactly this name. */
  public static Locator named(Page page, AriaRole role, String name) {
    return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  /** What axe-core finds serious or critical. src-test/run installs it. */
  public static List<String> seriousViolations(Page page) throws IOException {
    Path root = Path.of(System.getProperty("overlook.root"));
    page.evaluate(Files.readString(root.resolve("app/web/node_modules/axe-core/axe.min.js")));
    Object found =
        page.evaluate(
            """
            async () => (await axe.run({preload: false})).violations
              .filter((rule) => rule.impact === "serious" || rule.impact === "critical")
              .flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}`))
            """);
    return ((List<?>) Objects.requireNonNull(found)).stream().map(String::valueOf).toList();
  }

  /** The uncaught errors of every page so far, and whatever their security policy has blocked. */
  public List<String> errors() {
    return List.copyOf(errors);
  }

  /** Closes every device, and forgets their errors. */
  public void closeDevices() {
    List.copyOf(browser.contexts()).forEach(BrowserContext::close);
    errors.clear();
  }

  @Override
  public void close() {
    try (playwright) {
      browser.close();
    }
  }

  private static Path onPath(String program) {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("Install " + program + ", on the PATH."));
  }
}
