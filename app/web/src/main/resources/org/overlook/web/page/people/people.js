// The class drawer, with who is here, chat and talk; and the buttons in the top bar that lead to it.

import { h, render } from "preact";
import { Chat } from "./chat.js";
import { ChatPane } from "./chat-pane.js";
import { icon } from "./icons.js";
import { listenForTalkKey, talkBadges, talkPane } from "./talk-pane.js";
import { Voice } from "./voice.js";

/** @typedef {{id: number, name: string, muted: boolean, own: boolean, leading: boolean}} Person */

const NAMES = new Intl.Collator();

/** @param {import("../main.js").Page} page */
export function start(page) {
  new ClassDrawer(page);
}

class ClassDrawer {
  /** @type {Person[]} */
  people = [];
  tab = "chat";
  handRaised = false;
  drawing = false;
  bar = document.createElement("div");
  badges = document.createElement("div");

  /** @param {import("../main.js").Page} page */
  constructor({ link, slots }) {
    this.link = link;
    this.drawer = slots.people;
    const changed = () => this.changed();
    this.chat = new Chat(link, changed);
    this.voice = new Voice(link, changed);
    listenForTalkKey(this.voice);
    this.bar.className = "people-buttons";
    slots.bar.append(this.bar);
    slots.stage.append(this.badges);
    link.on("people", (/** @type {{people: Person[]}} */ { people }) => {
      this.people = [...people].sort(
        (a, b) => Number(b.id === 0) - Number(a.id === 0) || NAMES.compare(a.name, b.name),
      );
      changed();
    });
    link.on("people/hand", ({ raised }) => {
      this.handRaised = raised;
      changed();
    });
    link.on("connection", ({ connected }) => {
      if (!connected) this.voice.release();
      changed();
    });
    link.onConnect(() => link.send("people/look", { shown: !this.drawer.hidden }));
    this.drawer.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.show(false);
    });
  }

  /** Draws once, however many things change together. */
  changed() {
    if (this.drawing) return;
    this.drawing = true;
    queueMicrotask(() => {
      this.drawing = false;
      render(this.buttons(), this.bar);
      render(this.drawer.hidden && talkBadges(this.voice, true), this.badges);
      render(this.content(), this.drawer);
    });
  }

  /** @param {boolean} shown */
  show(shown) {
    this.drawer.hidden = !shown;
    this.link.send("people/look", { shown });
    if (this.chat.unread > 0) this.tab = "chat";
    this.changed();
    document.getElementById(shown ? `${this.tab}-tab` : "class-button")?.focus();
  }

  buttons() {
    const { unread } = this.chat;
    return [
      h(
        "button",
        {
          type: "button",
          class: this.handRaised ? "people-hand raised" : "people-hand",
          "aria-label": this.handRaised ? "Lower my hand" : "Raise my hand",
          disabled: !this.link.connected,
          onClick: () => this.link.send("people/hand", { raised: !this.handRaised }),
        },
        icon("hand"),
        h("span", null, this.handRaised ? "Lower my hand" : "Raise my hand"),
      ),
      h(
        "button",
        {
          type: "button",
          id: "class-button",
          "aria-label": unread > 0 ? `Class (${unread} unread)` : "Class",
          "aria-expanded": !this.drawer.hidden,
          "aria-controls": this.drawer.id,
          onClick: () => this.show(Boolean(this.drawer.hidden)),
        },
        "Class",
        unread > 0 && h("span", { class: "people-count" }, unread),
      ),
    ];
  }

  content() {
    const { chat, people } = this;
    const open = !this.drawer.hidden;
    return h(
      "div",
      { class: "people-drawer" },
      h(
        "div",
        { class: "people-tabs" },
        this.tabButton(
          "chat",
          "Chat",
          chat.unread > 0 && h("span", { class: "people-count" }, chat.unread),
        ),
        this.tabButton(
          "people",
          "People",
          people.length > 0 && h("span", { class: "people-hint" }, people.length),
        ),
        h(
          "button",
          {
            type: "button",
            class: "flat people-square",
            "aria-label": "Close",
            onClick: () => this.show(false),
          },
          icon("close"),
        ),
      ),
      h(
        "div",
        { class: "people-tab", hidden: this.tab !== "chat" },
        h(ChatPane, { chat, people, shown: open && this.tab === "chat" }),
      ),
      h(
        "ul",
        {
          class: "people-list",
          "aria-label": "Who is here",
          tabIndex: 0,
          hidden: this.tab !== "people",
        },
        people.map(personRow),
      ),
      open && talkBadges(this.voice, false),
      talkPane(this.voice, people),
    );
  }

  /**
   * @param {string} tab
   * @param {string} title
   * @param {import("preact").ComponentChild} count
   */
  tabButton(tab, title, count) {
    const onClick = () => {
      this.tab = tab;
      this.changed();
    };
    return h(
      "button",
      {
        type: "button",
        id: `${tab}-tab`,
        class: "flat",
        "aria-pressed": this.tab === tab,
        onClick,
      },
      title,
      " ",
      count,
    );
  }
}

/** @param {Person} person */
function personRow({ id, name, muted, own, leading }) {
  const notes = [own && "you", leading && "leading", muted && "muted"].filter(Boolean);
  return h(
    "li",
    { key: id },
    h("bdi", null, name),
    " ",
    h("span", { class: "people-hint" }, notes.join(", ")),
  );
}
