// Sketches a profile on a chart under the land, where the truth and the class's sketches then show too.
import { Component, h, render } from "preact";
import { Chart } from "../field/chart.js";
import { valueIn } from "../field/controls.js";
import { icon, iconButton } from "../field/icons.js";
import { LAST_POINT, Sketch } from "./sketch.js";

/** @typedef {import("../field/chart.js").ChartView} ChartView */

/** The arrow keys climb the chart in this many steps. */
const KEY_STEPS = 40;

/** @typedef {{open: boolean, keyed: boolean}} SketchState */

/** @extends {Component<import("./card.js").InputProps, SketchState>} */
export class SketchInput extends Component {
  state = { open: false, keyed: false };
  sketch = new Sketch();
  dock = document.createElement("div");
  revealed = false;
  /** @type {number[]} the answer in the last render, which may be behind the sketch */
  given = [];

  componentDidMount() {
    this.props.page.slots.dock.append(this.dock);
    this.componentDidUpdate();
  }

  componentDidUpdate() {
    const { pictures, question, card, answer } = this.props;
    if (!this.revealed && card.outcome.length > 0) {
      this.revealed = true;
      this.setState({ open: true });
    }
    if (answer.heights !== this.given) {
      this.given = answer.heights;
      this.sketch.restore(answer.heights);
    }
    const chart = pictures.charts[question.id];
    render(this.state.open && chart && this.pad(chart), this.dock);
  }

  componentWillUnmount() {
    render(null, this.dock);
    this.dock.remove();
  }

  /** The pad is far from its button in the page's order, so the focus is taken there and back. */
  toggle = () => {
    const open = !this.state.open;
    this.setState({ open }, () => {
      const next = open ? this.dock.querySelector(".chart-plot") : this.base;
      /** @type {HTMLElement | null} */ (next)?.focus();
    });
  };

  /**
   * @param {boolean} keyed whether the pen's place should show and be read out
   * @param {(sketch: Sketch) => void} change
   */
  draw(keyed, change) {
    if (!this.props.closed) {
      change(this.sketch);
      this.setState({ keyed });
      this.props.give({ heights: this.sketch.heights() });
    }
  }

  render() {
    return h(
      "button",
      { type: "button", class: "wide", "aria-pressed": this.state.open, onClick: this.toggle },
      icon("sketch"),
      this.props.words["lesson.sketch"],
    );
  }

  /** @param {ChartView} chart */
  pad(chart) {
    const { answer, closed, pictures, question, words } = this.props;
    const own = { role: "own", name: words["lesson.yours"] ?? "", heights: answer.heights };
    const share = this.sketch.pen / LAST_POINT;
    const metres = answer.heights[this.sketch.pen] ?? chart.low;
    const along = `${Math.round(100 * share)}% of the way from A to B`;
    const height = `${Math.round(metres / pictures.unitMetres).toLocaleString("en-US")} ${pictures.heightUnit}`;
    const keyed = this.state.keyed && !closed;
    const step = (chart.high - chart.low) / KEY_STEPS;
    return h(
      "section",
      { class: "dock-panel sketch-pad", "aria-label": `Sketch: ${question.prompt}` },
      h(
        "header",
        null,
        h("span", { class: "dock-hint" }, closed ? question.prompt : words["lesson.sketch.how"]),
        iconButton("close", words["lesson.sketch.close"] ?? "", this.toggle),
      ),
      h(Chart, {
        chart: { ...chart, lines: own.heights.length > 1 ? [...chart.lines, own] : chart.lines },
        label:
          "Your sketch. The left and right arrow keys move the pen, and up and down set its height.",
        cursor: keyed ? share : null,
        reading: keyed ? `${along}: ${height}` : "",
        onDraw: closed ? undefined : (...at) => this.draw(false, (sketch) => sketch.drawTo(...at)),
        onArrow: (across, up) => this.draw(true, (sketch) => sketch.step(across, up * step, chart)),
      }),
      !closed && this.sliders(chart, along, height, metres),
    );
  }

  /**
   * The pen as two sliders, for a screen reader on a touch screen, which has no arrow keys.
   * @param {ChartView} chart
   * @param {string} along
   * @param {string} height
   * @param {number} metres
   */
  sliders({ low, high }, along, height, metres) {
    const step = (high - low) / KEY_STEPS;
    return h(
      "div",
      { class: "tool-controls until-focused" },
      h("input", {
        type: "range",
        max: LAST_POINT,
        value: this.sketch.pen,
        "aria-label": "Place of the pen",
        "aria-valuetext": along,
        onInput: (event) => {
          this.sketch.pen = Number(valueIn(event));
          this.setState({ keyed: true });
        },
      }),
      h("input", {
        type: "range",
        max: KEY_STEPS,
        value: Math.round((metres - low) / step),
        "aria-label": "Height of the pen",
        "aria-valuetext": height,
        onInput: (event) =>
          this.draw(true, (sketch) =>
            sketch.drawTo(sketch.pen / LAST_POINT, low + step * Number(valueIn(event)), true),
          ),
      }),
    );
  }
}
