// The keys that are held over the land, read as the window reads them.

/** @type {Record<string, [keyof import("./orbit.js").OrbitKeys, number]>} */
const AXES = {
  ArrowLeft: ["right", -1],
  ArrowRight: ["right", 1],
  ArrowDown: ["ahead", -1],
  ArrowUp: ["ahead", 1],
  KeyA: ["turn", -1],
  KeyD: ["turn", 1],
  KeyQ: ["tilt", -1],
  KeyE: ["tilt", 1],
  PageDown: ["tilt", -1],
  PageUp: ["tilt", 1],
  KeyS: ["zoom", -1],
  KeyW: ["zoom", 1],
  Minus: ["zoom", -1],
  Equal: ["zoom", 1],
  NumpadSubtract: ["zoom", -1],
  NumpadAdd: ["zoom", 1],
};

export class HeldKeys {
  /** @type {Set<string>} */
  #down = new Set();
  /** @type {Set<string>} also has keys that came and went since the last frame */
  #thisFrame = new Set();

  /**
   * Says whether the key is one that steers.
   * @param {string} code
   */
  press(code) {
    if (code in AXES) {
      this.#down.add(code);
      this.#thisFrame.add(code);
    }
    return code in AXES;
  }

  /** @param {string} code */
  release(code) {
    this.#down.delete(code);
  }

  releaseAll() {
    this.#down.clear();
  }

  /** What the keys ask of this frame, or null if none is held. */
  take() {
    const keys = { right: 0, ahead: 0, turn: 0, tilt: 0, zoom: 0 };
    const any = this.#thisFrame.size > 0;
    for (const code of this.#thisFrame) {
      const [axis, sign] = AXES[code];
      keys[axis] = Math.sign(keys[axis] + sign);
    }
    this.#thisFrame = new Set(this.#down);
    return any ? keys : null;
  }
}
