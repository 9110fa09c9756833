package org.overlook.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.overlook.bench.web.Chromium.named;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.overlook.bench.web.Chromium;
import org.overlook.lesson.format.PackFiles;

/**
 * Two periods of one lesson, by real clicks: a latecomer, a swapped laptop, a quick question and an
 * absent student's homework all end in the right cells of the gradebook.
 */
@Tag("long")
@Timeout(900)
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Xvfb and xdotool.")
class SchoolDayWindowsTest {
  /** The points are 2, 4 and, for the quick question, 1, so a total tells which were earned. */
  private static final String LESSON =
      """
      format: 1
      title: Ridges
      terrain: jacksboro-fault
      stops:
        - title: The ridge
          view: {at: "36.16, -84.17", altitude: 4000 m, heading: 335, pitch: -22}
          look: {layout: map}
          questions:
            - {kind: choice, prompt: The ground, options: [Steep, Flat], key: Steep, points: 2}
        - title: The lake
          view: {at: "36.21, -84.12", altitude: 3000 m, heading: 270, pitch: -42}
          look: {layout: map}
          questions:
            - {kind: choice, prompt: The water, options: [Fresh, Salt], key: Fresh, points: 4}
      """;

  @TempDir private Path folder;

  @Test
  void twoPeriodsAndAHandInMakeOneRightGradebook() throws IOException {
    Path yaml = Files.writeString(folder.resolve("lesson.yaml"), LESSON);
    Path handIns = doHomework(yaml);
    Path home = Files.createDirectory(folder.resolve("teacher"));
    Files.writeString(home.resolve("settings.properties"), "version=1\nfolder=" + handIns);
    try (User teacher = new User(folder, home, "open", yaml.toString());
        Chromium chromium = new Chromium(Chromium.Graphics.NONE)) {
      teacher.see("#lesson-stops");
      teacher.click("Start");
      teacher.click("#start-classes");
      makeClass(teacher, "Period 1", "007,Díaz,Ana\n012,Ray,Ben\n030,Young,Cy\n031,Ito,Dai\n");
      makeClass(teacher, "Period 2", "044,Khan,Eve\n045,Ray,Ben\n");
      teacher.click("#classes-done");
      teacher.click("#start-explore");

      Page sharedLaptop = firstPeriod(teacher, chromium);
      secondPeriod(teacher, sharedLaptop);
      markHomework(teacher);

      String heading =
          "\"Ridges (Period %d, " + LocalDate.now(ZoneId.systemDefault()) + ", out of %s)\"";
      assertThat(export(teacher, "Period 1"))
          .containsExactly(
              "Student,ID," + heading.formatted(1, "6–7") + ",\"Out of (column C)\"",
              "\"Ana Díaz\",007,7,7",
              "\"Ben Ray\",012,3,7",
              "\"Cy Young\",030,4,6",
              "\"Dai Ito\",031,,");
      assertThat(export(teacher, "Period 2"))
          .containsExactly(
              "Student,ID," + heading.formatted(2, "6"), "\"Eve Khan\",044,0", "\"Ben Ray\",045,6");
      assertThat(chromium.errors()).isEmpty();
    }
  }

  /** Cy is absent, and does the lesson at home. Gives the folder of hand-ins. */
  private Path doHomework(Path yaml) throws IOException {
    Path copy = folder.resolve("homework.lesson");
    PackFiles.saveForStudents(PackFiles.read(yaml), copy);
    Path handIns = Files.createDirectory(folder.resolve("hand-ins"));
    try (User cy = new User(folder, "open", copy.toString())) {
      cy.type("#lesson-who-name", "young cy");
      cy.click("#lesson-who-begin");
      cy.click("Flat");
      cy.click("#lesson-next");
      cy.click("Fresh");
      cy.click("#lesson-hand");
      cy.click("#lesson-hand-save");
      cy.name("Hand in your homework", handIns.resolve("cy.handin"));
    }
    return handIns;
  }

  private void makeClass(User teacher, String name, String rows) throws IOException {
    Path list = Files.writeString(folder.resolve(name + ".csv"), name + "\nID,Last,First\n" + rows);
    teacher.click("#classes-new");
    teacher.type("#classes-name", name);
    teacher.click("#classes-make");
    teacher.click("#classes-import");
    teacher.pick("Import a class list", list);
    teacher.click("#classes-update");
    teacher.see("#classes-students", "Ben Ray");
  }

