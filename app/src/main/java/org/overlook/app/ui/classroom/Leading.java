package org.overlook.app.ui.classroom;

import static org.overlook.app.ui.kit.Widgets.button;
import static org.overlook.app.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.overlook.app.aircraft.Model;
import org.overlook.app.classroom.Instructor;
import org.overlook.app.classroom.StudentView;
import org.overlook.app.course.Presenter;
import org.overlook.app.flight.View;
import org.overlook.app.leading.Rules;
import org.overlook.app.ui.aircraft.AircraftRequests;
import org.overlook.app.ui.chat.Lookout;
import org.overlook.app.ui.joining.DoorCard;
import org.overlook.app.ui.kit.ClassPane;
import org.overlook.app.ui.kit.Shell;
import org.overlook.app.ui.kit.Words;
import org.overlook.app.ui.viewport.Viewport;
import org.overlook.app.world.SharedWorld;
import org.overlook.network.post.Member;

/** The instructor's part: their own view or a student's, and the controls for the class. */
public final class Leading implements Role, Lookout {
  private final Instructor instructor;
  private final Viewport viewport;
  private final SharedWorld world;
  private final Shell shell;
  private final Company company;
  private final Lectern lectern;
  private final ClassList students;
  private final List<ClassPane> cards;
  private final SidePanel side;
  private final Banner banner;
  private final LongConsumer courier;
  private final Presenter presenter;
  private int inSight = Member.INSTRUCTOR;
  private int leader = Member.INSTRUCTOR;
  private Optional<StudentView.Watcher> watcher = Optional.empty();

  public Leading(
      Instructor instructor,
      Viewport viewport,
      ObservableValue<Model> aircraft,
      Shell shell,
      Runnable askToEnd) {
    this.instructor = instructor;
    this.viewport = viewport;
    this.world = new SharedWorld(viewport.ownWorld(), instructor.objects());
    this.shell = shell;
    company = new Company(instructor, viewport, aircraft);
    lectern = new Lectern(company.lead, shell.preferences().stored());
    students = new ClassList(instructor, company, shell);
    ClassPane door = new DoorCard(instructor, shell);
    ClassPane requests = new AircraftRequests(company.hangar, company.directory, shell);
    cards = List.of(door, requests);
    Node end = button("class.end", askToEnd, Styles.DANGER, Styles.FLAT, Styles.SMALL);
    Node people = styled(new VBox(door.node(), lectern, requests.node(), students, end), "stack");
    side = new SidePanel(instructor, company.directory, shell, this, people);
    presenter = new Presenter(instructor);
    courier = Courier.sending(instructor, viewport, shell);
    banner = new Banner(this::comeBack);
  }

  @Override
  public Node overlay() {
    return side.over(banner);
  }

  @Override
  public Node side() {
    return side.node();
  }

  @Override
  public Node handle() {
    return side.handle();
  }

  @Override
  public boolean isInstructor() {
    return true;
  }

  @Override
  public boolean steers() {
    return inSight == Member.INSTRUCTOR;
  }

  @Override
  public void frame(double seconds, long frameNanos) {
    boolean handedOver = heed(company.lead.rules());
    company.gather(inSight, Optional.empty(), frameNanos);
    View own = viewport.helm().advance(seconds, frameNanos);
    boolean ownJump = viewport.helm().pilot().takeJump();
    View shown =
        steers() ? own : watcher.flatMap(it -> it.view(frameNanos)).orElseGet(viewport::shown);
    boolean leads = leader == Member.INSTRUCTOR;
    viewport.helm().guide().filter(tour -> !leads).ifPresent(tour -> tour.release(frameNanos));
    View led = leads ? own : shown;
    boolean jump =
        handedOver || (leads ? ownJump : watcher.filter(StudentView.Watcher::jumped).isPresent());
    viewport.ownWorld().pass(led, jump, frameNanos);
    viewport.draw(shown, viewport.ownWorld(), seconds, frameNanos);
    presenter.show(led, jump, viewport.helm().guide(), frameNanos);
    company.lead.fly(Optional.of(led.pose()));
    viewport.fieldwork().share(instructor.objects());
    courier.accept(frameNanos);
    world.share(instructor.students(), frameNanos);
  }

  @Override
  public String refresh() {
    company.refresh();
    lectern.refresh();
    students.refresh();
    cards.forEach(ClassPane::refresh);
    side.refresh(instructor.roster().size());
    instructor.takeNotice().ifPresent(shell.notices()::show);
    if (!steers()) {
      String key = leader == inSight ? "banner.handed" : "banner.watching";
      banner.show("leading", Words.of(key, company.nameOf(inSight)), Words.of(key + ".undo"));
    } else if (company.lead.rules().eyesUp()) {
      banner.show("lagging", Words.of("banner.dimmed"), Words.of("banner.dimmed.undo"));
    } else {
      banner.show("following", "", "");
    }
    if (instructor.logbook().isFailing()) {
      return Words.of("resume.unsaved");
    }
    return Words.of("class.leading", instructor.link().address());
  }

  @Override
  public LongSupplier news() {
    return steers() ? () -> 0 : instructor::bytesReceived;
  }

  @Override
  public View view() {
    return viewport.shown();
  }

  @Override
  public void visit(View shared) {
    if (steers()) {
      viewport.helm().visit(shared);
    } else {
      shell.notices().show(Words.of("class.visit.later"));
    }
  }

  @Override
  public void close() {
    cards.forEach(ClassPane::close);
    side.close();
    company.close();
  }

  @Override
  public void leave() {
    instructor.close();
  }

  private void comeBack() {
    boolean own = steers();
    company.lead.order(it -> own ? it.withEyesUp(false) : it.watching(Member.INSTRUCTOR));
  }

  /** Moves to whichever view the rules name, and says whether the lead has changed hands. */
  private boolean heed(Rules rules) {
    boolean handedOver = rules.leader() != leader;
    if (handedOver && rules.leader() == Member.INSTRUCTOR) {
      viewport.helm().pilot().jumpTo(viewport.shown());
    }
    leader = rules.leader();
    if (rules.inSight() != inSight) {
      inSight = rules.inSight();
      watcher =
          instructor.students().stream()
              .filter(student -> student.id() == inSight)
              .findAny()
              .map(student -> new StudentView.Watcher(student, viewport.landscape().airspace()));
      if (!steers()) {
        viewport.helm().pilot().stop();
      }
      viewport.sit(steers() ? Viewport.Seat.PILOT : Viewport.Seat.PASSENGER);
      viewport.flyOver();
    }
    return handedOver;
  }
}
