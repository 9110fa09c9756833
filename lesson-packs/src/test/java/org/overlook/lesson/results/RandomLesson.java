package org.overlook.lesson.results;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.overlook.lesson.model.Question;

/**
 * A lesson that is edited at random, and that knows each question's true identity and right answer.
 */
final class RandomLesson {
  private static final List<String> WORDS =
      List.of("granite", "valley", "terrace", "moraine", "channel", "summit", "canyon", "delta");

  /** A question, which is the same one for as long as this object is. It has a stop of its own. */
  final class Item {
    final int serial = ++serials;
    final Question.Kind kind =
        List.of(Question.Kind.CHOICE, Question.Kind.NUMBER, Question.Kind.TEXT)
            .get(random.nextInt(3));
    final List<String> options = new ArrayList<>(List.of(sentence(), sentence(), sentence()));
    String prompt = random.nextBoolean() ? "What is here" : sentence();
    int points = 1 + random.nextInt(5);
    boolean feet;

    /**
     * The index of the right option. The right number is this many kilometres more than the serial.
     */
    int right;

    double metres(int choice) {
      return 1000.0 * (serial + choice);
    }
  }

  final List<Item> items = new ArrayList<>();
  private final Random random;
  private final boolean hasIds;
  private int serials;
  private int sentences;

  RandomLesson(Random random) {
    this.random = random;
    this.hasIds = random.nextBoolean();
    IntStream.range(0, 5).forEach(i -> items.add(new Item()));
  }

  void edit() {
    Item item = items.get(random.nextInt(items.size()));
    int option = random.nextInt(3);
    switch (random.nextInt(10)) {
      case 0 -> item.prompt = mistyped(item.prompt);
      case 1 -> item.prompt = sentence();
      case 2 -> item.options.set(option, mistyped(item.options.get(option)));
      case 3 -> item.options.set(option, sentence());
      case 4 -> item.feet = !item.feet;
      case 5 -> item.points = 1 + random.nextInt(5);
      case 6 -> item.right = option;
      case 7 -> Collections.shuffle(items, random);
      case 8 -> items.add(random.nextInt(items.size()), new Item());
      default -> items.removeIf(it -> it == item && items.size() > 3);
    }
  }

  String yaml() {
    var yaml = new StringBuilder("format: 2\ntitle: Land\nterrain: any\nstops:\n");
    for (Item item : items) {
      yaml.append(
          "- title: Stop %d\n  view: 46.00%02d, -122, 5000, 0, -90\n  questions:\n"
              .formatted(item.serial, item.serial));
      yaml.append(
          "  - kind: %s\n    prompt: %s\n    points: %d\n"
              .formatted(item.kind, item.prompt, item.points));
      yaml.append(hasIds ? "    id: n" + item.serial + "\n" : "");
      if (item.kind == Question.Kind.CHOICE) {
        yaml.append("    key: " + item.options.get(item.right) + "\n    options:\n");
        for (int i = 0; i < 3; i++) {
          yaml.append(
              hasIds
                  ? "    - {id: o" + i + ", text: " + item.options.get(i) + "}\n"
                  : "    - " + item.options.get(i) + "\n");
        }
      } else if (item.kind == Question.Kind.NUMBER) {
        yaml.append(
            "    unit: %s\n    key: {answer: %s m, tolerance: 200 m}\n"
                .formatted(item.feet ? "ft" : "m", item.metres(item.right)));
      }
    }
    return yaml.toString();
  }

  private String sentence() {
    return WORDS.get(random.nextInt(WORDS.size())) + " " + ++sentences;
  }

  private static String mistyped(String text) {
    return text.substring(0, 2) + text.substring(1);
  }
}
