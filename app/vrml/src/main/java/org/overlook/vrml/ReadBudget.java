package org.overlook.vrml;

/** Limits on the cost of reading one model. A node that is used twice counts twice. */
final class ReadBudget {
  static final int DEEPEST = 100;

  /** A quantity that is limited, with its limit. */
  enum Limit {
    BYTES(32 << 20, "is larger than 32 MB, unpacked and with the files that it includes"),
    PICTURE_BYTES(64 << 20, "has more than 64 MB of pictures"),
    PIXELS(80_000_000, "has more than 80 million pixels of pictures"),
    PICTURES(64, "has more than 64 pictures"),
    NAMES(1000, "names more than 1,000 other files"),
    WORDS(1_000_000, "has more than a million nodes, fields and strings"),
    NODES(200_000, "comes to more than 200,000 nodes"),
    TRIANGLES(250_000, "has more than 250,000 triangles"),
    STEPS(100_000_000, "is too intricate to turn into triangles");

    private final long most;
    private final String message;

    Limit(long most, String message) {
      this.most = most;
      this.message = message;
    }
  }

  private final String name;
  private final long[] spent = new long[Limit.values().length];

  ReadBudget(String name) {
    this.name = name;
  }

  @SuppressWarnings("EnumOrdinal") // An array is faster than a map in the innermost loops.
  void spend(Limit what, long amount) throws VrmlException {
    checkRoomFor(what, amount);
    spent[what.ordinal()] += amount;
  }

  /** Throws if an amount would exceed the limit, without spending it. Call it before allocating. */
  void checkRoomFor(Limit what, long amount) throws VrmlException {
    if (amount > left(what)) {
      throw tooMuch(what.message);
    }
  }

  @SuppressWarnings("EnumOrdinal")
  long left(Limit what) {
    return what.most - spent[what.ordinal()];
  }

  void descendTo(int depth) throws VrmlException {
    if (depth > DEEPEST) {
      throw tooMuch("is nested more than " + DEEPEST + " deep, or contains itself");
    }
  }

  VrmlException tooMuch(String message) {
    return new VrmlException(
        name + " " + message + ". Choose a simpler model, or simplify this one.");
  }
}
