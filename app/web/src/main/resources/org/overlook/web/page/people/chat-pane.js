import { Component, createRef, h } from "preact";
import { keyOf } from "./chat.js";
import { chatLines, textButton } from "./chat-lines.js";
import { icon } from "./icons.js";

/**
 * @typedef {import("./chat.js").Chat} Chat
 * @typedef {import("./chat.js").ChatPage} ChatPage
 * @typedef {import("./people.js").Person} Person
 * @typedef {{chat: Chat, people: Person[], shown: boolean}} Props
 * @typedef {{form?: string}} State
 */

/** How many messages are shown at first, and how many more at each request. */
const BATCH = 50;
const MOST_MESSAGES = 200;
const MOST_CHIPS = 3;
const END_PIXELS = 24;

/**
 * The chat tab. It tells the host what is in sight, which decides what is sent and what is read.
 * @extends {Component<Props, State>}
 */
export class ChatPane extends Component {
  /** @type {import("preact").RefObject<HTMLDivElement>} */
  log = createRef();
  messages = BATCH;
  atEnd = true;
  told = "";
  open = "";

  componentDidMount() {
    document.addEventListener("visibilitychange", () => this.tellHost());
    this.props.chat.link.onConnect(() => {
      this.told = "";
      this.tellHost();
    });
    this.tellHost();
  }

  componentDidUpdate() {
    const { page } = this.props.chat;
    const open = page ? keyOf(page.open.to) : "";
    this.atEnd ||= open !== this.open;
    this.open = open;
    if (this.atEnd && this.log.current) this.log.current.scrollTop = this.log.current.scrollHeight;
    this.tellHost();
  }

  tellHost() {
    const { chat, shown } = this.props;
    const look = {
      messages: shown ? this.messages : 0,
      inSight: shown && this.atEnd && !document.hidden,
    };
    if (JSON.stringify(look) !== this.told) {
      this.told = JSON.stringify(look);
      chat.link.send("chat/look", look);
    }
  }

  scrolled() {
    const log = this.log.current;
    if (!log || !this.props.shown) return;
    this.atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < END_PIXELS;
    this.tellHost();
  }

  render() {
    const { chat } = this.props;
    const { page } = chat;
    if (!page) return h("p", { class: "people-hint" }, "Chat opens once you are connected.");
    if (this.state.form === "people") return this.peopleForm();
    if (this.state.form === "room") return this.roomForm();
    const earlier = () => {
      this.messages += BATCH;
      this.tellHost();
    };
    return [
      this.conversationBar(page),
      h(
        "div",
        {
          class: "chat-log",
          ref: this.log,
          role: "log",
          "aria-label": "Messages",
          tabIndex: 0,
          onScroll: () => this.scrolled(),
        },
        page.hasEarlier &&
          this.messages < MOST_MESSAGES &&
          textButton("Show earlier messages", earlier),
        chatLines(chat, page),
      ),
      this.composer(page),
    ];
  }

  /** @param {ChatPage} page */
  conversationBar(page) {
    const { chat } = this.props;
    const { to } = page.open;
    /** @param {Event} event */
    const onChange = (event) => {
      const { value } = /** @type {HTMLSelectElement} */ (event.target);
      const chosen = page.conversations.find((it) => keyOf(it.to) === value);
      if (chosen) chat.turnTo(chosen.to);
    };
    const unread = page.conversations.filter((it) => it.unread > 0 && keyOf(it.to) !== keyOf(to));
    const membership = page.inRoom
      ? textButton("Leave", () => chat.link.send("chat/leave", {}))
      : textButton("Join", () => chat.link.send("chat/join", { room: to.room }));
    return h(
      "div",
      { class: "chat-bar" },
      h(
        "div",
        { class: "people-row" },
        h(
          "select",
          { "aria-label": "Conversation", value: keyOf(to), onChange },
          page.conversations.map((it) =>
            h(
              "option",
              { key: keyOf(it.to), value: keyOf(it.to) },
              it.unread ? `${it.title} (${it.unread} unread)` : it.title,
            ),
          ),
        ),
        textButton("Private…", () => this.setState({ form: "people" })),
        textButton("Room…", () => this.setState({ form: "room" })),
      ),
      h(
        "div",
        { class: "people-row" },
        h("p", { class: "people-hint" }, page.readers),
        to.kind === "room" && membership,
      ),
      unread.length > 0 &&
        h(
          "div",
          { class: "people-row" },
          unread.slice(-MOST_CHIPS).map((it) => this.chip(it)),
        ),
    );
  }

