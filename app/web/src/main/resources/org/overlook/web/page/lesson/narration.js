// A button that plays a stop's narration, and stops it.
import { Component, h } from "preact";
import { icon } from "../field/icons.js";

/** @typedef {{url: string, words: Record<string, string>}} NarrationProps */
/** @typedef {{error: string}} NarrationState */

/** @extends {Component<NarrationProps, NarrationState>} */
export class NarrationButton extends Component {
  state = { error: "" };
  /** @type {AudioContext | null} */
  audio = null;

  componentWillUnmount() {
    this.stop();
  }

  stop() {
    this.audio?.close();
    this.audio = null;
    this.forceUpdate();
  }

  /** Safari's audio element needs a server that sends parts of files, so this decodes the whole. */
  async play() {
    const audio = new AudioContext();
    this.audio = audio;
    this.setState({ error: "" });
    let error = "The narration did not arrive. Try again.";
    try {
      const response = await fetch(this.props.url);
      const bytes = await response.arrayBuffer();
      error = response.ok ? (this.props.words["lesson.listen.file"] ?? "") : error;
      const buffer = await audio.decodeAudioData(bytes);
      if (this.audio === audio) {
        const source = new AudioBufferSourceNode(audio, { buffer });
        source.connect(audio.destination);
        source.onended = () => this.audio === audio && this.stop();
        source.start();
      }
    } catch {
      if (this.audio === audio) {
        this.stop();
        this.setState({ error });
      }
    }
  }

  render() {
    return h(
      "div",
      null,
      h(
        "button",
        {
          type: "button",
          "aria-pressed": this.audio !== null,
          onClick: () => (this.audio ? this.stop() : this.play()),
        },
        icon("listen"),
        this.props.words["lesson.listen"],
      ),
      h("p", { class: "caution", role: "status" }, this.state.error),
    );
  }
}
