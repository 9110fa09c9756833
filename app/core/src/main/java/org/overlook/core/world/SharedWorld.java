package org.overlook.core.world;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.overlook.core.world.boulders.Drop;
import org.overlook.core.world.boulders.Field;
import org.overlook.core.world.boulders.FieldType;
import org.overlook.core.world.sun.SunType;
import org.overlook.network.replica.Replica.Snapshot;
import org.overlook.network.session.Peer;

/** Offers an instructor's world to the class, and grants students' requests for boulders. */
public final class SharedWorld {
  /** One student's requests are granted no closer together than this. */
  private static final long DROP_PAUSE_NANOS = 300_000_000;

  private final OwnWorld world;
  private final Outlet outlet;
  private Map<Integer, Heard> heard = Map.of();

  private record Heard(int serial, long nanos) {}

  public SharedWorld(OwnWorld world, Outlet outlet) {
    this.world = world;
    this.outlet = outlet;
  }

  /** Call it for every frame. It sends only what somebody has changed. */
  public void share(List<Peer> students, long nowNanos) {
    Map<Integer, Heard> present = new HashMap<>();
    for (Peer student : students) {
      student
          .objects()
          .subscribe(Drop.OBJECT, new Drop.Type())
          .newest()
          .map(request -> consider(request.state(), student.id(), nowNanos))
          .or(() -> Optional.ofNullable(heard.get(student.id())))
          .ifPresent(last -> present.put(student.id(), last));
    }
    heard = present;
    Snapshot<Field> field = world.quarry().checkpoint();
    if (!field.state().equals(Field.EMPTY)) {
      outlet.publish(FieldType.OBJECT, new FieldType(), field.state(), field.timeNanos());
    }
    world
        .sunAsSet()
        .ifPresentOrElse(
            sun -> outlet.publish(SunType.OBJECT, new SunType(), sun.state(), sun.timeNanos()),
            () -> outlet.withdraw(SunType.OBJECT));
  }

  private Heard consider(Drop request, int student, long nowNanos) {
    Heard last = heard.get(student);
    if (last != null
        && (last.serial() == request.serial() || nowNanos - last.nanos() < DROP_PAUSE_NANOS)) {
      return last;
    }
    if (world.quarry().checkpoint().state().studentsMayDrop()) {
      world.drop(request.point(), nowNanos);
    }
    return new Heard(request.serial(), nowNanos);
  }
}
