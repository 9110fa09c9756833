import { Recording } from "./microphone.js";
import { Speaker } from "./speaker.js";

/**
 * @typedef {import("../link.js").Link} Link
 * @typedef {{person?: number, room?: string}} Audience with neither, the whole class
 * @typedef {object} VoiceState as VoiceFeature.Shown
 * @property {string[]} speakers
 * @property {string[]} rooms
 * @property {string} forbidden
 * @property {boolean} mustAsk
 * @property {boolean} asking
 * @property {boolean} hasFloor
 * @property {boolean} sameRoom
 * @property {string} note
 * @property {boolean} noteHeld
 */

const HEARD_CHANNEL = 8;
const SPOKEN_CHANNEL = 9;
const NOTICE_MILLIS = 6000;

/** The page's side of push-to-talk, without its controls. */
export class Voice {
  /** @type {VoiceState | null} */
  state = null;
  /** @type {Audience} */
  audience = {};
  /** @type {Recording | null} */
  recording = null;
  /** Whether sound is coming from the microphone, which is a moment after the press. */
  speaking = false;
  notice = "";
  noticeTimer = 0;

  /**
   * @param {Link} link
   * @param {() => void} changed
   */
  constructor(link, changed) {
    this.link = link;
    this.changed = changed;
    this.speaker = new Speaker(() => this.reportSpeaker());
    link.onBytes(HEARD_CHANNEL, (packet) => this.speaker.play(packet));
    link.on("voice", (state) => {
      this.state = state;
      changed();
    });
    link.on("voice/refused", ({ text, endsTalk }) => {
      if (endsTalk) this.release();
      if (text) this.announce(text);
    });
    link.on("gone", () => {
      this.state = null;
      this.speaker.close();
    });
    link.onConnect(() => {
      this.choose(this.audience);
      this.reportSpeaker();
    });
    // The button itself misses its release if Eyes up covers it meanwhile.
    window.addEventListener("pointerup", () => this.release());
    window.addEventListener("blur", () => this.release());
  }

  /** The host sends no sound, and holds notes, until the page can play them. */
  reportSpeaker() {
    this.link.send("voice/playing", { on: this.speaker.canPlay() });
    this.changed();
  }

  /** @param {Audience} audience */
  choose(audience) {
    this.release();
    this.audience = audience;
    this.link.send("voice/audience", audience);
    this.changed();
  }

  /** Opens the microphone, or asks for the floor if that must come first. */
  press() {
    if (this.recording || !this.state) return;
    if (this.state.mustAsk) {
      this.link.send("voice/ask", { wanted: true });
    } else if (this.state.forbidden) {
      this.announce(this.state.forbidden);
    } else {
      this.notice = "";
      this.recording = new Recording(
        (packet) => this.speak(packet),
        (advice) => {
          this.release();
          this.announce(advice);
        },
      );
      this.changed();
    }
  }

  /** @param {Uint8Array} packet */
  speak(packet) {
    if (!this.speaking) {
      this.speaking = true;
      this.link.send("voice/begin", this.audience);
      this.changed();
    }
    this.link.sendBytes(SPOKEN_CHANNEL, packet);
  }

  release() {
    if (!this.recording) return;
    this.recording.close();
    this.recording = null;
    this.speaking = false;
    this.link.send("voice/end", {});
    this.changed();
  }

  /** @param {string} text */
  announce(text) {
    this.notice = text;
    clearTimeout(this.noticeTimer);
    this.noticeTimer = window.setTimeout(() => {
      this.notice = "";
      this.changed();
    }, NOTICE_MILLIS);
    this.changed();
  }
}
