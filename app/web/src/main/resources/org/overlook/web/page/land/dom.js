// Small helpers for the land's few elements, which change with every frame and so are set directly.

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

/** @type {(name: string, style: string, content: Node | string, act: () => void) => HTMLButtonElement} */
export function button(name, style, content, act) {
  const attributes = { type: "button", class: style, "aria-label": name, title: name };
  const made = element("button", attributes, content);
  made.addEventListener("click", act);
  return made;
}

/**
 * Clears a canvas for a picture of some size in CSS pixels, and scales its pen to those.
 * @type {(pen: CanvasRenderingContext2D, width: number, height: number) => void}
 */
export function clear(pen, width, height) {
  const { canvas } = pen;
  const density = Math.min(2, devicePixelRatio);
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * density)));
  if (canvas.width !== across || canvas.height !== down) {
    canvas.width = across;
    canvas.height = down;
  }
  pen.setTransform(density, 0, 0, density, 0, 0);
  pen.clearRect(0, 0, width, height);
}

/** @type {(canvas: HTMLCanvasElement) => CanvasRenderingContext2D} */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * Whether two lists of what a picture depends on are the same, so that it need not be drawn again.
 * @type {(a: unknown[], b: unknown[]) => boolean}
 */
export const sameItems = (a, b) => a.length === b.length && a.every((item, i) => item === b[i]);
