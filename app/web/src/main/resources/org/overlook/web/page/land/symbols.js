// Draws symbols and strokes flat over a picture, with labels that do not collide, and remembers
// which of them a click can snap to. The sizes and colours are the window's.

import { ATTITUDE_SHAPES, attitudePlace, pastTick } from "./attitude.js";

/** @import {Vector} from "./vector.js" */
/** @import {Pixel} from "./lens.js" */

/** @typedef {{kind: string, at: Vector, text: string, heading: number}} LaidSymbol */
/** @typedef {{kind: string, points: Vector[]}} LaidStroke */
/** @typedef {{corners: Vector[], lines: LaidStroke[]}} LaidPlane */
/** @typedef {{symbols: LaidSymbol[], strokes: LaidStroke[], planes: LaidPlane[]}} LaidDrawing */
/** @typedef {{left: number, top: number, width: number, height: number}} Room */
/** @typedef {{symbol: LaidSymbol, pixel: Pixel, room: Room, isLabel: boolean}} Target */

/**
 * @typedef {object} Projection
 * @property {number} width
 * @property {number} height
 * @property {(point: Vector) => Pixel | null} pixelOf
 * @property {(point: Vector) => boolean} hides
 * @property {boolean} in3d
 * @property {boolean} labelled
 */

const INK = "#22262c";
const MARK = "#e8590c";
const OWN = "#c40a7e";

/** @type {Record<string, {size: number, fill: string, edge: string, line: number}>} */
const SYMBOLS = {
  POINTER: { size: 18, fill: "#ff1f1f", edge: "white", line: 2.5 },
  CURSOR: { size: 15, fill: "#ffffff80", edge: INK, line: 2 },
  DROP: { size: 17, fill: "#1c7ed6", edge: "white", line: 2.5 },
  ATTITUDE: { size: 30, fill: INK, edge: "white", line: 3 },
  UPRIGHT_BED: { size: 30, fill: INK, edge: "white", line: 3 },
  LEVEL_BED: { size: 18, fill: INK, edge: "white", line: 2 },
  KNICKPOINT: { size: 14, fill: "#d6336c", edge: "white", line: 2 },
  POINT: { size: 11, fill: "#ffd43b", edge: INK, line: 1.5 },
  TRUTH: { size: 17, fill: "#1a7f37", edge: "white", line: 2.5 },
  PIN: { size: 19, fill: MARK, edge: "white", line: 1.5 },
  WAYPOINT: { size: 11, fill: "#ffd43b", edge: INK, line: 1.5 },
  INSTRUCTOR: { size: 11, fill: "#0969da", edge: "white", line: 1.2 },
  CLASSMATE: { size: 11, fill: "#8250df", edge: "white", line: 1.2 },
  ANSWER: { size: 11, fill: "#8250df", edge: "white", line: 1.2 },
  OWN: { size: 15, fill: OWN, edge: "white", line: 1.2 },
  OWN_NAME: { size: 1, fill: "transparent", edge: "transparent", line: 1 },
  UNIT: { size: 0, fill: "transparent", edge: "transparent", line: 0 },
  PLACE: { size: 8, fill: INK, edge: "white", line: 1.2 },
  NEW_CORNER: { size: 8, fill: "white", edge: OWN, line: 1.2 },
  CORNER: { size: 10, fill: "white", edge: OWN, line: 2 },
};

/** Where labels would collide, those of earlier kinds are kept. */
export const KINDS = Object.keys(SYMBOLS);

/**
 * Each kind of line has its own pattern, width or casing, so colour is never the only difference.
 * @type {Record<string, {colour: string, width: number, dashes: number[], casing: string}>}
 */
const STROKES = {
  MEASURE: { colour: "#ffd43b", width: 2.5, dashes: [], casing: INK },
  WATER: { colour: "#1c7ed6", width: 2.5, dashes: [], casing: "white" },
  OWN: { colour: OWN, width: 3.5, dashes: [0.5, 5], casing: "white" },
  ANSWER: { colour: "#8250df", width: 1.2, dashes: [], casing: "white" },
  TRUTH: { colour: "#1a7f37", width: 3.5, dashes: [8, 10], casing: "white" },
  OUTCROP: { colour: "#d6336c", width: 2.5, dashes: [14, 6, 0.5, 6], casing: "white" },
  PLANE: { colour: "#a61e4d", width: 1.5, dashes: [], casing: "" },
};

const LABEL = { fill: "#14181ecc", ink: "white", font: "12px", pad: 7, height: 20 };

