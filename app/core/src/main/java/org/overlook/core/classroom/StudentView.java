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

/** The view of a student who leads or is watched, as an object of which they are master. */
public final class StudentView {
  private static final String OBJECT = "student/view";

  private StudentView() {}

  /** The student's end. Call it for every frame. */
  public static final class Sender {
    private final OwnObjects objects;
    private ViewPublishFilter viewPublishFilter = new ViewPublishFilter();

    public Sender(OwnObjects objects) {
      this.objects = objects;
    }

    public void show(View view, boolean jump, long frameNanos) {
      if (viewPublishFilter.isNews(view, jump)) {
        objects.publish(OBJECT, new ViewType(), view, jump, frameNanos);
      }
    }

    public void hide() {
      objects.withdraw(OBJECT);
      viewPublishFilter = new ViewPublishFilter();
    }
  }

  /** The instructor's end, for one spell of looking through one student's eyes. */
  public static final class Watcher {
    private final Replica<View> replica;
    private final ViewPredictor viewPredictor;
    private OptionalLong stretch = OptionalLong.empty();
    private boolean jumped;

    public Watcher(StudentObjects student, Airspace airspace) {
      this.replica = student.objects().subscribe(OBJECT, new ViewType());
      this.viewPredictor = new ViewPredictor(airspace);
    }

    /** Nothing before their first state, or while they are cut off. */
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
