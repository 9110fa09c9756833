package org.overlook.web.seat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The files that a class's pages fetch over HTTP, such as the ground and a lesson's pictures. Each
 * is made once, on a worker, when it is first fetched. Only seated browsers are served, and a path
 * cannot be guessed. Without a certificate these files cross the network in clear, so names,
 * answers, chat and voice must go by the {@link PageLink} instead. Any thread may call it.
 */
public final class ClassFiles {
  public static final String PREFIX = "/class/";

  private static final Pattern PATH =
      Pattern.compile(PREFIX + "(?<offer>[0-9a-f-]{36}/?)(?<rest>[\\w./-]{0,200})");
  private static final long MOST_BYTES = 96L << 20;
  private static final int MOST_OFFERS = 4096;

  /** What an entry costs besides its bytes, so that tiny files cannot fill the memory. */
  private static final int ENTRY_BYTES = 512;

  /** A file that can be made. */
  public record Made(String contentType, Callable<byte[]> make) {}

  private final String salt = UUID.randomUUID().toString();
  private final Executor worker;
  private final long mostBytes;

  /** Here and in {@link #made}, what has been unused for longest comes first. */
  private final Map<String, Function<String, Optional<Made>>> offers =
      new LinkedHashMap<>(16, 0.75f, true);

  private final Map<String, ServedFile> made = new LinkedHashMap<>(16, 0.75f, true);
  private final Map<String, CompletableFuture<ServedFile>> making = new HashMap<>();
  private long madeBytes;

  public ClassFiles(Executor worker) {
    this(worker, MOST_BYTES);
  }

  ClassFiles(Executor worker, long mostBytes) {
    this.worker = worker;
    this.mostBytes = mostBytes;
  }

  /**
   * Offers a file, and returns its URL's path. A key must always stand for the same bytes, since
   * browsers cache them. The 4,096 offers that were last made or fetched are kept.
   */
  public String offer(String key, String contentType, Callable<byte[]> make) {
    Made file = new Made(contentType, make);
    return add(idOf(key), rest -> rest.isEmpty() ? Optional.of(file) : Optional.empty());
  }

  /**
   * Offers many files, and returns the start of their paths, which ends in a slash.
   *
   * @param find is given the rest of a path, on any thread, and must be quick
   */
  public String offerFolder(String key, Function<String, Optional<Made>> find) {
    return add(idOf(key) + "/", find);
  }

  /** The file at a path, or empty if there is none. */
  public Optional<CompletableFuture<ServedFile>> fetch(String path) {
    Matcher parts = PATH.matcher(path);
    if (!parts.matches()) {
      return Optional.empty();
    }
    return offered(parts.group("offer"))
        .flatMap(find -> find.apply(parts.group("rest")))
        .map(file -> makeOnce(path, file));
  }

  private String idOf(String key) {
    return UUID.nameUUIDFromBytes((salt + key + salt).getBytes(UTF_8)).toString();
  }

  private synchronized String add(String id, Function<String, Optional<Made>> find) {
    offers.put(id, find);
    if (offers.size() > MOST_OFFERS) {
      offers.remove(offers.keySet().iterator().next());
    }
    return PREFIX + id;
  }

  private synchronized Optional<Function<String, Optional<Made>>> offered(String id) {
    return Optional.ofNullable(offers.get(id));
  }

  private synchronized CompletableFuture<ServedFile> makeOnce(String path, Made file) {
    ServedFile ready = made.get(path);
    if (ready != null) {
      return CompletableFuture.completedFuture(ready);
    }
    CompletableFuture<ServedFile> begun = making.get(path);
    if (begun != null) {
      return begun;
    }
    CompletableFuture<ServedFile> work = CompletableFuture.supplyAsync(() -> make(file), worker);
    making.put(path, work);
    return work.whenComplete((served, failure) -> finish(path, served));
  }

  private static ServedFile make(Made file) {
    try {
      return new ServedFile(file.contentType(), file.make().call());
    } catch (Exception failure) {
      throw new CompletionException(failure);
    }
  }

  private synchronized void finish(String path, @Nullable ServedFile served) {
    making.remove(path);
    if (served == null) {
      return;
    }
    made.put(path, served);
    madeBytes += ENTRY_BYTES + served.memoryBytes();
    Iterator<ServedFile> oldest = made.values().iterator();
    while (madeBytes > mostBytes && made.size() > 1) {
      madeBytes -= ENTRY_BYTES + oldest.next().memoryBytes();
      oldest.remove();
    }
  }
}
