package org.overlook.terrain.download;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A download failed. The message tells a teacher why, and what to do. */
public final class DownloadException extends IOException {
  private static final long serialVersionUID = 1;

  private final boolean temporary;

  DownloadException(String message) {
    this(message, null, false);
  }

  DownloadException(String message, @Nullable Throwable cause, boolean temporary) {
    super(message, cause);
    this.temporary = temporary;
  }

  /** Whether the error may be temporary, so that asking again might work. */
  boolean isTemporary() {
    return temporary;
  }
}
