package org.overlook.network.members;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.overlook.network.messaging.Client;
import org.overlook.network.messaging.Line;
import org.overlook.network.messaging.Station;
import org.overlook.network.wire.Message.Letter;

/** A station's copy of the {@link Register}. Any thread may read it, or mute someone. */
public final class Directory implements Client {
  private final Station station;
  private final Map<Integer, Person> known = new LinkedHashMap<>();
  private Optional<Line> host = Optional.empty();
  private volatile Map<Integer, Person> people = Map.of();
  private volatile int ownId = -1;

  private Directory(Station station) {
    this.station = station;
  }

  public static Directory at(Station station) {
    Directory directory = new Directory(station);
    station.attach(directory);
    return directory;
  }

  /** In the order in which they joined, the instructor first. */
  public List<Person> people() {
    return List.copyOf(people.values());
  }

  public Optional<Person> person(int id) {
    return Optional.ofNullable(people.get(id));
  }

  /** This station's own person, once the host has seated them. */
  public Optional<Person> me() {
    return person(ownId);
  }

  /** The host heeds only the instructor. */
  public void mute(int id, boolean muted) {
    station.execute(
        nowNanos -> host.ifPresent(line -> line.post(Topics.MUTE, new Topics.Mute(id, muted))));
  }

  @Override
  public void seated(int id, Line line, long nowNanos) {
    ownId = id;
    host = Optional.of(line);
    line.post(Topics.ASK, new Topics.Ask());
  }

  @Override
  public void told(Letter letter, long nowNanos) {
    Topics.CHANGES.read(letter).ifPresent(this::apply);
  }

  private void apply(Topics.Changes changes) {
    if (changes.afresh()) {
      known.clear();
    }
    changes.present().forEach(person -> known.put(person.id(), person));
    changes.gone().forEach(known::remove);
    people = new LinkedHashMap<>(known);
  }
}