/** @type {Record<string, typeof LABEL>} */
const LABELS = {
  UNIT: { fill: "#ffffff99", ink: "#111111", font: "bold 12px", pad: 3, height: 15 },
  PLACE: { fill: "#ffffffd1", ink: "#1f2328", font: "11px", pad: 4, height: 15 },
  TRUTH: { ...LABEL, fill: "#1a7f37" },
  PIN: { ...LABEL, font: "bold 13px", height: 22 },
  OWN: { ...LABEL, fill: "#9c0864", font: "italic 12px" },
  OWN_NAME: { ...LABEL, fill: "#9c0864", font: "italic 12px" },
  CLASSMATE: { ...LABEL, fill: "#6639ba" },
  INSTRUCTOR: { ...LABEL, fill: "#0550ae" },
};

const SNAPPING = ["PIN", "WAYPOINT", "PLACE", "TRUTH", "OWN", "CORNER", "NEW_CORNER"];
/** A question may be about these, so no label or legend may cover them. */
export const KEPT_IN_SIGHT = ["PIN", "WAYPOINT", "TRUTH"];
const MOST_PLACES = 300;
const MOST_PLACE_NAMES = 60;
const NAME_MARGIN_PIXELS = 16;
const WIDEST_LABEL_PIXELS = 320;
const FAR_PIXELS = 6000;
const SAME_PLACE_METRES = 1;

/** @type {(symbol: LaidSymbol) => boolean} */
export const isPerson = ({ kind }) => kind === "INSTRUCTOR" || kind === "CLASSMATE";

/** @type {(a: Room, b: Room, margin: number) => boolean} */
export const overlap = (a, b, margin) =>
  a.left - margin < b.left + b.width &&
  b.left < a.left + a.width + margin &&
  a.top - margin < b.top + b.height &&
  b.top < a.top + a.height + margin;

/**
 * A profile that is measured along a question's line has the same letters at its ends.
 * @type {(a: LaidSymbol, b: LaidSymbol) => boolean}
 */
const repeats = (a, b) =>
  a.text === b.text && Math.hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]) < SAME_PLACE_METRES;

/** @type {(symbol: LaidSymbol, projection: Projection) => {symbol: LaidSymbol, room: Room}[]} */
function roomOfPoint(symbol, projection) {
  const pixel = KEPT_IN_SIGHT.includes(symbol.kind) && projection.pixelOf(symbol.at);
  const [above, height] = symbol.kind === "PIN" ? [27, 29] : [8, 16];
  return pixel
    ? [{ symbol, room: { left: pixel[0] - 9, top: pixel[1] - above, width: 18, height } }]
    : [];
}

/** @type {(symbol: LaidSymbol, projection: Projection) => Room[]} */
function roomOfAnswer(symbol, projection) {
  const pixel = symbol.kind === "ANSWER" && projection.pixelOf(symbol.at);
  return pixel ? [{ left: pixel[0] - 5, top: pixel[1] - 5, width: 10, height: 10 }] : [];
}

export class SymbolPainter {
  /** @type {Target[]} */
  targets = [];
  #pen;
  #family = "";
  /** @type {{symbol: LaidSymbol, room: Room}[]} */
  #points = [];
  /** @type {Room[]} */
  #answers = [];

  /** @param {CanvasRenderingContext2D} pen */
  constructor(pen) {
    this.#pen = pen;
  }

