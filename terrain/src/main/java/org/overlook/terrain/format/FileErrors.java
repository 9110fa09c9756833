package org.overlook.terrain.format;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CancellationException;
import org.overlook.terrain.format.input.UnreadableFileException;

/** Turns whatever goes wrong with a file into a message that starts with the file's name. */
public final class FileErrors {
  /** Work on one file. */
  public interface Work<T> {
    T run() throws IOException;
  }

  private FileErrors() {}

  public static <T> T on(String name, Work<T> work) throws TerrainFileException {
    try {
      return work.run();
    } catch (IOException e) {
      throw of(name, e);
    } catch (OutOfMemoryError e) {
      throw new TerrainFileException(
          name
              + " needs more memory than Overlook has. Open a smaller area, or allow more with"
              + " OVERLOOK_JAVA_OPTS=-Xmx2g.",
          e);
    }
  }

  static TerrainFileException of(String name, IOException cause) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    return cause instanceof TerrainFileException named
        ? named
        : new TerrainFileException(name + " " + predicate(cause), cause);
  }

  private static String predicate(IOException cause) {
    if (cause instanceof UnreadableFileException) {
      return String.valueOf(cause.getMessage());
    } else if (cause instanceof NoSuchFileException) {
      return "was not found. Check its name and folder.";
    } else if (cause instanceof AccessDeniedException) {
      return "cannot be opened: you do not have permission to read it.";
    }
    return "cannot be read: " + cause.getMessage();
  }
}
