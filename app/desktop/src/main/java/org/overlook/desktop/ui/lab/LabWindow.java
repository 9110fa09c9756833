package org.overlook.desktop.ui.lab;

import static org.overlook.desktop.ui.kit.Widgets.label;
import static org.overlook.desktop.ui.kit.Widgets.paragraph;
import static org.overlook.desktop.ui.kit.Widgets.row;
import static org.overlook.desktop.ui.kit.Widgets.styled;
import static org.overlook.desktop.ui.kit.Widgets.wide;

import java.util.Objects;
import java.util.concurrent.Executor;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.overlook.core.world.flight.Airspace;
import org.overlook.core.world.landscape.Landscape;
import org.overlook.desktop.ui.kit.Messages;
import org.overlook.desktop.ui.kit.Stages;
import org.overlook.lab.sync.SyncCondition;
import org.overlook.lab.sync.SyncDemo;

/**
 * Shows a leader's view beside a follower's, to show the stutter that viewers rated in the Whiskey
 * paper.
 */
public final class LabWindow {
  private static final long REFRESH_NANOS = 100_000_000;

  private final Airspace airspace;
  private final StationView leader;
  private final StationView follower;
  private final FrameGauges gauges = new FrameGauges();
  private final ToggleButton slow = toggle("lab.slow", MaterialDesignT.TORTOISE);
  private final ToggleButton pause = toggle("lab.pause", MaterialDesignP.PAUSE);
  private final Label speed = label("", "hint");
  private final FramePacing framePacing = new FramePacing(System.nanoTime());
  private final BorderPane frame;
  private SyncDemo shown;
  private long refreshedNanos = System.nanoTime();

  private LabWindow(Landscape landscape, Executor workers) {
    airspace = landscape.airspace();
    leader = wide(new StationView("lab.leader", landscape, workers));
    follower = wide(new StationView("lab.follower", landscape, workers));
    ConditionBar bar = new ConditionBar();
    shown = new SyncDemo(airspace, bar.condition().getValue());
    bar.condition().addListener((changed, was, now) -> start(now));
    speed.setMinWidth(Region.USE_PREF_SIZE);
    Node footer = row(wide(paragraph(Messages.of("lab.note"), "hint")), speed, slow, pause);
    frame = styled(new BorderPane(styled(new HBox(leader, follower), "pictures")), "lab");
    frame.setTop(bar);
    frame.setBottom(styled(new VBox(gauges, footer), "lab-foot"));
  }

  /** Shows the lab on a stage of its own, where it runs until that is closed. */
  public static void open(Stage stage, Landscape landscape, Executor workers) {
    LabWindow lab = new LabWindow(landscape, workers);
    Scene scene = new Scene(lab.frame);
    scene
        .getStylesheets()
        .add(
            Objects.requireNonNull(
                    LabWindow.class.getResource("/org/overlook/desktop/ui/overlook.css"))
                .toExternalForm());
    AnimationTimer timer =
        new AnimationTimer() {
          @Override
          public void handle(long pulseNanos) {
            lab.pulse(System.nanoTime());
          }
        };
    stage.setScene(scene);
    stage.setTitle(Messages.of("lab.title", landscape.terrain().name()));
    stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, hidden -> timer.stop());
    Stages.show(stage);
    timer.start();
  }

  private void start(SyncCondition condition) {
    shown = new SyncDemo(airspace, condition);
    pause.setSelected(false);
  }

  private void pulse(long nowNanos) {
    if (!framePacing.isDue(nowNanos, shown.condition().clientPeriod(), slow.isSelected())) {
      return;
    }
    if (!pause.isSelected()) {
      shown.step();
    }
    leader.draw(shown.now().leader());
    follower.draw(shown.now().follower().view());
    if (nowNanos - refreshedNanos >= REFRESH_NANOS) {
      refreshedNanos = nowNanos;
      gauges.show(shown);
      speed.setText(
          pause.isSelected() ? "" : Messages.of("lab.speed", framePacing.percentOfRealSpeed()));
    }
  }

  private static ToggleButton toggle(String key, Ikon icon) {
    ToggleButton button = new ToggleButton(Messages.of(key), new FontIcon(icon));
    button.setId(key.replace('.', '-'));
    button.setMinWidth(Region.USE_PREF_SIZE);
    return button;
  }
}
