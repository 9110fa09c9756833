package org.overlook.vrml;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Reads VRML97 models. Nothing is read from outside a model's folder, or from the network. */
public final class VrmlFiles {
  private VrmlFiles() {}

  /** A mesh of at least one triangle, or an exception whose message is for the user. */
  public static VrmlMesh read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new VrmlException(
          Files.isDirectory(file)
              ? file + " is a folder. Choose the .wrl file in it."
              : "There is no file " + file + ". It may have been moved or renamed.");
    }
    try (InputStream bytes = Files.newInputStream(file)) {
      Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent()).toRealPath();
      return read(file.getFileName().toString(), bytes, folder);
    } catch (FileSystemException denied) {
      throw new VrmlException(
          denied.getFile() + " cannot be read. Check that you are allowed to open it.");
    }
  }

  /** Reads a model whose other files, if it has any, are in a folder given by its real path. */
  public static VrmlMesh read(String name, InputStream bytes, Path folder) throws IOException {
    ReadBudget budget = new ReadBudget(name);
    VrmlDocuments documents = new VrmlDocuments(budget);
    VrmlMesh mesh =
        new SceneTraversal(budget, documents, new ModelFolder(folder, budget))
            .through(documents.read(name, bytes, folder));
    if (mesh.parts().isEmpty()) {
      throw new VrmlException(
          (name + " has no surfaces to show. " + String.join(" ", mesh.warnings())).strip()
              + " Choose another model.");
    }
    return mesh;
  }
}