  /** Gives the laptop that Ana ends the period on. */
  private Page firstPeriod(User teacher, Chromium chromium) throws IOException {
    String address = lead(teacher, "Period 1 (4 students)");
    Page dying = Chromium.join(chromium.device(1366, 768), address, "diaz ana");
    choose(dying, "Steep");
    teacher.see("1 of 1 answered");
    dying.context().close();
    teacher.click("#lesson-next");

    Page ana = knock(chromium.device(1366, 768), address, "ANA DIAZ");
    teacher.see("#door-same");
    teacher.click("#door-same");
    choose(ana, "Fresh");

    Page ben = Chromium.join(chromium.device(1366, 768), address, "Ben Ray");
    choose(ben, "Salt");
    named(ben, AriaRole.BUTTON, "Make up 1 missed question").click();
    choose(ben, "Steep");
    named(ben, AriaRole.BUTTON, "Back to the class").click();
    teacher.see("2 of 2 answered");

    teacher.click("#ask-open");
    teacher.click("#ask-kind-CHOICE");
    choose(ana, "D");
    choose(ben, "D");
    teacher.see("#quick", "2 of 2 answered");
    teacher.click("#quick #lesson-act-TEACHING");
    teacher.click("#ask-mark");
    teacher.click("#quick .check-box"); // The last, which is D.;
    teacher.click("#ask-key-mark");
    teacher.see("#quick", "2 of 2 had it right");
    teacher.click("#ask-done");
    end(teacher);
    return ana;
  }

  /** Another Ben Ray takes Ana's laptop, and the class goes at its own pace. */
  private void secondPeriod(User teacher, Page laptop) throws IOException {
    String address = lead(teacher, "Period 2 (2 students)");
    teacher.click("#pace-switch");
    knock(laptop, address, "Ray, Ben");
    choose(laptop, "Steep");
    named(laptop, AriaRole.BUTTON, "Next").click();
    choose(laptop, "Fresh");
    String link = address.replace("http://", "overlook://").replace("#", "");
    try (User eve = new User(folder, "join", link, "--name", "eve khan")) {
      eve.click("Flat");
      eve.see("Saved and sent");
    }
    end(teacher);
  }

  private static void markHomework(User teacher) throws IOException {
    teacher.click("#lesson-menu");
    teacher.click("Mark a folder of hand-ins");
    teacher.click("#gradebook-which");
    teacher.click("Period 1");
    teacher.click("#gradebook-which-next");
    teacher.acceptFolder("Choose the folder of hand-ins");
    teacher.see("#results-summary", "1 student");
    teacher.click("#sheet-close");
    teacher.click("#lesson-menu");
    teacher.click("Gradebook…");
    teacher.see("#gradebook-table", "Eve Khan"); // Period 2 was the last to be led.
  }

  private List<String> export(User teacher, String className) throws IOException {
    Path csv = folder.resolve(className + " marks.csv");
    teacher.click("#gradebook-class");
    teacher.click(className);
    teacher.see("#gradebook-table", "Ben Ray");
    teacher.click("#gradebook-csv");
    teacher.name("Export the gradebook", csv);
    return Files.readString(csv).substring(1).lines().toList(); // After the byte order mark.
  }

  /** Leads the lesson from its first stop, and gives the address for browsers. */
  private static String lead(User teacher, String option) throws IOException {
    teacher.click("#bar-lead");
    teacher.click("#classes-which");
    teacher.click(option);
    teacher.click("#lead-alone");
    teacher.click("#lead-start");
    teacher.see("#lesson-results");
    teacher.see("#lesson-stops", "1 of 2");
    return "http://" + teacher.see("#door-address") + "/#" + teacher.see("#door-code");
  }

  private static void end(User teacher) throws IOException {
    teacher.click("#class-end");
    teacher.click("#end-yes");
    teacher.miss("#class-end");
    teacher.xdotool("key", "Escape");
    teacher.miss(".sheet");
  }

  /** Asks to join, without waiting to be let in. */
  private static Page knock(Page page, String address, String name) {
    page.navigate(Chromium.reachable(address));
    named(page, AriaRole.TEXTBOX, "Your name").fill(name);
    named(page, AriaRole.BUTTON, "Join").click();
    return page;
  }

  private static void choose(Page student, String option) {
    named(student, AriaRole.RADIO, option).click();
  }
}
