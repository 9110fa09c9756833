package org.overlook.core.world;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.overlook.core.world.boulders.BoulderField;
import org.overlook.core.world.boulders.BoulderFieldType;
import org.overlook.core.world.boulders.BoulderRequest;
import org.overlook.core.world.sun.SunType;
import org.overlook.network.replica.Replica.Snapshot;
import org.overlook.network.session.StudentObjects;

/** Offers an instructor's world to the class, and grants students' requests for boulders. */
public final class SharedWorld {
  /** One student's requests are granted no closer together than this. */
  private static final long DROP_PAUSE_NANOS = 300_000_000;

  private final OwnWorld world;
  private final ObjectPublisher objectPublisher;
  private Map<Integer, Heard> heard = Map.of();

  private record Heard(int serial, long nanos) {}

  public SharedWorld(OwnWorld world, ObjectPublisher objectPublisher) {
    this.world = world;
    this.objectPublisher = objectPublisher;
  }

  /** Call it for every frame. It sends only what somebody has changed. */
  public void share(List<StudentObjects> students, long nowNanos) {
    Map<Integer, Heard> present = new HashMap<>();
    for (StudentObjects student : students) {
      student
          .objects()
          .subscribe(BoulderRequest.OBJECT, new BoulderRequest.Type())
          .newest()
          .map(request -> consider(request.state(), student.id(), nowNanos))
          .or(() -> Optional.ofNullable(heard.get(student.id())))
          .ifPresent(last -> present.put(student.id(), last));
    }
    heard = present;
    Snapshot<BoulderField> field = world.boulderMaster().checkpoint();
    if (!field.state().equals(BoulderField.EMPTY)) {
      objectPublisher.publish(
          BoulderFieldType.OBJECT, new BoulderFieldType(), field.state(), field.timeNanos());
    }
    world
        .sunAsSet()
        .ifPresentOrElse(
            sun ->
                objectPublisher.publish(
                    SunType.OBJECT, new SunType(), sun.state(), sun.timeNanos()),
            () -> objectPublisher.withdraw(SunType.OBJECT));
  }

  private Heard consider(BoulderRequest request, int student, long nowNanos) {
    Heard last = heard.get(student);
    if (last != null
        && (last.serial() == request.serial() || nowNanos - last.nanos() < DROP_PAUSE_NANOS)) {
      return last;
    }
    if (world.boulderMaster().checkpoint().state().studentsMayDrop()) {
      world.drop(request.point(), nowNanos);
    }
    return new Heard(request.serial(), nowNanos);
  }
}
