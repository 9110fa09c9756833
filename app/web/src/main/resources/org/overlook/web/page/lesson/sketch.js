// A profile as a student draws it. It works as core's ProfileSketch does, but must be in the page
// to keep up with a finger and to work while the page is cut off.

export const LAST_POINT = 40;

export class Sketch {
  /** @type {Map<number, number>} the heights that were drawn, by their points from 0 to the last */
  drawn = new Map();
  pen = 0;

  /**
   * Takes heights that were given before, unless they are this sketch's own.
   * @param {number[]} heights
   */
  restore(heights) {
    if (heights.length === LAST_POINT + 1 && heights.join() !== this.heights().join()) {
      this.drawn = new Map(heights.entries());
    }
  }

  /**
   * Moves the pen to a share of the way along, in a straight line unless a stroke is starting.
   * @param {number} share
   * @param {number} metres
   * @param {boolean} starting
   */
  drawTo(share, metres, starting) {
    const to = Math.round(share * LAST_POINT);
    const from = starting ? to : this.pen;
    const fromMetres = this.drawn.get(from) ?? metres;
    for (let point = Math.min(from, to) + 1; point < Math.max(from, to); point++) {
      this.drawn.set(point, fromMetres + ((metres - fromMetres) * (point - from)) / (to - from));
    }
    this.drawn.set(to, metres);
    this.pen = to;
  }

  /**
   * For the keyboard: moves the pen sideways by some points and up by some metres. A point with no
   * height starts from the pen's.
   * @param {number} points
   * @param {number} riseMetres
   * @param {{low: number, high: number}} axis
   */
  step(points, riseMetres, { low, high }) {
    const to = Math.max(0, Math.min(LAST_POINT, this.pen + points));
    const metres = (this.drawn.get(to) ?? this.drawn.get(this.pen) ?? low) + riseMetres;
    this.drawn.set(to, Math.max(low, Math.min(high, metres)));
    this.pen = to;
  }

  /** The heights from end to end, or none. Gaps are filled with straight lines, and the ends run level. */
  heights() {
    const drawn = [...this.drawn].sort(([a], [b]) => a - b);
    return Array.from({ length: drawn.length && LAST_POINT + 1 }, (_, point) => {
      const [left, from] = drawn.filter(([at]) => at <= point).at(-1) ?? drawn[0] ?? [0, 0];
      const [right, to] = drawn.find(([at]) => at >= point) ?? [left, from];
      return from + ((to - from) * (point - left)) / Math.max(1, right - left);
    });
  }
}
