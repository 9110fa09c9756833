package org.overlook.core.classroom.aircraft;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.overlook.core.classroom.aircraft.Topics.Flier;
import org.overlook.network.ledger.Ledger;
import org.overlook.network.members.Register;
import org.overlook.network.messaging.Member;
import org.overlook.network.messaging.Service;
import org.overlook.network.wire.Message.Letter;

/**
 * The host's record of who flies what. It takes in each custom model, checks it, and lets only the
 * instructor have it until they allow it. A ruling is on a model's bytes, whoever flies it.
 */
public final class AircraftService implements Service {
  /** Some 2.6 Mbit/s for the whole class. */
  private static final int PIECES_A_TICK = 4;

  private static final int FLIERS_A_LETTER = 50;
  private static final String RULINGS = "aircraft/ruling/";
  private static final Pattern SHIPPED = Pattern.compile("[a-z0-9-]{1,32}");
  private static final Pattern CUSTOM = Pattern.compile("[0-9a-f]{64}");

  private static final class Berth {
    final Member member;
    final Courier courier;
    final Map<Integer, Flier> told = new HashMap<>();
    long toldRevision = -1;
    String shipped = Model.DEFAULT.id();
    String custom = "";
    Optional<Model> model = Optional.empty();
    boolean unsound;

    Berth(Member member) {
      this.member = member;
      this.courier = new Courier(member.line());
    }
  }

  private final Register register;
  private final Map<Integer, Berth> berths = new HashMap<>();
  private final Deque<Berth> turns = new ArrayDeque<>();
  private final Map<String, Boolean> rulings = new HashMap<>();
  private long revision;
  private Ledger ledger = new Ledger();

  public AircraftService(Register register) {
    this.register = register;
  }

  @Override
  public void recall(Ledger kept) {
    ledger = kept;
    kept.all(RULINGS, Topics.Ruling.class).forEach(this::rule);
  }

  @Override
  public void left(Member member, long nowNanos) {
    turns.remove(berths.remove(member.id()));
    revision++;
  }

  @Override
  public void told(Member sender, Letter letter, long nowNanos) {
    Topics.CHOICE.read(letter).ifPresent(choice -> choose(sender, choice));
    Topics.RULING.read(letter).filter(ruling -> sender.isInstructor()).ifPresent(this::rule);
    Berth berth = berths.get(sender.id());
    if (berth != null) {
      berth.courier.told(letter).ifPresent(delivery -> receive(berth, delivery));
    }
  }

  @Override
  public void tick(long nowNanos) {
    int pieces = 0;
    for (int left = turns.size(); left > 0 && pieces < PIECES_A_TICK; left--) {
      Berth berth = turns.remove();
      turns.add(berth);
      if (berth.toldRevision != revision && berth.courier.isIdle()) {
        catchUp(berth);
      }
      pieces += berth.courier.tick(id -> modelFor(berth, id)) ? 1 : 0;
    }
  }

  private void choose(Member sender, Topics.Choice choice) {
    Berth berth = berths.get(sender.id());
    if (berth == null) {
      berth = new Berth(sender);
      berths.put(sender.id(), berth);
      turns.add(berth);
    }
    berth.shipped =
        SHIPPED.matcher(choice.shipped()).matches() ? choice.shipped() : Model.DEFAULT.id();
    String custom = CUSTOM.matcher(choice.custom()).matches() ? choice.custom() : "";
    if (!custom.equals(berth.custom)) {
      berth.custom = custom;
      berth.model = Optional.empty();
      berth.unsound = false;
      berth.courier.fetch(custom);
    }
    if (sender.isInstructor() && !custom.isEmpty()) {
      rulings.put(custom, true);
    }
    revision++;
  }

  private void rule(Topics.Ruling ruling) {
    rulings.put(ruling.model(), ruling.allowed());
    ledger.put(RULINGS + ruling.model(), ruling);
    revision++;
  }

  private void receive(Berth berth, Courier.Delivery delivery) {
    berth.model = delivery.model();
    berth.unsound = delivery.model().isEmpty();
    revision++;
  }

  /** Only the newest is told, however often a member changes their mind. */
  private void catchUp(Berth reader) {
    List<Flier> news =
        register.members().stream()
            .flatMap(member -> Stream.ofNullable(berths.get(member.id())))
            .map(berth -> seenBy(reader, berth))
            .filter(flier -> !flier.equals(reader.told.get(flier.member())))
            .limit(FLIERS_A_LETTER)
            .toList();
    List<Integer> gone =
        reader.told.keySet().stream().filter(id -> !berths.containsKey(id)).toList();
    news.forEach(flier -> reader.told.put(flier.member(), flier));
    gone.forEach(reader.told::remove);
    if (!news.isEmpty() || !gone.isEmpty()) {
      reader.member.line().post(Topics.CHANGES, new Topics.Changes(news, gone));
    }
    if (news.size() < FLIERS_A_LETTER) {
      reader.toldRevision = revision;
    }
  }

  private Flier seenBy(Berth reader, Berth berth) {
    boolean named = reader.equals(berth) || mayHave(reader, berth);
    boolean declined = berth.unsound || !rulings.getOrDefault(berth.custom, true);
    return new Flier(
        berth.member.id(),
        berth.shipped,
        named ? berth.custom : "",
        named && berth.model.isPresent() && isAllowed(berth),
        named && declined);
  }

  private Optional<Model> modelFor(Berth reader, String id) {
    return berths.values().stream()
        .filter(berth -> berth.custom.equals(id) && mayHave(reader, berth))
        .findAny()
        .flatMap(berth -> berth.model);
  }

  private boolean mayHave(Berth reader, Berth owner) {
    return owner.model.isPresent() && (reader.member.isInstructor() || isAllowed(owner));
  }

  private boolean isAllowed(Berth berth) {
    return rulings.getOrDefault(berth.custom, false);
  }
}
