package org.overlook.network.wire;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.util.ByteBufferBackedInputStream;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;

/** Records as CBOR maps. Unknown keys are ignored, and missing ones read as zero or empty. */
public final class Cbor {
  private static final ObjectMapper MAPPER =
      CBORMapper.builder()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .defaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY, Nulls.FAIL))
          .annotationIntrospector(new NestedRecords())
          .build();

  private Cbor() {}

  public static byte[] write(Object content) {
    try {
      return MAPPER.writeValueAsBytes(content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static <T> T read(ByteBuffer bytes, Class<T> type) throws IOException {
    T content = MAPPER.readValue(new ByteBufferBackedInputStream(bytes.duplicate()), type);
    if (content == null) {
      throw new ProtocolException("A record must be a map");
    }
    return content;
  }

  /** A record has no empty value, so one inside another must be there. */
  private static final class NestedRecords extends JacksonAnnotationIntrospector {
    private static final long serialVersionUID = 1;

    @Override
    public JsonSetter.Value findSetterInfo(Annotated member) {
      return member.getRawType().isRecord()
          ? JsonSetter.Value.forValueNulls(Nulls.FAIL)
          : super.findSetterInfo(member);
    }
  }
}
