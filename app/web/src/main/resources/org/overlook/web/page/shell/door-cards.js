// What the page shows outside a class: the join form, and notices.

import { h, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { byId } from "./dom.js";

/**
 * @typedef {object} FormProps
 * @property {string} name
 * @property {string} code
 * @property {boolean} asksCode
 * @property {string} [error]
 * @property {string} [progress] what is happening, while the form waits for the host
 * @property {(name: string, code: string) => void} onJoin
 */

/** The logo is kept in the page, because some notices are shown after the host has gone. */
let logoUrl = "/icon.png";
fetch(logoUrl)
  .then(async (reply) => {
    if (reply.ok) {
      logoUrl = URL.createObjectURL(await reply.blob());
    }
  })
  .catch(() => {});

/** @param {FormProps} props */
export function showForm(props) {
  show(h(JoinForm, props));
}

/**
 * @param {string} title
 * @param {string} text
 * @param {{label: string, run: () => void}[]} actions
 */
export function showNotice(title, text, ...actions) {
  show(
    h(
      "div",
      { class: "door-card" },
      logo(),
      h("div", { role: "alert" }, h("h1", null, title), h("p", null, text)),
      actions.map(({ label, run }) => h("button", { type: "button", onClick: run }, label)),
    ),
  );
}

export function hideDoor() {
  render(null, byId("door"));
  byId("door").hidden = true;
}

/** @param {import("preact").ComponentChild} card */
function show(card) {
  const door = byId("door");
  door.querySelector(".door-unsupported")?.remove();
  door.hidden = false;
  render(card, door);
}

function logo() {
  return h("img", { src: logoUrl, alt: "", width: 64, height: 64 });
}

/** @param {FormProps} props */
function JoinForm(props) {
  const [name, setName] = useState(props.name);
  const [code, setCode] = useState(props.code);
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const asksCode = useRef(false);
  asksCode.current ||= props.asksCode;
  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), [asksCode.current]);

  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    if (!props.progress) {
      props.onJoin(name.trim(), code);
    }
  };
  const codeBox = { class: "code", autocapitalize: "characters", placeholder: "XXXX-XXXX-XXXX" };
  return h(
    "form",
    { class: "door-card", ref: form, onSubmit: submit },
    logo(),
    h("h1", null, "Join the class"),
    asksCode.current && textBox("Join code", code, setCode, codeBox),
    textBox("Your name", name, setName, { autocapitalize: "words" }),
    h("button", { type: "submit", class: "primary", "aria-disabled": !!props.progress }, "Join"),
    h("p", { class: "door-error", role: "alert" }, props.error),
    h("p", { class: "hint", role: "status" }, props.progress),
  );
}

/**
 * A box that the browser does not fill in, since the last student may have been someone else.
 * @param {string} label
 * @param {string} value
 * @param {(typed: string) => void} set
 * @param {object} more
 */
function textBox(label, value, set, more) {
  /** @param {Event} event */
  const onInput = (event) => set(/** @type {HTMLInputElement} */ (event.target).value);
  const box = { type: "text", value, onInput, autocomplete: "off", spellcheck: false };
  return h("label", { key: label }, label, h("input", { ...box, ...more }));
}
