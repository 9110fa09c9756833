import { h } from "preact";
import { textButton } from "./chat-lines.js";
import { icon } from "./icons.js";
import { whyNoMicrophone } from "./microphone.js";

/**
 * @typedef {import("./voice.js").Voice} Voice
 * @typedef {import("./voice.js").VoiceState} VoiceState
 * @typedef {import("./voice.js").Audience} Audience
 * @typedef {import("./people.js").Person} Person
 */

/**
 * The badges over the land: an open microphone, who is speaking, and a note that waits.
 * @param {Voice} voice
 * @param {boolean} alone whether the talk pane is out of sight, so that these must tell of the floor
 */
export function talkBadges(voice, alone) {
  const { state, speaker, link } = voice;
  if (!state) return null;
  const floor = alone && !voice.speaking && (state.asking || state.hasFloor);
  const deaf =
    !speaker.canPlay() && (state.note !== "" || (state.speakers.length > 0 && !state.sameRoom));
  return h(
    "div",
    { class: "talk-badges" },
    voice.speaking && h("p", { class: "talk-badge open" }, icon("microphone"), "Microphone on"),
    floor && h("p", { class: "talk-badge" }, icon("microphone"), status(voice, state)),
    state.speakers.map((text) => h("p", { key: text, class: "talk-badge" }, icon("sound"), text)),
    state.note &&
      h(
        "p",
        { class: "talk-badge" },
        icon("sound"),
        state.note,
        state.noteHeld && textButton("Play", () => link.send("voice/play-notes", {})),
        textButton("Skip", () => link.send("voice/skip-note", {})),
      ),
    deaf &&
      h(
        "button",
        { type: "button", class: "primary", onClick: () => speaker.wake() },
        icon("sound"),
        "Turn the sound on",
      ),
    h("div", { role: "status" }, voice.notice && h("p", { class: "talk-badge" }, voice.notice)),
  );
}

/**
 * Whom to talk to and the button to hold, or why this page cannot speak.
 * @param {Voice} voice
 * @param {Person[]} people
 */
export function talkPane(voice, people) {
  const { state, link } = voice;
  const impossible = whyNoMicrophone();
  if (impossible || !state)
    return h("div", { class: "talk-pane" }, h("p", { class: "people-hint" }, impossible));
  /** @param {boolean} wanted */
  const ask = (wanted) => link.send("voice/ask", { wanted });
  return h(
    "div",
    { class: "talk-pane" },
    h(
      "div",
      { class: "people-row" },
      h("p", { class: "people-hint", role: "status" }, status(voice, state)),
      state.hasFloor && textButton("Give back", () => ask(false)),
    ),
    audienceField(voice, state, people),
    state.mustAsk
      ? h(
          "button",
          { type: "button", onClick: () => ask(!state.asking) },
          state.asking ? "Stop asking" : "Ask to speak (T)",
        )
      : talkButton(voice, state),
  );
}

/**
 * @param {Voice} voice
 * @param {VoiceState} state
 */
function status(voice, state) {
  if (state.asking) return "You have asked to speak.";
  if (state.forbidden && !state.mustAsk) return state.forbidden;
  if (state.hasFloor) return "You have the floor.";
  if (voice.speaking) return "Your microphone is on.";
  return state.sameRoom ? "Same room: students’ speakers are silent." : "Your microphone is off.";
}

/**
 * A chosen person who leaves stays chosen, so that private words never go to the whole class.
 * @param {Voice} voice
 * @param {VoiceState} state
 * @param {Person[]} people
 */
function audienceField(voice, state, people) {
  const chosen = JSON.stringify(voice.audience);
  const choices = new Map([["{}", "Everyone"]]);
  for (const room of state.rooms) choices.set(JSON.stringify({ room }), `Room: ${room}`);
  for (const { id, name, own } of people)
    if (!own) choices.set(JSON.stringify({ person: id }), name);
  if (!choices.has(chosen))
    choices.set(chosen, voice.audience.room ? `Room: ${voice.audience.room}` : "Someone who left");
  /** @param {Event} event */
  const onChange = (event) =>
    voice.choose(JSON.parse(/** @type {HTMLSelectElement} */ (event.target).value));
  return h(
    "label",
    { class: "people-row" },
    h("span", { class: "talk-to" }, "Talk to"),
    h(
      "select",
      { value: chosen, onChange },
      [...choices].map(([value, name]) => h("option", { key: value, value }, name)),
    ),
  );
}

/**
 * A finger or a mouse holds the button. A keyboard or a screen reader presses it on, and then off.
 * @param {Voice} voice
 * @param {VoiceState} state
 */
function talkButton(voice, state) {
  const waiting = voice.recording ? "Opening the microphone…" : "Hold to talk (T)";
  return h(
    "button",
    {
      type: "button",
      class: voice.speaking ? "talk-button open" : "talk-button primary",
      disabled: state.forbidden !== "" && !voice.recording,
      onPointerDown: (/** @type {PointerEvent} */ event) => {
        if (event.button !== 0) return;
        /** @type {HTMLElement} */ (event.currentTarget).setPointerCapture(event.pointerId);
        voice.press();
      },
      onPointerCancel: () => voice.release(),
      onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
      onClick: (/** @type {MouseEvent} */ event) => {
        if (event.detail !== 0) return;
        if (voice.recording) voice.release();
        else voice.press();
      },
    },
    icon("microphone"),
    voice.speaking ? "Let go to stop" : waiting,
  );
}

/**
 * Makes T the key to hold, except while typing.
 * @param {Voice} voice
 */
export function listenForTalkKey(voice) {
  if (whyNoMicrophone()) return;
  document.addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element &&
      event.target.matches("input:not([type=radio], [type=checkbox]), textarea, select");
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
    if (event.key?.toLowerCase() === "t" && plain && !typing) voice.press();
  });
  document.addEventListener("keyup", (event) => {
    if (event.key?.toLowerCase() === "t") voice.release();
  });
}