  /** @type {(drawing: Omit<LaidDrawing, "planes">, projection: Projection) => void} */
  paint({ symbols, strokes }, projection) {
    this.#family ||= getComputedStyle(this.#pen.canvas).fontFamily;
    this.targets = [];
    for (const stroke of strokes) {
      this.#stroke(stroke, projection);
    }
    this.#points = symbols.flatMap((symbol) => roomOfPoint(symbol, projection));
    this.#answers = symbols.flatMap((symbol) => roomOfAnswer(symbol, projection));
    /** @type {Room[]} */
    const taken = [];
    /** @type {LaidSymbol[]} */
    const named = [];
    /** @type {(() => void)[]} */
    const labels = [];
    let places = 0;
    for (const symbol of symbols) {
      const pixel = projection.pixelOf(symbol.at);
      const place = symbol.kind === "PLACE" || symbol.kind === "UNIT";
      const inside = pixel?.every((at, i) => at >= 0 && at <= projection[i ? "height" : "width"]);
      if (!pixel || !inside || (place && (!projection.labelled || ++places > MOST_PLACES))) {
        continue;
      }
      const alpha = projection.hides(symbol.at) ? 0.45 : 1;
      if (place && alpha < 1) {
        continue;
      }
      const wanted =
        projection.labelled &&
        !(place && taken.length >= MOST_PLACE_NAMES) &&
        !named.some((other) => repeats(symbol, other));
      const label = wanted && symbol.text ? this.#fit(symbol, pixel, projection, taken) : null;
      // With this many places, a dot whose name did not fit is only clutter.
      if (!label && place && symbol.text && symbols.length > MOST_PLACES) {
        continue;
      }
      this.#pen.globalAlpha = alpha;
      const room = this.#symbol(symbol, pixel, projection);
      if (SNAPPING.includes(symbol.kind)) {
        this.targets.push({ symbol, pixel, room, isLabel: false });
      }
      if (label) {
        taken.push(label.room);
        named.push(symbol);
        labels.push(() => this.#label(symbol, label, alpha));
        // Only a pin's label snaps: others cover ground that must stay clickable.
        if (symbol.kind === "PIN") {
          this.targets.push({ symbol, pixel, room: label.room, isLabel: true });
        }
      }
    }
    for (const paintLabel of labels) {
      paintLabel();
    }
    this.#pen.globalAlpha = 1;
  }

  /**
   * The nearest symbol within some pixels of one, or else the one whose label is there.
   * @type {(pixel: Pixel, slack: number) => LaidSymbol | undefined}
   */
  snap([x, y], slack) {
    const spot = { left: x, top: y, width: 0, height: 0 };
    /** @type {(target: Target) => number} */
    const cost = ({ room, isLabel }) =>
      Math.hypot(room.left + room.width / 2 - x, room.top + room.height / 2 - y) +
      (isLabel ? FAR_PIXELS : 0);
    return this.targets
      .filter(({ room, isLabel }) => overlap(spot, room, isLabel ? 0 : slack))
      .sort((a, b) => cost(a) - cost(b))[0]?.symbol;
  }

  /** @type {(stroke: LaidStroke, projection: Projection) => void} */
  #stroke({ kind, points }, projection) {
    const seen = new Path2D();
    const hidden = new Path2D();
    /** @type {Pixel | null} */
    let last = null;
    /** @type {Path2D | null} */
    let drawing = null;
    for (const [i, point] of points.entries()) {
      const pixel = Number.isNaN(point[2]) ? null : projection.pixelOf(point);
      const at = pixel && Math.hypot(...pixel) < FAR_PIXELS ? pixel : null;
      if (!at || !last) {
        [last, drawing] = [at, null];
      } else if (i === points.length - 1 || Math.hypot(at[0] - last[0], at[1] - last[1]) >= 3) {
        const path = projection.hides(point) ? hidden : seen;
        if (path !== drawing) {
          path.moveTo(last[0], last[1]);
        }
        path.lineTo(at[0], at[1]);
        [last, drawing] = [at, path];
      }
    }
    const { colour, width, dashes, casing } = STROKES[kind] ?? STROKES.MEASURE;
    this.#line(hidden, colour, 1.5, [2, 5]);
    if (casing) {
      this.#line(seen, casing, width + 2, []);
    }
    this.#line(seen, colour, width, dashes);
  }

  /** @type {(path: Path2D, colour: string, width: number, dashes: number[]) => void} */
  #line(path, colour, width, dashes) {
    const style = { strokeStyle: colour, lineWidth: width, lineJoin: "round", lineCap: "round" };
    Object.assign(this.#pen, style).setLineDash(dashes);
    this.#pen.stroke(path);
  }

