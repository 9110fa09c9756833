package org.overlook.core.classroom.aircraft;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.overlook.core.classroom.aircraft.Topics.Flier;
import org.overlook.network.messaging.Client;
import org.overlook.network.messaging.Line;
import org.overlook.network.messaging.Station;
import org.overlook.network.wire.Message.Letter;

/** A station's knowledge of who flies what. Any thread may call it. */
public final class Hangar implements Client {
  /** What the instructor has said of a custom model. */
  public enum Verdict {
    WAITING,
    ALLOWED,
    DECLINED
  }

  /** A member's custom model. */
  public record Request(int member, Model model, Verdict verdict) {}

  private record Seat(int id, Line host, Courier courier) {}

  private final Station station;
  private final Map<Integer, Flier> fliers = new TreeMap<>();

  /** By id. One that came unsound is empty, and is not asked for again. */
  private final Map<String, Optional<Model>> fetched = new HashMap<>();

  private Optional<Seat> seat = Optional.empty();
  private Model own = Model.DEFAULT;
  private Model standIn = Model.DEFAULT;
  private volatile Map<Integer, Model> models = Map.of();
  private volatile List<Request> requests = List.of();

  private Hangar(Station station) {
    this.station = station;
  }

  public static Hangar at(Station station) {
    Hangar hangar = new Hangar(station);
    station.attach(hangar);
    return hangar;
  }

  /** Until a custom model is allowed, classmates see the shipped one that was flown before it. */
  public void fly(Model model) {
    station.execute(
        nowNanos -> {
          own = model;
          standIn = model.isCustom() ? standIn : model;
          declare();
          update();
        });
  }

  /** What to draw for a member. It is cheap enough for every frame. */
  public Model modelOf(int memberId) {
    return models.getOrDefault(memberId, Model.DEFAULT);
  }

  /** The custom models that are here. A student has only their own and those that are allowed. */
  public List<Request> requests() {
    return requests;
  }

  /** The host heeds only the instructor, who may rule again later. */
  public void rule(Model model, boolean allowed) {
    Topics.Ruling ruling = new Topics.Ruling(model.id(), allowed);
    station.execute(nowNanos -> seat.ifPresent(at -> at.host().post(Topics.RULING, ruling)));
  }

  @Override
  public void seated(int id, Line host, long nowNanos) {
    seat = Optional.of(new Seat(id, host, new Courier(host)));
    fliers.clear();
    declare();
    update();
  }

  @Override
  public void told(Letter letter, long nowNanos) {
    Topics.CHANGES.read(letter).ifPresent(this::apply);
    seat.flatMap(at -> at.courier().told(letter)).ifPresent(this::receive);
  }

  @Override
  public void tick(long nowNanos) {
    seat.ifPresent(
        at -> at.courier().tick(id -> Optional.of(own).filter(it -> it.id().equals(id))));
  }

  private void declare() {
    Topics.Choice choice = new Topics.Choice(standIn.id(), own.isCustom() ? own.id() : "");
    seat.ifPresent(at -> at.host().post(Topics.CHOICE, choice));
  }

  private void apply(Topics.Changes changes) {
    changes.fliers().forEach(flier -> fliers.put(flier.member(), flier));
    changes.gone().forEach(fliers::remove);
    fetched.keySet().retainAll(fliers.values().stream().map(Flier::custom).toList());
    update();
  }

  private void receive(Courier.Delivery delivery) {
    fetched.put(delivery.id(), delivery.model());
    update();
  }

  private void update() {
    Map<Integer, Model> flown = new HashMap<>();
    List<Request> here = new ArrayList<>();
    for (Flier flier : fliers.values()) {
      Optional<Model> custom =
          flier.custom().equals(own.id())
              ? Optional.of(own)
              : fetched.getOrDefault(flier.custom(), Optional.empty());
      custom.ifPresent(model -> here.add(new Request(flier.member(), model, verdict(flier))));
      custom
          .filter(model -> flier.allowed())
          .or(() -> Model.shipped(flier.shipped()))
          .ifPresent(model -> flown.put(flier.member(), model));
    }
    seat.ifPresent(at -> flown.put(at.id(), own));
    seat.ifPresent(this::fetchNext);
    models = flown;
    requests = List.copyOf(here);
  }

  private void fetchNext(Seat at) {
    List<String> lacking =
        fliers.values().stream()
            .filter(flier -> flier.member() != at.id())
            .map(Flier::custom)
            .filter(id -> !id.isEmpty() && !id.equals(own.id()) && !fetched.containsKey(id))
            .toList();
    if (lacking.stream().noneMatch(at.courier()::isFetching)) {
      at.courier().fetch(lacking.isEmpty() ? "" : lacking.get(0));
    }
  }

  private static Verdict verdict(Flier flier) {
    if (flier.allowed()) {
      return Verdict.ALLOWED;
    }
    return flier.declined() ? Verdict.DECLINED : Verdict.WAITING;
  }
}
