package org.overlook.school;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import org.overlook.core.classroom.leading.LeadRules;
import org.overlook.core.world.flight.OrbitView;
import org.overlook.core.world.flight.View;
import org.overlook.lesson.model.Answer;
import org.overlook.network.chat.ChatAudience;
import org.overlook.network.chat.OutgoingMessage;
import org.overlook.network.members.MemberInfo;
import org.overlook.network.session.ClassClient;
import org.overlook.network.session.JoinStatus;
import org.overlook.network.sim.Link;
import org.overlook.school.CrashingSchool.Desk;
import org.overlook.terrain.geo.MapPoint;
import org.overlook.terrain.geo.Vector3;

/** One class, in which a seed decides what everyone does and what goes wrong. */
final class BadDay {
  enum Trouble {
    STALL,
    RESET,
    UNPLUG,
    SLEEP,
    CRASH,
    POWER_CUT,
    CLOCK_JUMP,
    LONG_CLOCK_JUMP
  }

  private static final int STEPS = 250;
  private static final int CALM_SECONDS = 120;

  /** What has befallen the class, by kind. */
  final Set<String> befell = new TreeSet<>();

  private final SplittableRandom random;
  private final CrashingSchool school;
  private final Witness witness;
  private final Map<Desk, Long> backNanos = new HashMap<>();
  private final Set<Desk> dead = new HashSet<>();
  private int count;

  BadDay(long seed, Path resultsFile) {
    random = new SplittableRandom(seed);
    school =
        new CrashingSchool(
            seed,
            Link.values()[random.nextInt(3)],
            random.nextBoolean(),
            random.nextInt(3, 7),
            resultsFile);
    witness = new Witness(school);
  }

  void live() throws IOException {
    school.students.subList(0, 2).forEach(desk -> witness.roomReaders.add(desk.name));
    school.teacher.member.chat.setRules(org.overlook.network.chat.ChatRules.OPEN);
    fly(0);
    school.run(6);
    witness.takeRoll();
    school.students.subList(0, 2).forEach(desk -> desk.member.chat.join(Witness.ROOM));
    for (int step = 0; step < STEPS; step++) {
      Desk desk = anyone();
      if (isAwake(desk) && random.nextInt(12) == 0) {
        afflict(desk, Trouble.values()[random.nextInt(Trouble.values().length)]);
      } else if (isAwake(desk)) {
        act(desk);
      }
      pass(0.2 * random.nextDouble(), step);
    }
    for (int second = 0; ; second++) {
      pass(1, STEPS);
      try {
        assertThat(school.everyone()).allMatch(this::isAwake);
        witness.checkConverged(viewAt(STEPS));
        break;
      } catch (AssertionError notYet) {
        if (second > CALM_SECONDS) {
          throw notYet;
        }
        pass(2, STEPS);
        second += 2;
      }
    }
    witness.checkNothingLost();
  }

  private void pass(double seconds, int step) {
    school.run(seconds);
    for (Desk desk : school.everyone()) {
      witness.look(desk);
      if (isAwake(desk) && (dead.remove(desk) || wasTurnedAway(desk))) {
        witness.restarted(desk);
        desk.start();
      }
    }
    if (isAwake(school.teacher) && (step % 5 == 0 || step == STEPS)) {
      fly(step);
    }
  }

  /** A student whose first try after a restart fails is told so, and tries again. */
  private boolean wasTurnedAway(Desk desk) {
    ClassClient classClient = desk.member.classClient;
    return classClient != null
        && classClient.token().isEmpty()
        && classClient.status() instanceof JoinStatus.Failed;
  }

  private void fly(int step) {
    school.view.set(viewAt(step), false, school.teacher.machine.nowNanos());
  }

  private static View viewAt(int step) {
    return OrbitView.still(new Vector3(step, 0, 0), 0, -30, 1000);
  }

  private void act(Desk desk) {
    String question = CrashingSchool.QUESTIONS.get(random.nextInt(3));
    int choice = random.nextInt(12);
    Optional<MemberInfo> other =
        desk.member.membersClient.people().stream()
            .filter(it -> it.name().equals(anyone().name) && !it.name().equals(desk.name))
            .findFirst();
    if (choice < 2) {
      say(desk, ChatAudience.EVERYONE, "all");
    } else if (choice < 4 && other.isPresent()) {
      say(desk, ChatAudience.among(List.of(other.get())), other.get().name());
    } else if (choice == 4) {
      say(desk, ChatAudience.room(Witness.ROOM), Witness.ROOM);
    } else if (desk != school.teacher
        && choice < 9
        && !desk.quiz.questionState(question).closed()) {
      Answer answer =
          new Answer(question, "<answer " + desk.name + " " + ++count + ">", List.of(), List.of());
      witness.answered(desk, answer);
      desk.quiz.answer(answer);
    } else if (desk == school.teacher && choice == 5) {
      witness.revealed.add(question);
      desk.quiz.reveal(question);
    } else if (desk == school.teacher && choice == 6) {
      desk.member.lead.pin(new MapPoint(++count, 0), "Pin " + count);
    } else if (desk == school.teacher && choice == 7) {
      desk.member.lead.order(LeadRules::gathered);
    }
  }

  private void say(Desk desk, ChatAudience to, String reader) {
    String text = "<chat " + desk.name + " " + reader + " " + ++count + ">";
    witness.wrote(desk, text);
    desk.member.chat.say(new OutgoingMessage(to, text));
  }

  private void afflict(Desk desk, Trouble trouble) throws IOException {
    Duration length = Duration.ofMillis(random.nextInt(100, 9000));
    boolean relay =
        desk != school.teacher && desk.member.classClient.treeStatus().statesRelayed() > 0;
    befell.add((desk == school.teacher ? "host " : relay ? "relay " : "student ") + trouble);
    switch (trouble) {
      case STALL -> desk.machine.stallFor(length);
      case RESET -> desk.machine.resetConnections();
      case UNPLUG -> desk.machine.unplugFor(length);
      case SLEEP -> desk.machine.sleepFor(length);
      case CLOCK_JUMP, LONG_CLOCK_JUMP -> {
        desk.machine.jumpClock(trouble == Trouble.CLOCK_JUMP ? length : Duration.ofHours(1));
        school.wallClockError = Duration.ofMinutes(random.nextInt(-90, 90));
      }
      case CRASH, POWER_CUT -> {
        desk.machine.unplugFor(trouble == Trouble.POWER_CUT ? length : Duration.ZERO);
        desk.kill();
        dead.add(desk);
        witness.crashed(desk);
      }
    }
    // Someone who is only unplugged goes on writing and answering.
    if (dead.contains(desk) || trouble == Trouble.STALL || trouble == Trouble.SLEEP) {
      backNanos.put(desk, school.simulation.nowNanos() + length.toNanos());
    }
  }

  private boolean isAwake(Desk desk) {
    return school.simulation.nowNanos() > backNanos.getOrDefault(desk, 0L);
  }

  private Desk anyone() {
    return random.nextInt(4) == 0
        ? school.teacher
        : school.students.get(random.nextInt(school.students.size()));
  }
}
