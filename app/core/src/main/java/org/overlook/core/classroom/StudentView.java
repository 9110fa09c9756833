package org.overlook.core.classroom;

import java.util.Optional;
import java.util.OptionalLong;
import org.overlook.core.world.ViewPredictor;
import org.overlook.core.world.ViewPublishFilter;
import org.overlook.core.world.ViewType;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.flight.View;
import org.overlook.network.replica.Replica;
import org.overlook.network.session.StudentObjects;

/**
 * Carries a student's view to the instructor, as a replicated object, while the student leads or is
 * watched.
 */
public final class StudentView {
  private static final String OBJECT = "student/view";

  private StudentView() {}

  /** Publishes the student's view. Call it for every frame. */
  public static final class Sender {
    private final OwnObjects objects;
    private ViewPublishFilter viewPublishFilter = new ViewPublishFilter();

    public Sender(OwnObjects objects) {
      this.objects = objects;
    }

    public void show(View view, boolean jump, long frameNanos) {
      if (viewPublishFilter.shouldPublish(view, jump)) {
        objects.publish(OBJECT, new ViewType(), view, jump, frameNanos);
      }
    }

    public void hide() {
      objects.withdraw(OBJECT);
      viewPublishFilter = new ViewPublishFilter();
    }
  }

  /** Receives one student's view on the host. Make a new one each time that watching starts. */
  public static final class Watcher {
    private final Replica<View> replica;
    private final ViewPredictor viewPredictor;
    private OptionalLong stretch = OptionalLong.empty();
    private boolean jumped;

    public Watcher(StudentObjects student, Airspace airspace) {
      this.replica = student.objects().subscribe(OBJECT, new ViewType());
      this.viewPredictor = new ViewPredictor(airspace);
    }

    /**
     * The student's view for a frame. Empty before their first state, or while they are
     * disconnected.
     */
    public Optional<View> view(long frameNanos) {
      Optional<Replica.Snapshot<View>> newest = replica.newest();
      OptionalLong now = newest.map(it -> OptionalLong.of(it.stretch())).orElse(stretch);
      jumped = !now.equals(stretch);
      stretch = now;
      return newest.map(snapshot -> viewPredictor.draw(snapshot, frameNanos));
    }

    /** Whether the last {@link #view} was cut to. */
    public boolean jumped() {
      return jumped;
    }
  }
}
