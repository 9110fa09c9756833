package org.overlook.core.classroom.aircraft;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.overlook.core.classroom.aircraft.AircraftTopics.Flier;
import org.overlook.network.messaging.MessageChannel;
import org.overlook.network.messaging.ServiceClient;
import org.overlook.network.messaging.Station;
import org.overlook.network.wire.Message.Letter;

/**
 * Tracks which aircraft each member flies, and fetches their custom models. Any thread may call it.
 */
public final class AircraftClient implements ServiceClient {
  /** The instructor's decision on a custom model. */
  public enum ApprovalState {
    WAITING,
    ALLOWED,
    DECLINED
  }

  /** A member's custom model. */
  public record Request(int member, AircraftModel model, ApprovalState verdict) {}

  private record Entry(int id, MessageChannel host, ModelTransfer transfer) {}

  private final Station station;
  private final boolean fetches;
  private final Map<Integer, Flier> fliers = new TreeMap<>();

  /** Fetched models by id. One that arrived damaged is empty, and is not asked for again. */
  private final Map<String, Optional<AircraftModel>> fetched = new HashMap<>();

  private Optional<Entry> entry = Optional.empty();
  private AircraftModel own = AircraftModel.DEFAULT;
  private AircraftModel standIn = AircraftModel.DEFAULT;
  private volatile Map<Integer, AircraftModel> models = Map.of();
  private volatile List<Request> requests = List.of();

  private AircraftClient(Station station, boolean fetches) {
    this.fetches = fetches;
    this.station = station;
  }

  public static AircraftClient at(Station station) {
    return attached(station, true);
  }

  /** A client that fetches no custom models, and gives the shipped ones that stand in for them. */
  public static AircraftClient shippedOnlyAt(Station station) {
    return attached(station, false);
  }

  private static AircraftClient attached(Station station, boolean fetches) {
    AircraftClient aircraftClient = new AircraftClient(station, fetches);
    station.attach(aircraftClient);
    return aircraftClient;
  }

  /**
   * Chooses this member's aircraft. Until a custom model is allowed, classmates see the shipped one
   * that was flown before it.
   */
  public void fly(AircraftModel model) {
    station.execute(
        nowNanos -> {
          own = model;
          standIn = model.isCustom() ? standIn : model;
          declare();
          update();
        });
  }

  /** What to draw for a member. It is cheap enough for every frame. */
  public AircraftModel modelOf(int memberId) {
    return models.getOrDefault(memberId, AircraftModel.DEFAULT);
  }

  /**
   * The custom models that this station has. A student has only their own and those that are
   * allowed.
   */
  public List<Request> requests() {
    return requests;
  }

  /**
   * Allows or declines a custom model. The host accepts this only from the instructor, who may
   * change the decision later.
   */
  public void rule(AircraftModel model, boolean allowed) {
    AircraftTopics.Ruling ruling = new AircraftTopics.Ruling(model.id(), allowed);
    station.execute(
        nowNanos -> entry.ifPresent(at -> at.host().post(AircraftTopics.RULING, ruling)));
  }

  @Override
  public void seated(int id, MessageChannel host, long nowNanos) {
    entry = Optional.of(new Entry(id, host, new ModelTransfer(host)));
    fliers.clear();
    declare();
    update();
  }

  @Override
  public void onLetter(Letter letter, long nowNanos) {
    AircraftTopics.CHANGES.read(letter).ifPresent(this::apply);
    entry.flatMap(at -> at.transfer().told(letter)).ifPresent(this::receive);
  }

  @Override
  public void tick(long nowNanos) {
    entry.ifPresent(
        at -> at.transfer().tick(id -> Optional.of(own).filter(it -> it.id().equals(id))));
  }

  private void declare() {
    AircraftTopics.Choice choice =
        new AircraftTopics.Choice(standIn.id(), own.isCustom() ? own.id() : "");
    entry.ifPresent(at -> at.host().post(AircraftTopics.CHOICE, choice));
  }

  private void apply(AircraftTopics.Changes changes) {
    changes.fliers().forEach(flier -> fliers.put(flier.member(), flier));
    changes.gone().forEach(fliers::remove);
    fetched.keySet().retainAll(fliers.values().stream().map(Flier::custom).toList());
    update();
  }

  private void receive(ModelTransfer.Delivery delivery) {
    fetched.put(delivery.id(), delivery.model());
    update();
  }

  private void update() {
    Map<Integer, AircraftModel> flown = new HashMap<>();
    List<Request> here = new ArrayList<>();
    for (Flier flier : fliers.values()) {
      Optional<AircraftModel> custom =
          flier.custom().equals(own.id())
              ? Optional.of(own)
              : fetched.getOrDefault(flier.custom(), Optional.empty());
      custom.ifPresent(model -> here.add(new Request(flier.member(), model, approvalState(flier))));
      custom
          .filter(model -> flier.allowed())
          .or(() -> AircraftModel.shipped(flier.shipped()))
          .ifPresent(model -> flown.put(flier.member(), model));
    }
    entry.ifPresent(at -> flown.put(at.id(), own));
    entry.filter(at -> fetches).ifPresent(this::fetchNext);
    models = flown;
    requests = List.copyOf(here);
  }

  private void fetchNext(Entry at) {
    List<String> lacking =
        fliers.values().stream()
            .filter(flier -> flier.member() != at.id())
            .map(Flier::custom)
            .filter(id -> !id.isEmpty() && !id.equals(own.id()) && !fetched.containsKey(id))
            .toList();
    if (lacking.stream().noneMatch(at.transfer()::isFetching)) {
      at.transfer().fetch(lacking.isEmpty() ? "" : lacking.get(0));
    }
  }

  private static ApprovalState approvalState(Flier flier) {
    if (flier.allowed()) {
      return ApprovalState.ALLOWED;
    }
    return flier.declined() ? ApprovalState.DECLINED : ApprovalState.WAITING;
  }
}
