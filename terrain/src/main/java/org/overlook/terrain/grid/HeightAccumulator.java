package org.overlook.terrain.grid;

/** Accumulates the count, range and mean of heights, leaving out voids. */
public final class HeightAccumulator {
  private long valid;
  private double sum;
  private float min = Float.POSITIVE_INFINITY;
  private float max = Float.NEGATIVE_INFINITY;

  public void add(float[] metres) {
    long count = 0;
    double total = 0;
    float low = min;
    float high = max;
    for (float height : metres) {
      if (!Float.isNaN(height)) {
        count++;
        total += height;
        low = height < low ? height : low;
        high = height > high ? height : high;
      }
    }
    valid += count;
    sum += total;
    min = low;
    max = high;
  }

  public HeightGrid.Summary summary() {
    return new HeightGrid.Summary(valid, min, max, sum / valid);
  }
}
