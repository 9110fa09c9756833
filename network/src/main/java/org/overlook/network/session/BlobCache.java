package org.overlook.network.session;

import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * Keeps blobs, whole or begun, by their hashes, from one class to the next. No method may block.
 */
public interface BlobCache {
  /** Keeps nothing. */
  BlobCache NONE =
      new BlobCache() {
        @Override
        public void recall(String sha256, byte[] into, IntConsumer recalled) {
          recalled.accept(0);
        }

        @Override
        public void keep(String sha256, byte[] bytes, int from, int to) {}
      };

  /**
   * Fills the start of an array with what was kept, and then tells how many bytes that was, on any
   * thread. They need not be right: the caller checks them.
   */
  void recall(String sha256, byte[] into, IntConsumer recalled);

  /**
   * The blob, if this process already holds it whole and has checked it. The array is then shared,
   * and must not change.
   */
  default Optional<byte[]> shared(String sha256) {
    return Optional.empty();
  }

  /** Keeps a range of an array that may be read later. Everything before it is kept already. */
  void keep(String sha256, byte[] bytes, int from, int to);
}