  /** @param {import("./chat.js").Conversation} conversation */
  chip({ to, title, unread }) {
    return h(
      "button",
      {
        type: "button",
        class: "chat-chip",
        "aria-label": `${title} (${unread} unread)`,
        onClick: () => this.props.chat.turnTo(to),
      },
      h("span", null, title),
      h("span", { class: "people-count" }, unread),
    );
  }

  /** @param {ChatPage} page */
  composer(page) {
    const { chat } = this.props;
    const { to, title } = page.open;
    /** @param {boolean} view */
    const send = (view) => {
      this.atEnd = true;
      chat.send(to, view);
    };
    return h(
      "form",
      { class: "chat-composer", onSubmit: submitted(() => send(false)) },
      page.forbidden && h("p", { class: "people-caution" }, page.forbidden),
      h(
        "p",
        { class: "people-error", role: "alert" },
        chat.error === page.forbidden ? "" : chat.error,
      ),
      h(
        "div",
        { class: "people-row" },
        h("input", {
          type: "text",
          autocomplete: "off",
          enterkeyhint: "send",
          placeholder: `Message ${title}`,
          "aria-label": `Message ${title}`,
          value: chat.draft(to),
          onInput: (/** @type {Event} */ event) =>
            chat.edit(to, /** @type {HTMLInputElement} */ (event.target).value),
        }),
        h(
          "button",
          {
            type: "button",
            class: "people-square",
            "aria-label": "Share my view",
            title: "Share my view",
            onClick: () => send(true),
          },
          icon("view"),
        ),
        h(
          "button",
          { type: "submit", class: "people-square primary", "aria-label": "Send" },
          icon("send"),
        ),
      ),
    );
  }

  peopleForm() {
    const boxes = this.props.people
      .filter((person) => !person.own)
      .map(({ id, name }) =>
        h("label", { key: id }, h("input", { type: "checkbox", name: "person", value: id }), name),
      );
    return this.form(
      "Write privately to",
      h("div", { class: "chat-people" }, boxes),
      "Write",
      (data) =>
        this.props.chat.link.send("chat/write", { people: data.getAll("person").map(Number) }),
    );
  }

  roomForm() {
    return this.form(
      "Make a room",
      [
        h("input", {
          type: "text",
          name: "room",
          required: true,
          maxLength: 60,
          autocomplete: "off",
          "aria-label": "Name of the room",
          placeholder: "Name",
        }),
        h(
          "p",
          { class: "people-hint" },
          "Anyone in the class can join it, and the instructor can read it.",
        ),
      ],
      "Make the room",
      (data) => this.props.chat.link.send("chat/join", { room: data.get("room") }),
    );
  }

  /**
   * A small form in place of the conversation. The keyboard's focus goes into it, and comes back.
   * @param {string} title
   * @param {import("preact").ComponentChildren} fields
   * @param {string} action
   * @param {(data: FormData) => void} act
   */
  form(title, fields, action, act) {
    const close = () =>
      this.setState({ form: "" }, () =>
        this.log.current?.parentElement?.querySelector("select")?.focus(),
      );
    const onSubmit = submitted((form) => {
      act(new FormData(form));
      close();
    });
    return h(
      "form",
      { key: title, class: "chat-form", "aria-label": title, onSubmit, ref: focusFirstField },
      h("strong", null, title),
      fields,
      h(
        "div",
        { class: "people-row" },
        h("button", { type: "button", onClick: close }, "Cancel"),
        h("button", { type: "submit", class: "primary" }, action),
      ),
    );
  }
}

/** @param {HTMLElement | null} form */
function focusFirstField(form) {
  form?.querySelector("input")?.focus();
}

/** @param {(form: HTMLFormElement) => void} act */
function submitted(act) {
  return (/** @type {Event} */ event) => {
    event.preventDefault();
    act(/** @type {HTMLFormElement} */ (event.target));
  };
}
