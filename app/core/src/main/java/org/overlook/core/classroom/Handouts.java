package org.overlook.core.classroom;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.overlook.core.world.RecordType;
import org.overlook.network.replica.Master;
import org.overlook.network.replica.MasterCatalogue;
import org.overlook.network.replica.ObjectType;
import org.overlook.network.session.Blob;
import org.overlook.network.session.ClassHost;
import org.overlook.network.session.HandoutDownloads;

/**
 * The files that the instructor offers the class besides the terrain, by name. This list is a
 * replicated object, and students fetch each file by its ticket.
 */
record Handouts(SortedMap<String, Blob.Ticket> items) {
  static final String OBJECT = "instructor/handouts";
  static final ObjectType<Handouts> TYPE =
      new RecordType<>("handouts", Handouts.class, list -> true);

  /** Offers the files from the host. Use it on the network's thread. */
  static final class Publisher {
    private final SortedMap<String, Blob> blobs = new TreeMap<>();
    private final ClassHost host;
    private final Master<Handouts> list;

    Publisher(ClassHost host, MasterCatalogue catalogue) {
      this.host = host;
      this.list = catalogue.add(OBJECT, TYPE);
    }

    /** Replaces all the files whose names start with a prefix. */
    void replace(String prefix, Map<String, Blob> fresh, long nowNanos) {
      if (blobs.isEmpty() && fresh.isEmpty()) {
        return;
      }
      blobs.keySet().removeIf(name -> name.startsWith(prefix));
      fresh.forEach((name, blob) -> blobs.put(prefix + name, blob));
      host.offer(blobs.values());
      SortedMap<String, Blob.Ticket> tickets = new TreeMap<>();
      blobs.forEach((name, blob) -> tickets.put(name, blob.ticket()));
      list.set(new Handouts(tickets), false, nowNanos);
    }
  }

  /** Makes a blob of each file. Hashing them takes a moment. */
  static Map<String, Blob> blobs(Map<String, byte[]> files) {
    Map<String, Blob> blobs = new HashMap<>();
    files.forEach((name, bytes) -> blobs.put(name, new Blob(bytes)));
    return blobs;
  }

  /** Requests all the files, smallest first, and returns those that have arrived. */
  SortedMap<String, byte[]> from(HandoutDownloads handoutDownloads) {
    handoutDownloads.want(
        items.values().stream().sorted(Comparator.comparingInt(Blob.Ticket::bytes)).toList());
    SortedMap<String, byte[]> come = new TreeMap<>();
    items.forEach(
        (name, ticket) -> handoutDownloads.get(ticket).ifPresent(bytes -> come.put(name, bytes)));
    return come;
  }
}
