package org.overlook.desktop.ui.classroom;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.overlook.core.classroom.Student;
import org.overlook.core.classroom.aircraft.Model;
import org.overlook.core.classroom.leading.Rules;
import org.overlook.core.classroom.leading.Rules.Mode;
import org.overlook.core.session.StudentSession;
import org.overlook.core.world.flight.View;
import org.overlook.desktop.ui.aircraft.AircraftNews;
import org.overlook.desktop.ui.chat.Lookout;
import org.overlook.desktop.ui.kit.Shell;
import org.overlook.desktop.ui.kit.Words;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.network.messaging.Member;
import org.overlook.network.session.Status;

/** A student's session in the window. A banner always says whether they ride along or fly. */
public final class Following implements Role, Lookout {
  private final StudentSession session;
  private final Student student;
  private final Viewport viewport;
  private final Shell shell;
  private final Runnable over;
  private final Company company;
  private final AircraftNews aircraftNews;
  private final Classmates classmates;
  private final SidePanel side;
  private final Banner banner;
  private final VBox veil =
      styled(
          new VBox(
              new FontIcon(MaterialDesignE.EYE_OUTLINE),
              label(Words.of("veil.title"), Styles.TITLE_1),
              label(Words.of("veil.text"))),
          "veil");

  /** Takes what to do when the class is over. */
  public Following(
      StudentSession session,
      Viewport viewport,
      ObservableValue<Model> aircraft,
      Shell shell,
      Runnable over) {
    this.session = session;
    this.student = session.student();
    this.viewport = viewport;
    this.shell = shell;
    this.over = over;
    company = new Company(student, session.lead(), viewport, aircraft);
    aircraftNews = new AircraftNews(company.hangar, company.directory, shell.notices());
    classmates = new Classmates(company, over);
    side = new SidePanel(student, company.directory, shell, this, classmates);
    banner = new Banner(session::toggleFree);
    viewport.getStyleClass().add("bannered");
    veil.setVisible(false);
    side.node().disableProperty().bind(veil.visibleProperty());
  }

  @Override
  public Node overlay() {
    return side.over(banner);
  }

  @Override
  public Optional<Node> veil() {
    return Optional.of(veil);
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
    return false;
  }

  @Override
  public boolean steers() {
    return session.steers();
  }

  @Override
  public void frame(double seconds, long frameNanos) {
    session.frame(viewport.helm(), seconds, frameNanos);
    int me = company.lead.ownId();
    int leader = session.rules().leader();
    boolean free = session.isFree();
    company.gather(
        free ? me : leader, session.led().filter(it -> free && leader != me), frameNanos);
  }

  @Override
  public String refresh() {
    company.refresh();
    aircraftNews.refresh();
    classmates.refresh();
    side.refresh(company.directory.people().size());
    student.takeNotice().ifPresent(shell.notices()::show);
    Status status = student.status();
    veil.setVisible(session.isVeiled());
    if (status instanceof Status.Following following) {
      explain();
      return student.handoutShare() < 1
          ? Words.of("class.fetching", student.handoutShare())
          : Words.of("class.connected", Math.max(1, Math.round(following.roundTripMillis())));
    } else if (status instanceof Status.Failed failed) {
      over.run();
      shell.sheets().tell(Words.of("class.lost"), failed.message());
    } else if (status instanceof Status.Ended) {
      over.run();
      shell.notices().show(Words.of("class.ended"));
    } else if (session.isCutOff()) {
      banner.show(
          "lagging", Words.of("resume.roaming"), session.isFree() ? "" : Words.of("banner.roam"));
      return Words.of("class.reconnecting");
    } else {
      banner.show("lagging", Words.of("class.reconnecting"), "");
    }
    return "";
  }

  @Override
  public LongSupplier news() {
    return () -> student.traffic().statesReceived();
  }

  @Override
  public View view() {
    return viewport.session().seen();
  }

  @Override
  public void visit(View shared) {
    if (!session.visit(shared)) {
      shell.notices().show(Words.of("class.visit.refused"));
    }
  }

  @Override
  public void close() {
    viewport.getStyleClass().remove("bannered");
    side.close();
    company.close();
  }

  @Override
  public void leave() {
    student.close();
  }

  private void explain() {
    Rules rules = session.rules();
    int me = company.lead.ownId();
    String watched = rules.watched() == me ? " " + Words.of("banner.watched") : "";
    if (rules.leader() == me) {
      banner.show("leading", Words.of("banner.leading"), "");
    } else if (session.isFree()) {
      banner.show("exploring", Words.of("banner.free") + watched, Words.of("banner.free.undo"));
    } else {
      String leader =
          rules.leader() == Member.INSTRUCTOR
              ? Words.of("banner.instructor")
              : company.nameOf(rules.leader());
      String key = rules.mode() == Mode.LOOK_AROUND ? "banner.riding" : "banner.following";
      String roam = rules.mayRoam(me) ? Words.of("banner.roam") : "";
      banner.show("following", Words.of(key, leader) + watched, roam);
    }
  }
}
