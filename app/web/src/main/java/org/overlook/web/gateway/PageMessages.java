package org.overlook.web.gateway;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;

/** The messages inside a page's socket, as docs/reference/browser-protocol.md describes them. */
final class PageMessages {
  /** A message from a page. */
  sealed interface Inbound {}

  record Json(String type, JsonNode value) implements Inbound {}

  record Bytes(int channel, ByteBuffer payload) implements Inbound {}

  /** The first byte of a message that is not JSON. */
  private static final byte BYTES = 0;

  private static final int MOST_NESTING = 32;
  private static final ObjectMapper JSON =
      new ObjectMapper(
              JsonFactory.builder()
                  .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(MOST_NESTING).build())
                  .build())
          .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
          .registerModule(optionals());

  private PageMessages() {}

  /** Empty if it is not a message. */
  static Optional<Inbound> read(byte[] message) {
    if (message.length >= 2 && message[0] == BYTES) {
      ByteBuffer payload = ByteBuffer.wrap(message).slice(2, message.length - 2);
      return Optional.of(new Bytes(Byte.toUnsignedInt(message[1]), payload));
    }
    try {
      JsonNode json = JSON.readTree(message);
      return json.path("type").isTextual()
          ? Optional.of(new Json(json.path("type").asText(), json.path("value")))
          : Optional.empty();
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  static byte[] state(String topic, Object value) {
    return json(Map.of("state", topic, "value", value));
  }

  static byte[] event(String topic, Object value) {
    return json(Map.of("event", topic, "value", value));
  }

  static byte[] bytes(int channel, byte[] payload) {
    if (channel < 0 || channel > 255) {
      throw new IllegalArgumentException("A channel is a number from 0 to 255: " + channel);
    }
    return ByteBuffer.allocate(2 + payload.length)
        .put(BYTES)
        .put((byte) channel)
        .put(payload)
        .array();
  }

  private static byte[] json(Object value) {
    try {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      JSON.writeValue(out, value);
      return out.toByteArray();
    } catch (IOException unwritable) {
      throw new UncheckedIOException(unwritable);
    }
  }

  private static SimpleModule optionals() {
    SimpleModule module = new SimpleModule();
    module.addSerializer(Optional.class, orNull(it -> (Optional<?>) it));
    module.addSerializer(
        OptionalInt.class, orNull(it -> ((OptionalInt) it).stream().boxed().findAny()));
    module.addSerializer(
        OptionalDouble.class, orNull(it -> ((OptionalDouble) it).stream().boxed().findAny()));
    return module;
  }

  private static JsonSerializer<Object> orNull(Function<Object, Optional<?>> content) {
    return new JsonSerializer<>() {
      @Override
      public void serialize(Object value, JsonGenerator out, SerializerProvider provider)
          throws IOException {
        provider.defaultSerializeValue(content.apply(value).orElse(null), out);
      }
    };
  }
}
