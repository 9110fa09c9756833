package org.overlook.vrml;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.overlook.vrml.VrmlNode.Value;

/** One use of a standard node, whose IS fields are read from the PROTO instance that holds it. */
final class NodeInstance {
  private record Bound(Value value, @Nullable NodeInstance instance) {}

  private final VrmlNode node;
  private final @Nullable NodeInstance instance;
  private final int depth;
  private final ReadBudget budget;

  private NodeInstance(VrmlNode node, @Nullable NodeInstance instance, ReadBudget budget)
      throws VrmlException {
    this.node = node;
    this.instance = instance;
    this.depth = instance == null ? 0 : instance.depth + 1;
    this.budget = budget;
    budget.descendTo(depth);
    budget.spend(ReadBudget.Limit.NODES, 1);
  }

  static List<NodeInstance> roots(List<VrmlNode> nodes, ReadBudget budget) throws VrmlException {
    return expanded(nodes, null, budget);
  }

  /** A PROTO instance stands for the first node of its body. */
  private static List<NodeInstance> expanded(
      List<VrmlNode> nodes, @Nullable NodeInstance instance, ReadBudget budget)
      throws VrmlException {
    List<NodeInstance> instances = new ArrayList<>();
    for (VrmlNode node : nodes) {
      NodeInstance nodeInstance = new NodeInstance(node, instance, budget);
      while (nodeInstance.node.prototype != null && !nodeInstance.node.prototype.body().isEmpty()) {
        nodeInstance =
            new NodeInstance(nodeInstance.node.prototype.body().get(0), nodeInstance, budget);
      }
      instances.add(nodeInstance);
    }
    return instances;
  }

  String type() {
    return node.type;
  }

  /** The folder that its URLs start from. */
  Path folder() {
    return node.source.folder();
  }

  List<NodeInstance> children(String field) throws VrmlException {
    Bound bound = bound(field);
    return expanded(bound.value().nodes(), bound.instance(), budget);
  }

  Optional<NodeInstance> child(String field) throws VrmlException {
    return children(field).stream().findFirst();
  }

  List<String> strings(String field) throws VrmlException {
    List<String> strings = bound(field).value().strings();
    budget.spend(ReadBudget.Limit.STEPS, 100L * strings.size());
    return strings;
  }

  /** A list of values of so many numbers each, or the default if the field is not given. */
  float[] list(String field, int each, float... otherwise) throws VrmlException {
    float[] numbers = bound(field).value().numbers();
    if (numbers.length % each != 0) {
      throw error("its " + field + " needs " + each + " numbers to a value");
    }
    budget.spend(ReadBudget.Limit.STEPS, numbers.length);
    return numbers.length == 0 ? otherwise : numbers;
  }

  /** The list in a child such as a Coordinate, or none. */
  float[] listIn(String child, String field, int each) throws VrmlException {
    Optional<NodeInstance> holder = child(child);
    return holder.isPresent() ? holder.get().list(field, each) : new float[0];
  }

  /** One value, of as many numbers as its default. */
  float[] value(String field, float... otherwise) throws VrmlException {
    float[] numbers = list(field, 1, otherwise);
    if (numbers.length != otherwise.length) {
      throw error("its " + field + " has " + numbers.length + " numbers, not " + otherwise.length);
    }
    return numbers;
  }

  float number(String field, float otherwise) throws VrmlException {
    return value(field, otherwise)[0];
  }

  boolean flag(String field, boolean otherwise) throws VrmlException {
    return number(field, otherwise ? 1 : 0) != 0;
  }

  /** A field of three numbers, which all default to the same value. */
  Vec vec(String field, float otherwise) throws VrmlException {
    return vecAt(value(field, otherwise, otherwise, otherwise), 0);
  }

  static Vec vecAt(float[] numbers, int start) {
    return new Vec(numbers[start], numbers[start + 1], numbers[start + 2]);
  }

  VrmlException error(String what) {
    return node.source
        .text()
        .errorAt(node.position, "in " + VrmlLexer.shown(node.type) + ", " + what);
  }

  private Bound bound(String field) {
    Value value = node.fields.get(field);
    if (value == null) {
      return new Bound(
          node.prototype == null
              ? Value.EMPTY
              : node.prototype.defaults().getOrDefault(field, Value.EMPTY),
          null);
    }
    return value.is() == null || instance == null
        ? new Bound(value, instance)
        : instance.bound(value.is());
  }
}
