package org.overlook.core.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.core.classroom.leading.LeadRules;
import org.overlook.core.classroom.quiz.Reveal;
import org.overlook.core.field.Fieldwork;
import org.overlook.core.field.LayerSettings;
import org.overlook.core.field.Measurement;
import org.overlook.core.field.MeasuringTools;
import org.overlook.core.questions.QuestionText;
import org.overlook.core.session.SimulatedLesson.Laptop;
import org.overlook.core.tour.OpenLesson;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.View;
import org.overlook.core.world.sun.Sun;
import org.overlook.lesson.format.PackFiles;
import org.overlook.lesson.format.SiteLoader;
import org.overlook.lesson.model.Answer;
import org.overlook.lesson.model.Look;
import org.overlook.lesson.results.Results;
import org.overlook.network.session.JoinStatus;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;

/** An instructor and students go through a lesson, on virtual time and with no window. */
class WholeLessonTest {
  private static final String LESSON =
      """
      format: 1
      title: Ridges and lakes
      terrain: jacksboro-fault
      stops:
        - title: Ridges
          view: {at: "36.16, -84.17", altitude: 4000 m, heading: 335, pitch: -22}
          look: {colours: slope}
          tools: [probe]
          questions:
            - id: slope
              kind: choice
              prompt: What is the ground like?
              options: [Steep, Flat]
              key: {answer: Steep}
        - title: A lake at dusk
          view: {at: "36.21, -84.12", altitude: 3000 m, heading: 270, pitch: -42}
          look: {contours: true, interval: 50 m, water: {level: 400 m}, sun: {day: January 20, time: "16:30"}}
          tools: none
        - title: Rain
          view: {at: "36.25, -84.17", altitude: 2500 m, heading: 350, pitch: -35}
          questions:
            - id: rain
              kind: pin
              prompt: Where does this drop leave the map?
              key: {from: raindrop-exit, at: "36.21503, -84.1925", tolerance: 1 km}
      """;

  private static final View ELSEWHERE =
      OrbitView.still(new Vector3(2000, -3000, 600), 120, -40, 5000);

  @TempDir private Path folder;
  private SimulatedLesson lesson;
  private Laptop ada;
  private Laptop bo;

  @BeforeEach
  void teach() throws IOException {
    Files.writeString(folder.resolve("lesson.yaml"), LESSON);
    SiteLoader siteLoader = SiteLoader.of(Map.of("OVERLOOK_OFFLINE", "1"), folder.resolve("cache"));
    OpenLesson openLesson = OpenLesson.open(PackFiles.read(folder), siteLoader, share -> {});
    lesson = new SimulatedLesson(openLesson, folder.resolve("results"));
    ada = lesson.join("Ada");
    bo = lesson.join("Bo");
  }

  @Test
  void theClassAnswersSeesEachStopAndEndsTogether() throws IOException {
    assertThat(ada.terrain().fieldwork().layers().get().colours()).isEqualTo(Look.Colours.SLOPE);
    assertThat(ada.lesson().pack().keys()).isEmpty();
    ada.lesson().quiz().answer(Answer.blank("slope").withText("Steep"));
    bo.lesson().quiz().answer(Answer.blank("slope").withText("Flat"));
    lesson.runFor(3);
    assertThat(lesson.run.students()).isEqualTo(2);
    assertThat(lesson.run.quiz().questionState("slope").answered()).isEqualTo(2);
    assertThat(ada.lesson().quiz().questionState("slope").reveal()).isEmpty();

    lesson.run.quiz().reveal("slope");
    lesson.runFor(3);
    assertThat(bo.lesson().quiz().questionState("slope").reveal().map(Reveal::right)).contains(1);
    Reveal bos = bo.lesson().quiz().questionState("slope").reveal().orElseThrow();
    assertThat(QuestionText.outcome(bos))
        .extracting(QuestionText.Paragraph::text)
        .startsWith("Not right.", "Answer: Steep");

    lesson.goTo(1);
    assertThat(List.of(ada, bo, lesson.join("Cy"))).allSatisfy(WholeLessonTest::assertAtTheLake);

    lesson.goTo(2);
    assertThat(bo.terrain().latest().sun()).isEmpty();
    assertThat(bo.terrain().fieldwork().measurement().get()).isEqualTo(Measurement.NONE);
    lesson.run.quiz().reveal("rain");
    lesson.runFor(3);
    assertThat(bo.terrain().fieldwork().measurement().get().tool())
        .isEqualTo(Measurement.Tool.RAINDROP);

    lesson.session.instructor().close();
    lesson.runFor(2);
    assertThat(ada.session().student().status()).isInstanceOf(JoinStatus.Ended.class);
    assertThat(Results.open(lesson.lessonPublisher.results().file()).markTable().rows())
        .extracting(row -> row.student().name() + " " + row.entries().size())
        .containsExactlyInAnyOrder("Ada 1", "Bo 1", "Cy 0");
  }

