package org.overlook.web.people;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.overlook.web.seat.PageFeature;
import org.overlook.web.seat.PageLink;

/** Stands for a page: it keeps what a feature sends, and runs that feature's frames. */
final class StandInPage implements PageLink {
  private static final ObjectMapper JSON = new ObjectMapper();

  final List<byte[]> packets = new ArrayList<>();
  private final Map<String, JsonNode> newest = new HashMap<>();
  private PageFeature feature = new PageFeature() {};

  void use(PageFeature made) {
    feature = made;
  }

  /** Sends JSON that is written with single quotes. */
  void send(String type, String json) throws IOException {
    feature.received(type, JSON.readTree(json.replace('\'', '"')), System.nanoTime());
  }

  void sendBytes(int channel, byte[] bytes) {
    feature.receivedBytes(channel, ByteBuffer.wrap(bytes));
  }

  /** Part of a topic's last state or event, as text. */
  String at(String topic, String pointer) {
    return newest.getOrDefault(topic, JSON.missingNode()).at(pointer).asText();
  }

  void runUntil(BooleanSupplier condition) {
    await()
        .pollInSameThread()
        .pollInterval(Duration.ofMillis(10))
        .atMost(Duration.ofSeconds(30))
        .until(
            () -> {
              feature.frame(System.nanoTime());
              return condition.getAsBoolean();
            });
  }

  void runUntil(String topic, String pointer, String text) {
    runUntil(() -> at(topic, pointer).equals(text));
  }

  @Override
  public void state(String topic, Object value) {
    newest.put(topic, JSON.valueToTree(value));
  }

  @Override
  public void event(String topic, Object value) {
    state(topic, value);
  }

  @Override
  public void bytes(int channel, byte[] payload) {
    packets.add(payload);
  }

  @Override
  public boolean isConnected() {
    return true;
  }
}
