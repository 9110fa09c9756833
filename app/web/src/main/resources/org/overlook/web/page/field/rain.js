// Runs raindrops down the paths that the host has traced.

/** @typedef {import("../land/scene.js").MapPoint} MapPoint */

/** Drawing a drop's trail is not cheap, and 20 steps a second look smooth. */
const STEP_MS = 50;

export class Rain {
  timer = 0;

  /**
   * @param {import("../main.js").Page} page
   * @param {(share: number | null) => void} onMoved told how far the drops have run, until they stop
   */
  constructor(page, onMoved) {
    this.page = page;
    this.onMoved = onMoved;
  }

  /**
   * Replaces any rain that is showing.
   * @param {MapPoint[][]} paths each in even steps
   * @param {number} sinceMs when the drops fell, on the host's clock
   * @param {number} seconds how long they take, however long their paths
   */
  run(paths, sinceMs, seconds) {
    clearTimeout(this.timer);
    const still = paths.length === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const elapsed = (this.page.link.hostNow() - sinceMs) / 1000 / seconds;
    const share = still || !(elapsed < 1) ? 1 : Math.max(0, elapsed);
    const trails = paths.map((path) => trail(path, share));
    this.page.scene.draw("rain", {
      symbols: trails.flatMap((points) => points.slice(-1).map((at) => ({ kind: "DROP", at }))),
      strokes: trails.map((points) => ({ kind: "WATER", points })),
    });
    this.onMoved(share < 1 ? share : null);
    if (share < 1) {
      this.timer = window.setTimeout(() => this.run(paths, sinceMs, seconds), STEP_MS);
    }
  }
}

/**
 * The first share of a path.
 * @param {MapPoint[]} path
 * @param {number} share
 */
function trail(path, share) {
  const steps = share * (path.length - 1);
  const passed = path.slice(0, Math.floor(steps) + 1);
  const from = passed.at(-1);
  const to = path[passed.length];
  if (from && to) {
    const part = steps % 1;
    passed.push({
      east: from.east + part * (to.east - from.east),
      north: from.north + part * (to.north - from.north),
    });
  }
  return passed;
}
