package org.overlook.lesson.model;

/** Where a lesson's terrain is, and how to read it. */
public sealed interface TerrainReference {
  TerrainReading reading();

  TerrainReference withReading(TerrainReading reading);

  /** What messages call it. */
  String name();

  /** One that ships with the program, by its name. It opens as it is. */
  record Bundled(String name) implements TerrainReference {
    @Override
    public TerrainReading reading() {
      return TerrainReading.UNSTATED;
    }

    @Override
    public Bundled withReading(TerrainReading reading) {
      return this;
    }
  }

  /** An elevation file inside the pack. */
  record Inside(String path, TerrainReading reading) implements TerrainReference {
    public Inside(String path) {
      this(path, TerrainReading.UNSTATED);
    }

    @Override
    public Inside withReading(TerrainReading other) {
      return new Inside(path, other);
    }

    @Override
    public String name() {
      return path.substring(path.lastIndexOf('/') + 1);
    }
  }

  /** A file that is looked for by its name and hash, and else downloaded. */
  record Linked(String file, String url, String sha256, TerrainReading reading)
      implements TerrainReference {
    public Linked(String file, String url, String sha256) {
      this(file, url, sha256, TerrainReading.UNSTATED);
    }

    @Override
    public Linked withReading(TerrainReading other) {
      return new Linked(file, url, sha256, other);
    }

    @Override
    public String name() {
      return file;
    }
  }
}
