package org.overlook.windows;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.RadioButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.kordamp.ikonli.javafx.FontIcon;
import org.overlook.desktop.render.scene.FxRuntime;
import org.overlook.desktop.ui.viewport.Viewport;
import org.overlook.launcher.Main;

/**
 * The real program, with a way to ask where its controls are, so that tests can click them with a
 * real mouse. It changes nothing. Each line of input is a CSS selector, or some words to look for;
 * the answer is a line that starts with {@link #MARK}.
 */
final class Spy {
  static final String MARK = "@@";

  /** Asks for the control that has the keyboard. Its words then start with its id. */
  static final String FOCUS = ":focus";

  /** Asks for a button that reaches past the side of a row or column that it is in. */
  static final String SPILT = ":spilt";

  /** Asks for the radio button that is chosen. A lookup takes no notice of pseudo-classes. */
  static final String CHOSEN = ".radio-button:selected";

  private Spy() {}

  public static void main(String[] arguments) {
    Thread answering =
        new Thread(
            () ->
                new BufferedReader(new InputStreamReader(input(), StandardCharsets.UTF_8))
                    .lines()
                    .forEach(Spy::answer));
    answering.setDaemon(true);
    answering.start();
    Main.main(arguments);
  }

  /** Not System.in, whose buffer asks how much is waiting, which Wine cannot say of a pipe. */
  static InputStream input() {
    return new FileInputStream(FileDescriptor.in);
  }

  private static void answer(String query) {
    try {
      System.out.println(MARK + FxRuntime.call(() -> describe(query).orElse("")));
    } catch (IllegalStateException notStarted) {
      System.out.println(MARK);
    }
  }

  private static Optional<String> describe(String query) {
    if (query.startsWith(GroundSpy.PREFIX)) {
      return find("#viewport").flatMap(it -> new GroundSpy((Viewport) it).describe(query));
    } else if (query.equals(SPILT)) {
      return Window.getWindows().stream()
          .flatMap(window -> tree(window.getScene().getRoot()))
          .filter(node -> node instanceof ButtonBase && isSpilt(node))
          .findAny()
          .map(node -> describe(node, words(node)));
    } else if (!query.equals(FOCUS)) {
      return find(query).map(node -> describe(node, words(node)));
    }
    return Window.getWindows().stream()
        .map(window -> window.getScene().getFocusOwner())
        .filter(Objects::nonNull)
        .reduce((a, b) -> b)
        .map(node -> describe(node, "#" + Objects.toString(node.getId(), "") + " " + words(node)));
  }

  private static boolean isSpilt(Node node) {
    Bounds own = node.localToScene(node.getLayoutBounds());
    return Stream.iterate(node.getParent(), Objects::nonNull, Node::getParent)
        .filter(parent -> parent instanceof VBox || parent instanceof HBox)
        .map(box -> box.localToScene(box.getLayoutBounds()))
        .anyMatch(box -> own.getMinX() < box.getMinX() - 2 || own.getMaxX() > box.getMaxX() + 2);
  }

  /** The last that is in sight, which is the topmost. */
  private static Optional<Node> find(String query) {
    boolean bySelector = query.startsWith("#") || query.startsWith(".");
    List<Node> found =
        Window.getWindows().stream()
            .map(window -> window.getScene().getRoot())
            .flatMap(
                root ->
                    bySelector
                        ? root.lookupAll(query).stream()
                        : tree(root)
                            .filter(
                                node ->
                                    node instanceof Text text && text.getText().contains(query)))
            .filter(node -> !query.equals(CHOSEN) || ((RadioButton) node).isSelected())
            .filter(
                node ->
                    !node.isDisabled()
                        && Stream.iterate(node, Objects::nonNull, Node::getParent)
                            .allMatch(Node::isVisible))
            .toList();
    return found.stream()
        .filter(node -> words(node).equals(query))
        .reduce((a, b) -> b)
        .or(() -> found.stream().reduce((a, b) -> b));
  }

  private static String describe(Node node, String words) {
    return describe(node.localToScreen(node.getLayoutBounds()), words);
  }

  static String describe(Bounds at, String words) {
    return at.getMinX()
        + "\t"
        + at.getMinY()
        + "\t"
        + at.getWidth()
        + "\t"
        + at.getHeight()
        + "\t"
        + words;
  }

  private static String words(Node node) {
    return tree(node)
        .filter(it -> it instanceof Text && !(it instanceof FontIcon))
        .map(it -> ((Text) it).getText())
        .collect(Collectors.joining(" "))
        .replaceAll("\\s+", " ")
        .strip();
  }

  static Stream<Node> tree(Node node) {
    Stream<Node> below =
        node instanceof Parent parent
            ? parent.getChildrenUnmodifiable().stream().filter(Node::isVisible).flatMap(Spy::tree)
            : Stream.empty();
    return Stream.concat(Stream.of(node), below);
  }
}
