package org.overlook.vrml;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A node as it was written. Every USE of it is the same object, so nodes may form a cycle. */
final class VrmlNode {
  /** A field's value. One value and a list of one are the same, and TRUE is the number 1. */
  @SuppressWarnings("ArrayRecordComponent") // Values are never compared.
  record Value(float[] numbers, List<String> strings, List<VrmlNode> nodes, @Nullable String is) {
    static final Value EMPTY = new Value(new float[0], List.of(), List.of(), null);
  }

  /** A PROTO. An EXTERNPROTO has no body. */
  record Prototype(Map<String, Value> defaults, List<VrmlNode> body) {}

  /** The file that a node was written in. */
  record Source(Path folder, VrmlLexer text) {}

  final String type;
  final @Nullable Prototype prototype;
  final Map<String, Value> fields = new HashMap<>(4);
  final Source source;
  final int position;

  VrmlNode(String type, @Nullable Prototype prototype, Source source) {
    this.type = type;
    this.prototype = prototype;
    this.source = source;
    this.position = source.text().position();
  }
}
