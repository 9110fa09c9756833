package org.overlook.lesson.format;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.overlook.lesson.model.LessonPack;

/** A file of a pack, in memory. Two with the same content are equal. */
final class InMemoryAsset implements LessonPack.Asset {
  private final byte[] content;

  InMemoryAsset(byte[] content) {
    this.content = content;
  }

  @Override
  public byte[] read() {
    return content.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof InMemoryAsset inMemoryAsset
        && Arrays.equals(content, inMemoryAsset.content);
  }

  @Override
  public int hashCode() {
    return content.length;
  }
}
