package org.overlook.core.session;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.overlook.core.classroom.Student;
import org.overlook.core.classroom.StudentView;
import org.overlook.core.classroom.leading.LeadClient;
import org.overlook.core.classroom.leading.Leash;
import org.overlook.core.classroom.leading.Roaming;
import org.overlook.core.classroom.leading.Rules;
import org.overlook.core.classroom.leading.Sighting;
import org.overlook.core.classroom.quiz.Quiz;
import org.overlook.core.classroom.quiz.QuizClient;
import org.overlook.core.world.FollowedWorld;
import org.overlook.core.world.flight.View;
import org.overlook.lesson.model.Pack;
import org.overlook.network.session.Status;

/**
 * A class that is attended: the student rides with the leader or flies freely, within the
 * instructor's rules, and gets the lesson and the layers. One thread uses it.
 */
public final class StudentSession {
  private final Student student;
  private final TerrainSession terrain;
  private final Attending attending;
  private final LeadClient lead;
  private final FollowedWorld world;
  private final StudentView.Sender sender;
  private final LongConsumer extras;
  private final Roaming roaming = new Roaming();
  private final Leash leash = new Leash();
  private Optional<View> led = Optional.empty();
  private Rules rules = Rules.AT_FIRST;
  private boolean free;

  /**
   * Attends a class whose terrain has arrived.
   *
   * @param worker unpacks the lesson, the drape, the other terrain and the overlays
   * @param unpackingFailed hears, on the worker, why the last three could not be unpacked
   */
  public StudentSession(
      Student student,
      TerrainSession terrain,
      Executor worker,
      Consumer<Exception> unpackingFailed) {
    this.student = student;
    this.terrain = terrain;
    attending = new Attending(student, worker);
    lead = LeadClient.at(student);
    world =
        new FollowedWorld(terrain.landscape().terrain(), student.instructor(), student.objects());
    sender = new StudentView.Sender(student.objects());
    extras = new ExtrasSync(terrain, worker, unpackingFailed).receivingAt(student);
  }

  public Student student() {
    return student;
  }

  /** The student's hand, and the class's pins and pointer. */
  public LeadClient lead() {
    return lead;
  }

  /** The rules that held in the latest frame: the instructor's, unless the student is cut off. */
  public Rules rules() {
    return rules;
  }

  /** The leader's view in the latest frame, whether or not the student rode with it. */
  public Optional<View> led() {
    return led;
  }

  public boolean isFree() {
    return free;
  }

  /** Whether the connection has been lost for long enough that the student may fly meanwhile. */
  public boolean isCutOff() {
    return roaming.isOn();
  }

  /** Whether to cover the screen. Nobody could lift "eyes up" from one that is cut off. */
  public boolean isVeiled() {
    return rules.eyesUp() && student.status() instanceof Status.Following;
  }

  /** Whether the student's own input moves the view just now. */
  public boolean steers() {
    return free && !rules.eyesUp();
  }

  /** Leaves the leader's view or goes back to it, from the next frame and if the rules allow. */
  public void toggleFree() {
    leash.choose(!leash.isFree());
  }

  /** Flies freely to a view that someone shared, and says whether the rules allowed that. */
  public boolean visit(View shared) {
    if (!rules.mayRoam(lead.ownId())) {
      return false;
    }
    if (!free) {
      terrain.takeOverView();
    }
    free = true;
    leash.choose(true);
    terrain.pilot().visit(shared);
    return true;
  }

  /** Makes a frame, some seconds after the last, and tells the class where the student is. */
  public ViewFrame frame(ViewInput input, double seconds, long frameNanos) {
    led = attending.view(frameNanos);
    if (terrain.lesson().isEmpty()) {
      attending.lesson().ifPresent(handed -> begin(handed.pack(), frameNanos));
    }
    terrain.advanceLesson(frameNanos);
    obey(roaming.rules(lead.rules(), student.status(), frameNanos), input);
    View view =
        free ? terrain.steer(input, seconds, frameNanos) : led.orElse(terrain.latest().view());
    boolean jump = terrain.pilot().takeJump();
    terrain.fieldwork().follow(student.instructor(), !free);
    extras.accept(frameNanos);
    ViewFrame frame = terrain.show(view, world, input, seconds, frameNanos);
    lead.fly(free ? Optional.of(Sighting.aircraftOf(view)) : Optional.empty());
    if (rules.inSight() == lead.ownId()) {
      sender.show(free ? view : terrain.seen(), jump, frameNanos);
    } else {
      sender.hide();
    }
    return frame;
  }

  private void begin(Pack pack, long nowNanos) {
    Quiz quiz = QuizClient.at(student, Quiz.Kind.ATTENDING);
    terrain.begin(LessonRun.followed(terrain, pack, attending::tour, quiz), nowNanos);
  }

  private void obey(Rules told, ViewInput input) {
    leash.heed(told, lead.ownId());
    if (leash.isFree() && !free) {
      terrain.pilot().jumpTo(led.orElse(terrain.latest().view()));
    }
    if (!leash.isFree() && (free || told.leader() != rules.leader())) {
      terrain.flyOver(input);
    }
    if (told.eyesUp() && !rules.eyesUp()) {
      terrain.pilot().stop();
    }
    free = leash.isFree();
    rules = told;
    boolean looks = !free && rules.mode() == Rules.Mode.LOOK_AROUND;
    ViewInput.Seat riding = looks ? ViewInput.Seat.LOOKOUT : ViewInput.Seat.PASSENGER;
    input.sit(steers() ? ViewInput.Seat.PILOT : riding);
  }
}
