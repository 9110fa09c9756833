package org.overlook.app.ui.classroom;

import static org.overlook.app.ui.kit.Widgets.label;
import static org.overlook.app.ui.kit.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.overlook.app.aircraft.Model;
import org.overlook.app.classroom.Student;
import org.overlook.app.classroom.StudentView;
import org.overlook.app.course.Attending;
import org.overlook.app.flight.View;
import org.overlook.app.leading.Leash;
import org.overlook.app.leading.Roaming;
import org.overlook.app.leading.Rules;
import org.overlook.app.leading.Rules.Mode;
import org.overlook.app.leading.Sighting;
import org.overlook.app.ui.aircraft.AircraftNews;
import org.overlook.app.ui.chat.Lookout;
import org.overlook.app.ui.kit.Shell;
import org.overlook.app.ui.kit.Words;
import org.overlook.app.ui.viewport.Viewport;
import org.overlook.app.world.FollowedWorld;
import org.overlook.network.post.Member;
import org.overlook.network.room.Status;

/** A student's part: they ride along or fly freely, and a banner always says which. */
public final class Following implements Role, Lookout {
  private final Attending attending;
  private final Student student;
  private final Viewport viewport;
  private final FollowedWorld world;
  private final Shell shell;
  private final Runnable over;
  private final Company company;
  private final AircraftNews aircraftNews;
  private final Classmates classmates;
  private final SidePanel side;
  private final StudentView.Sender sender;
  private final LongConsumer courier;
  private final Roaming roaming = new Roaming();
  private final Leash leash = new Leash();
  private final Banner banner = new Banner(() -> leash.choose(!leash.isFree()));
  private final VBox veil =
      styled(
          new VBox(
              new FontIcon(MaterialDesignE.EYE_OUTLINE),
              label(Words.of("veil.title"), Styles.TITLE_1),
              label(Words.of("veil.text"))),
          "veil");
  private Rules rules = Rules.AT_FIRST;
  private boolean free;

  /** Takes what to do when the class is over. */
  public Following(
      Attending attending,
      Viewport viewport,
      ObservableValue<Model> aircraft,
      Shell shell,
      Runnable over) {
    this.attending = attending;
    this.student = attending.student();
    this.viewport = viewport;
    this.world =
        new FollowedWorld(student.terrain().orElseThrow(), student.instructor(), student.objects());
    this.shell = shell;
    this.over = over;
    company = new Company(student, viewport, aircraft);
    aircraftNews = new AircraftNews(company.hangar, company.directory, shell.notices());
    classmates = new Classmates(company, over);
    side = new SidePanel(student, company.directory, shell, this, classmates);
    sender = new StudentView.Sender(student.objects());
    courier = Courier.receiving(student, viewport, shell);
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
    return free && !rules.eyesUp();
  }

  @Override
  public void frame(double seconds, long frameNanos) {
    Optional<View> led = attending.view(frameNanos);
    int me = company.lead.ownId();
    heed(roaming.rules(company.lead.rules(), student.status(), frameNanos), me, led);
    View view =
        free ? viewport.helm().advance(seconds, frameNanos) : led.orElseGet(viewport::shown);
    boolean jump = viewport.helm().pilot().takeJump();
    company.gather(
        free ? me : rules.leader(), led.filter(it -> free && rules.leader() != me), frameNanos);
    viewport.fieldwork().follow(student.instructor(), !free);
    courier.accept(frameNanos);
    viewport.draw(view, world, seconds, frameNanos);
    company.lead.fly(free ? Optional.of(Sighting.aircraftOf(view)) : Optional.empty());
    if (rules.inSight() == me) {
      sender.show(free ? view : viewport.seen(), jump, frameNanos);
    } else {
      sender.hide();
    }
  }

  @Override
  public String refresh() {
    company.refresh();
    aircraftNews.refresh();
    classmates.refresh();
    side.refresh(company.directory.people().size());
    student.takeNotice().ifPresent(shell.notices()::show);
    Status status = student.status();
    // Nobody can lift the veil from a screen that is cut off.
    veil.setVisible(rules.eyesUp() && status instanceof Status.Following);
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
    } else if (roaming.isOn()) {
      banner.show("lagging", Words.of("resume.roaming"), free ? "" : Words.of("banner.roam"));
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
    return viewport.seen();
  }

  @Override
  public void visit(View shared) {
    if (rules.mayRoam(company.lead.ownId())) {
      leash.choose(true);
      heed(rules, company.lead.ownId(), Optional.empty());
      viewport.helm().visit(shared);
    } else {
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

  private void heed(Rules told, int me, Optional<View> led) {
    leash.heed(told, me);
    if (leash.isFree() && !free) {
      viewport.helm().pilot().jumpTo(led.orElseGet(viewport::shown));
    }
    if (!leash.isFree() && (free || told.leader() != rules.leader())) {
      viewport.flyOver();
    }
    if (told.eyesUp() && !rules.eyesUp()) {
      viewport.helm().pilot().stop();
    }
    free = leash.isFree();
    rules = told;
    boolean looks = !free && rules.mode() == Mode.LOOK_AROUND;
    Viewport.Seat riding = looks ? Viewport.Seat.LOOKOUT : Viewport.Seat.PASSENGER;
    viewport.sit(steers() ? Viewport.Seat.PILOT : riding);
  }

  private void explain() {
    int me = company.lead.ownId();
    String watched = rules.watched() == me ? " " + Words.of("banner.watched") : "";
    if (rules.leader() == me) {
      banner.show("leading", Words.of("banner.leading"), "");
    } else if (free) {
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
