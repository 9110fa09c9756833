package org.overlook.desktop.ui.classroom;

import static org.overlook.desktop.ui.kit.Widgets.button;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.overlook.core.classroom.Instructor;
import org.overlook.core.classroom.aircraft.Model;
import org.overlook.core.session.InstructorSession;
import org.overlook.core.world.flight.View;
import org.overlook.desktop.ui.aircraft.AircraftRequests;
import org.overlook.desktop.ui.chat.Lookout;
import org.overlook.desktop.ui.joining.DoorCard;
import org.overlook.desktop.ui.kit.ClassPane;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.desktop.ui.viewport.Viewport;

/** The instructor's session in the window: the controls for the class, and the banner. */
public final class Leading implements Role, Lookout {
  private final InstructorSession session;
  private final Instructor instructor;
  private final Viewport viewport;
  private final Shell shell;
  private final Company company;
  private final Lectern lectern;
  private final ClassList students;
  private final List<ClassPane> cards;
  private final SidePanel side;
  private final Banner banner;

  public Leading(
      InstructorSession session,
      Viewport viewport,
      ObservableValue<Model> aircraft,
      Shell shell,
      Runnable askToEnd) {
    this.session = session;
    this.instructor = session.instructor();
    this.viewport = viewport;
    this.shell = shell;
    company = new Company(instructor, session.lead(), viewport, aircraft);
    lectern = new Lectern(company.lead, shell.preferences().stored());
    students = new ClassList(instructor, company, shell.notices(), shell.sheets());
    ClassPane door = new DoorCard(instructor, shell.notices(), shell.window());
    ClassPane requests =
        new AircraftRequests(company.hangar, company.directory, shell.notices(), shell.sheets());
    cards = List.of(door, requests);
    Node end = button("class.end", askToEnd, Styles.DANGER, Styles.FLAT, Styles.SMALL);
    Node people = styled(new VBox(door.node(), lectern, requests.node(), students, end), "stack");
    side = new SidePanel(instructor, company.directory, shell, this, people);
    banner = new Banner(session::comeBack);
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
    return session.steers();
  }

  @Override
  public void frame(double seconds, long frameNanos) {
    session.frame(viewport.helm(), seconds, frameNanos);
    company.gather(session.inSight(), Optional.empty(), frameNanos);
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
      int inSight = session.inSight();
      String key = session.leader() == inSight ? "banner.handed" : "banner.watching";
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
    return viewport.session().latest().view();
  }

  @Override
  public void visit(View shared) {
    if (steers()) {
      viewport.session().pilot().visit(shared);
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
}