  /** @type {(symbol: LaidSymbol, pixel: Pixel, projection: Projection) => Room} */
  #symbol(symbol, [x, y], projection) {
    const { in3d, labelled } = projection;
    const pen = this.#pen;
    const style = SYMBOLS[symbol.kind];
    const pin = symbol.kind === "PIN";
    const small = !labelled && (pin || symbol.kind === "POINTER");
    const size = small ? 10 : style.size;
    const path = new Path2D();
    if (symbol.kind in ATTITUDE_SHAPES) {
      const place = attitudePlace(symbol, [x, y], projection);
      path.addPath(new Path2D(ATTITUDE_SHAPES[symbol.kind]), place);
      this.#line(path, style.edge, style.line + 3, []);
      this.#line(path, style.fill, style.line, []);
      return { left: x - size / 2, top: y - size / 2, width: size, height: size };
    }
    if (symbol.kind === "KNICKPOINT") {
      path.addPath(new Path2D("M0-8L8 0L0 8L-8 0Z"), new DOMMatrix().translate(x, y));
    } else if (pin) {
      const place = new DOMMatrix().translate(x, y).scale(size / 14);
      path.addPath(new Path2D("M0 0C-2-5-7-8-7-13A7 7 0 1 1 7-13C7-8 2-5 0 0Z"), place);
    } else if (symbol.kind === "OWN") {
      path.addPath(new Path2D("M0-7L7 0L0 7L-7 0Z"), new DOMMatrix().translate(x, y));
    } else if (symbol.kind === "CORNER") {
      path.rect(x - size / 2, y - size / 2, size, size);
    } else if (!isPerson(symbol)) {
      path.arc(x, y, (size - style.line) / 2, 0, 2 * Math.PI);
    } else if (!in3d) {
      const place = new DOMMatrix().translate(x, y).rotate(symbol.heading);
      path.addPath(new Path2D("M0-7L5.5 6L0 3L-5.5 6Z"), place);
    }
    pen.fillStyle = style.fill;
    pen.fill(path);
    this.#line(path, style.edge, small ? 1.2 : style.line, []);
    const height = pin ? (size * 20) / 14 : size;
    return { left: x - size / 2, top: y - (pin ? height : height / 2), width: size, height };
  }

  /**
   * Finds room for a label above its symbol, or else below or beside it, where it covers the
   * fewest of the class's answers.
   * @type {(symbol: LaidSymbol, pixel: Pixel, projection: Projection, taken: Room[]) => {text: string, room: Room} | null}
   */
  #fit(symbol, [x, y], projection, taken) {
    const { font, pad, height } = LABELS[symbol.kind] ?? LABEL;
    this.#pen.font = `${font} ${this.#family}`;
    const widest = Math.min(WIDEST_LABEL_PIXELS, projection.width) - 2 * pad;
    let { text } = symbol;
    const full = this.#pen.measureText(text).width;
    if (full > widest) {
      const letters = [...text];
      text = `${letters.slice(0, Math.floor((letters.length * widest) / full) - 2).join("")}…`;
    }
    const width = (full > widest ? this.#pen.measureText(text).width : full) + 2 * pad;
    const left = Math.round(Math.max(0, Math.min(projection.width - width, x - width / 2)));
    const rise = symbol.kind === "PIN" ? 30 : isPerson(symbol) ? 13 : 9;
    const margin = symbol.kind === "PLACE" ? NAME_MARGIN_PIXELS : 0;
    const tops = symbol.kind === "UNIT" ? [y - height / 2] : [y - rise - height, y + 9];
    const corners = tops.map((top) => ({ left, top: Math.round(top) }));
    if (symbol.kind !== "UNIT") {
      const sides = [x + 13, x - 13 - width].filter(
        (it) => it >= 0 && it + width <= projection.width,
      );
      corners.push(...sides.map((it) => ({ left: Math.round(it), top: Math.round(y - height) })));
    }
    if (symbol.kind in ATTITUDE_SHAPES) {
      corners.unshift(pastTick(attitudePlace(symbol, [x, y], projection), width, height));
    }
    /** @type {(room: Room) => number} */
    const answersUnder = (room) => this.#answers.filter((it) => overlap(room, it, 0)).length;
    const room = corners
      .map((corner) => ({ ...corner, width, height }))
      .filter(
        (it) =>
          !this.#points.some((point) => point.symbol !== symbol && overlap(it, point.room, 0)),
      )
      .sort((a, b) => answersUnder(a) - answersUnder(b))
      .find((it) => it.top >= 0 && !taken.some((other) => overlap(it, other, margin)));
    return room ? { text, room } : null;
  }

  /** @type {(symbol: LaidSymbol, label: {text: string, room: Room}, alpha: number) => void} */
  #label(symbol, { text, room }, alpha) {
    const pen = this.#pen;
    const { fill, ink, font, pad } = LABELS[symbol.kind] ?? LABEL;
    pen.globalAlpha = alpha;
    pen.fillStyle = fill;
    pen.beginPath();
    pen.roundRect(room.left, room.top, room.width, room.height, 5);
    pen.fill();
    pen.font = `${font} ${this.#family}`;
    Object.assign(pen, { fillStyle: ink, textAlign: "left", textBaseline: "middle" });
    pen.fillText(text, room.left + pad, room.top + room.height / 2 + 0.5);
  }
}
