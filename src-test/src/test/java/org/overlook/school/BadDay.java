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
import org.overlook.school.CrashingSchool.Computer;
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
  private final Map<Computer, Long> backNanos = new HashMap<>();
  private final Set<Computer> dead = new HashSet<>();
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
    school.students.subList(0, 2).forEach(computer -> witness.roomReaders.add(computer.name));
    school.teacher.member.chat.setRules(org.overlook.network.chat.ChatRules.OPEN);
    fly(0);
    school.run(6);
    witness.takeRoll();
    school.students.subList(0, 2).forEach(computer -> computer.member.chat.join(Witness.ROOM));
    for (int step = 0; step < STEPS; step++) {
      Computer computer = anyone();
      if (isAwake(computer) && random.nextInt(12) == 0) {
        afflict(computer, Trouble.values()[random.nextInt(Trouble.values().length)]);
      } else if (isAwake(computer)) {
        act(computer);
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
    for (Computer computer : school.everyone()) {
      witness.look(computer);
      if (isAwake(computer) && (dead.remove(computer) || wasTurnedAway(computer))) {
        witness.restarted(computer);
        computer.start();
      }
    }
    if (isAwake(school.teacher) && (step % 5 == 0 || step == STEPS)) {
      fly(step);
    }
  }

  /** A student whose first try after a restart fails is told so, and tries again. */
  private boolean wasTurnedAway(Computer computer) {
    ClassClient classClient = computer.member.classClient;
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

  private void act(Computer computer) {
    String question = CrashingSchool.QUESTIONS.get(random.nextInt(3));
    int choice = random.nextInt(12);
    Optional<MemberInfo> other =
        computer.member.membersClient.people().stream()
            .filter(it -> it.name().equals(anyone().name) && !it.name().equals(computer.name))
            .findFirst();
    if (choice < 2) {
      say(computer, ChatAudience.EVERYONE, "all");
    } else if (choice < 4 && other.isPresent()) {
      say(computer, ChatAudience.among(List.of(other.get())), other.get().name());
    } else if (choice == 4) {
      say(computer, ChatAudience.room(Witness.ROOM), Witness.ROOM);
    } else if (computer != school.teacher
        && choice < 9
        && !computer.quiz.questionState(question).closed()) {
      Answer answer =
          new Answer(
              question, "<answer " + computer.name + " " + ++count + ">", List.of(), List.of());
      witness.answered(computer, answer);
      computer.quiz.answer(answer);
    } else if (computer == school.teacher && choice == 5) {
      witness.revealed.add(question);
      computer.quiz.reveal(question);
    } else if (computer == school.teacher && choice == 6) {
      computer.member.lead.pin(new MapPoint(++count, 0), "Pin " + count);
    } else if (computer == school.teacher && choice == 7) {
      computer.member.lead.changeRules(LeadRules::gathered);
    }
  }

  private void say(Computer computer, ChatAudience to, String reader) {
    String text = "<chat " + computer.name + " " + reader + " " + ++count + ">";
    witness.wrote(computer, text);
    computer.member.chat.say(new OutgoingMessage(to, text));
  }

  private void afflict(Computer computer, Trouble trouble) throws IOException {
    Duration length = Duration.ofMillis(random.nextInt(100, 9000));
    boolean relay =
        computer != school.teacher && computer.member.classClient.treeStatus().statesRelayed() > 0;
    befell.add((computer == school.teacher ? "host " : relay ? "relay " : "student ") + trouble);
    switch (trouble) {
      case STALL -> computer.machine.stallFor(length);
      case RESET -> computer.machine.resetConnections();
      case UNPLUG -> computer.machine.unplugFor(length);
      case SLEEP -> computer.machine.sleepFor(length);
      case CLOCK_JUMP, LONG_CLOCK_JUMP -> {
        computer.machine.jumpClock(trouble == Trouble.CLOCK_JUMP ? length : Duration.ofHours(1));
        school.wallClockError = Duration.ofMinutes(random.nextInt(-90, 90));
      }
      case CRASH, POWER_CUT -> {
        computer.machine.unplugFor(trouble == Trouble.POWER_CUT ? length : Duration.ZERO);
        computer.kill();
        dead.add(computer);
        witness.crashed(computer);
      }
    }
    // Someone who is only unplugged goes on writing and answering.
    if (dead.contains(computer) || trouble == Trouble.STALL || trouble == Trouble.SLEEP) {
      backNanos.put(computer, school.simulation.nowNanos() + length.toNanos());
    }
  }

  private boolean isAwake(Computer computer) {
    return school.simulation.nowNanos() > backNanos.getOrDefault(computer, 0L);
  }

  private Computer anyone() {
    return random.nextInt(4) == 0
        ? school.teacher
        : school.students.get(random.nextInt(school.students.size()));
  }
}
