package org.overlook.vrml;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.overlook.vrml.VrmlNode.Prototype;
import org.overlook.vrml.VrmlNode.Value;

/** Reads VRML97's grammar. It knows almost no node's fields, so it passes over any extension. */
final class VrmlParser {
  private static final Set<String> EVENTS = Set.of("eventIn", "eventOut");
  private static final Set<String> FIELDS = Set.of("field", "exposedField");

  /** The grouping nodes, and the field in which each holds its children. */
  private static final Map<String, String> CHILD_FIELDS =
      Map.of(
          "Transform",
          "children",
          "Group",
          "children",
          "Anchor",
          "children",
          "Billboard",
          "children",
          "Collision",
          "children",
          "Switch",
          "choice",
          "LOD",
          "level");

  /** A PROTO's body has names of its own, but may use the prototypes around it. */
  private record Scope(
      Map<String, VrmlNode> names, Map<String, Prototype> own, @Nullable Scope outer) {
    Scope(@Nullable Scope outer) {
      this(new HashMap<>(), new HashMap<>(), outer);
    }

    @Nullable Prototype prototype(String type) {
      Prototype found = own.get(type);
      return found != null || outer == null ? found : outer.prototype(type);
    }
  }

  private final VrmlNode.Source source;
  private final VrmlLexer text;
  private final ReadBudget budget;
  private Scope scope = new Scope(null);
  private int depth;

  private VrmlParser(VrmlNode.Source source, ReadBudget budget) {
    this.source = source;
    this.text = source.text();
    this.budget = budget;
  }

  static List<VrmlNode> parse(VrmlNode.Source source, ReadBudget budget) throws VrmlException {
    return new VrmlParser(source, budget).statementsUntil('\0');
  }

  private List<VrmlNode> statementsUntil(char end) throws VrmlException {
    List<VrmlNode> nodes = new ArrayList<>();
    while (text.peek() != end) {
      String word = word();
      if (!declaration(word) && !word.equals("NULL")) {
        nodes.add(node(word));
      }
    }
    return nodes;
  }

  /** Reads the rest of a ROUTE or a prototype, if this word starts one. */
  private boolean declaration(String word) throws VrmlException {
    switch (word) {
      case "ROUTE" -> {
        skipEvent();
        word();
        skipEvent();
      }
      case "PROTO" -> prototype(false);
      case "EXTERNPROTO" -> prototype(true);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** There may be spaces round the dot of node.event. */
  private void skipEvent() throws VrmlException {
    String word = word();
    if (!word.contains(".")) {
      word = word();
    }
    if (word.endsWith(".")) {
      word();
    }
  }

  private void prototype(boolean external) throws VrmlException {
    budget.descendTo(++depth);
    String type = word();
    Map<String, Value> defaults = new HashMap<>();
    text.expect('[');
    while (!text.take(']')) {
      String kind = word();
      word();
      String field = word();
      if (FIELDS.contains(kind) && !external) {
        defaults.put(field, value());
      }
    }
    List<VrmlNode> body = List.of();
    if (external) {
      value();
    } else {
      Scope outer = scope;
      scope = new Scope(outer);
      text.expect('{');
      body = statementsUntil('}');
      text.expect('}');
      scope = outer;
    }
    scope.own().put(type, new Prototype(defaults, body));
    depth--;
  }

  private VrmlNode node(String first) throws VrmlException {
    if (first.equals("USE")) {
      String name = word();
      VrmlNode known = scope.names().get(name);
      if (known == null) {
        throw text.errorAt(
            text.position(), VrmlLexer.shown(name) + " is used before it is defined");
      }
      return known;
    }
    String name = first.equals("DEF") ? word() : null;
    String type = name == null ? first : word();
    // Some exporters leave the spaces in an object's name.
    while (name != null && text.peek() != '{') {
      type = word();
    }
    VrmlNode node = new VrmlNode(type, scope.prototype(type), source);
    if (name != null) {
      scope.names().put(name, node);
    }
    if (!text.take('{')) {
      throw text.error(VrmlLexer.shown(type) + " is out of place");
    }
    budget.descendTo(++depth);
    List<VrmlNode> bare = new ArrayList<>();
    while (!text.take('}')) {
      element(node, bare);
    }
    adopt(node, bare);
    depth--;
    return node;
  }

  private void element(VrmlNode node, List<VrmlNode> bare) throws VrmlException {
    String word = word();
    if (EVENTS.contains(word) || FIELDS.contains(word)) {
      word();
      word();
      if (FIELDS.contains(word) || text.peek() == 'I') {
        value();
      }
    } else if (CHILD_FIELDS.containsKey(node.type) && startsNode(word)) {
      bare.add(node(word));
    } else if (!declaration(word)) {
      node.fields.put(word, value());
    }
  }

  private boolean startsNode(String word) throws VrmlException {
    return word.equals("DEF") || word.equals("USE") || text.peek() == '{';
  }

  /** Exporters write nodes straight inside a group, as VRML 1 did, and viewers show them. */
  private static void adopt(VrmlNode group, List<VrmlNode> bare) {
    String field = CHILD_FIELDS.get(group.type);
    if (field != null && !bare.isEmpty()) {
      List<VrmlNode> children =
          new ArrayList<>(group.fields.getOrDefault(field, Value.EMPTY).nodes());
      children.addAll(bare);
      group.fields.put(field, new Value(Value.EMPTY.numbers(), List.of(), children, null));
    }
  }

  private Value value() throws VrmlException {
    boolean list = text.take('[');
    float[] numbers = numbers();
    List<String> strings = new ArrayList<>();
    while (text.peek() == '"' && (list || strings.isEmpty())) {
      budget.spend(ReadBudget.Limit.WORDS, 1);
      strings.add(text.string());
    }
    if (numbers.length > 0 || !strings.isEmpty()) {
      if (list && !text.take(']')) {
        throw text.error(VrmlLexer.shown(text.word()) + " does not belong in this list");
      }
      return new Value(numbers, List.copyOf(strings), List.of(), null);
    }
    if (list) {
      List<VrmlNode> nodes = statementsUntil(']');
      text.expect(']');
      return new Value(numbers, List.of(), nodes, null);
    }
    String word = word();
    return switch (word) {
      case "NULL" -> Value.EMPTY;
      case "TRUE", "true" -> new Value(new float[] {1}, List.of(), List.of(), null);
      case "FALSE", "false" -> new Value(new float[] {0}, List.of(), List.of(), null);
      case "IS" -> new Value(numbers, List.of(), List.of(), word());
      default -> new Value(numbers, List.of(), List.of(node(word)), null);
    };
  }

  private float[] numbers() throws VrmlException {
    float[] numbers = Value.EMPTY.numbers();
    int count = 0;
    while (text.atNumber()) {
      if (count == numbers.length) {
        numbers = Arrays.copyOf(numbers, count + count / 2 + 4);
      }
      numbers[count++] = text.number();
    }
    return count == numbers.length ? numbers : Arrays.copyOf(numbers, count);
  }

  private String word() throws VrmlException {
    budget.spend(ReadBudget.Limit.WORDS, 1);
    return text.word();
  }
}