  @Test
  void nothingThatTheClassWasShownIsLeftForTheNext() {
    lesson.goTo(1);
    lesson.session.instructor().close();
    TerrainSession left = ada.terrain();

    left.clearGround(0);
    left.resetLook(0);

    assertThat(left.fieldwork().measurement().get()).isEqualTo(Measurement.NONE);
    assertThat(left.fieldwork().layers().get()).isEqualTo(LayerSettings.AT_FIRST);
  }

  @Test
  void aFollowersProbeStaysWhenTheToolIsPutDownUntilTheNextStop() {
    Fieldwork fieldwork = ada.terrain().fieldwork();
    var tools = new MeasuringTools(fieldwork, lesson.terrain.landscape().terrain());
    MapPoint probed = new MapPoint(30, 40);
    tools.hold(Measurement.Tool.PROBE, 0);
    tools.click(probed, 0, 0);

    tools.hold(Measurement.Tool.NONE, 0);
    lesson.runFor(1);

    assertThat(fieldwork.measurement().get().points()).containsExactly(probed);
    lesson.goTo(1);
    assertAtTheLake(ada);
  }

  @Test
  void aStopLimitsStudentsToolsAndPutsDownTheOneInHandWithoutLosingItsWater() {
    assertThat(ada.terrain().fieldwork().allows(Measurement.Tool.PROBE)).isTrue();
    assertThat(ada.terrain().fieldwork().allows(Measurement.Tool.RULER)).isFalse();
    assertThat(lesson.terrain.fieldwork().allows(Measurement.Tool.RULER)).isTrue();
    lesson.terrain.fieldwork().setToolSelected(true);
    ada.terrain().fieldwork().setToolSelected(true);

    lesson.goTo(1);

    assertThat(ada.terrain().fieldwork().isToolSelected()).isFalse();
    assertThat(ada.terrain().fieldwork().allows(Measurement.Tool.PROBE)).isFalse();
    assertAtTheLake(ada);
  }

  @Test
  void aStudentLeavesOnlyWhenAllowedAndComesBackWhenGathered() {
    assertThat(ada.session().visit(ELSEWHERE)).isFalse();

    lesson.order(rules -> rules.lettingLeave(true));
    assertThat(ada.session().visit(ELSEWHERE)).isTrue();
    lesson.goTo(1);
    assertThat(ada.terrain().latest().camera().headingDegrees()).isCloseTo(120, within(0.1));
    assertAtTheLake(bo);

    lesson.order(LeadRules::gathered);
    assertAtTheLake(ada);
  }

  @Test
  void theClassFollowsAStudentWhoIsHandedTheLeadAndThenReturnsToTheStop() {
    lesson.goTo(1);
    lesson.order(rules -> rules.ledBy(ada.session().lead().ownId()));
    ada.session().visit(ELSEWHERE);
    lesson.runFor(10);

    assertThat(lesson.session.steers()).isFalse();
    assertThat(bo.terrain().latest().camera().headingDegrees()).isCloseTo(120, within(0.1));

    lesson.session.comeBack();
    lesson.runFor(15);

    assertThat(lesson.session.steers()).isTrue();
    assertThat(ada.session().isFree()).isFalse();
    assertAtTheLake(ada);
    assertAtTheLake(bo);
  }

  @Test
  void aStudentWhoIsCutOffFliesUnveiledAndThenCatchesUp() {
    lesson.order(rules -> rules.withEyesUp(true));
    assertThat(ada.session().isScreenCovered()).isTrue();

    ada.machine().unplugFor(Duration.ofSeconds(25));
    lesson.goTo(1);
    assertThat(ada.session().isScreenCovered()).isFalse();
    assertThat(ada.session().steers()).isTrue();
    assertThat(ada.lesson().stop()).isZero();

    lesson.runFor(30);
    assertThat(ada.session().isScreenCovered()).isTrue();
    assertAtTheLake(ada);
  }

  private static void assertAtTheLake(Laptop student) {
    Fieldwork field = student.terrain().fieldwork();
    ViewFrame frame = student.terrain().latest();
    assertThat(student.lesson().stop()).isOne();
    assertThat(frame.camera().position().up()).isCloseTo(3000, within(1.0));
    assertThat(frame.camera().pitchDegrees()).isCloseTo(-42, within(0.1));
    assertThat(field.layers().get().contours()).isTrue();
    assertThat(field.layers().get().interval()).isEqualTo(50);
    assertThat(field.measurement().get().tool()).isEqualTo(Measurement.Tool.FLOOD);
    assertThat(field.measurement().get().metres()).isEqualTo(400);
    assertThat(frame.sun()).contains(new Sun(20, 16.5, 0));
  }
}
