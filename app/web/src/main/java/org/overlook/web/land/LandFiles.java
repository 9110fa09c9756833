package org.overlook.web.land;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The files of the land, as {@code HASH/NAME}. The hash is of all that a folder's files depend on,
 * so a file never changes. A folder is served for as long as something holds it. Any thread may
 * call this.
 */
final class LandFiles {
  /** Files that are made when they are first asked for. */
  interface Source {
    /** How to make the file, if the name is one of this source's. The name is not trusted. */
    Optional<Callable<byte[]>> file(String name);
  }

  /** A source, and the hash that it is served under. */
  record Folder(String hash, Source source) {}

  /** Keeps a browser from using what it cached in another class. */
  private final String salt = UUID.randomUUID().toString();

  private final Map<String, WeakReference<Folder>> folders = new HashMap<>();
  private final BakeBudget budget;

  LandFiles(BakeBudget budget) {
    this.budget = budget;
  }

  /** The folder that some values describe, as text. The source is made only if there is none. */
  synchronized Folder folder(List<Object> description, Supplier<Source> source) {
    String hash = DigestUtils.sha256Hex(salt + description).substring(0, 24);
    folders.values().removeIf(held -> held.get() == null);
    Folder folder = held(hash).orElseGet(() -> new Folder(hash, source.get()));
    folders.put(hash, new WeakReference<>(folder));
    return folder;
  }

  /** A folder whose one file is named {@code all}. */
  Folder single(List<Object> description, Callable<byte[]> make) {
    return folder(description, () -> name -> Optional.of(make).filter(it -> name.equals("all")));
  }

  Optional<Callable<byte[]>> find(String path) {
    int slash = path.indexOf('/');
    return held(path.substring(0, Math.max(0, slash)))
        .flatMap(folder -> folder.source().file(path.substring(slash + 1)))
        .map(budget::timed);
  }

  private synchronized Optional<Folder> held(String hash) {
    return Optional.ofNullable(folders.get(hash)).map(WeakReference::get);
  }
}
