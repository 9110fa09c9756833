// What the browser keeps of each class: the present student's ticket, what the features store for
// them, and what earlier students need to come back.

const PREFIX = "overlook/";
const TICKET = "ticket";
export const ANSWERS = "answers";
const EARLIER = "earlier";
const KEPT_MS = 7 * 24 * 3600 * 1000;

/**
 * What a student comes back to a class with.
 * @typedef {object} Ticket
 * @property {string} code
 * @property {string} name
 * @property {string} token empty until they have been admitted
 * @property {number} [savedAt]
 */

/**
 * A student who has handed the device on, and the answers that the host had not acknowledged.
 * @typedef {{ticket: Ticket, answers: unknown}} EarlierStudent
 */

/**
 * The half of a code that names its class, however the code was typed.
 * @param {string} code
 */
export function classOf(code) {
  const plain = code.normalize("NFKC").toUpperCase();
  return plain
    .replace(/[^A-Z0-9]/g, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1")
    .slice(0, 8);
}

/**
 * JSON values of one class. If the browser's storage is full or forbidden, they last only as long
 * as the page.
 */
export class ClassStore {
  #prefix;
  /** @type {Map<string, string | null>} */
  #unsaved = new Map();
  #frozen = false;

  /** @param {string} code */
  constructor(code) {
    this.#prefix = `${PREFIX}${classOf(code)}/`;
  }

  /**
   * @param {string} key
   * @returns {any} null if there is none
   */
  get(key) {
    try {
      const text = this.#unsaved.has(key)
        ? this.#unsaved.get(key)
        : localStorage.getItem(this.#prefix + key);
      return JSON.parse(text ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    this.#write(key, JSON.stringify(value) ?? null);
  }

  /** @param {string} key */
  remove(key) {
    this.#write(key, null);
  }

  /** Whether something could not be saved, and a reload would lose it. */
  get isFailing() {
    return this.#unsaved.size > 0;
  }

  /** @returns {Ticket | null} */
  get ticket() {
    const kept = this.get(TICKET);
    const whole = ["code", "name", "token"].every((part) => typeof kept?.[part] === "string");
    return whole ? kept : null;
  }

  /** @param {Ticket} ticket */
  keepTicket(ticket) {
    this.set(TICKET, { ...ticket, savedAt: Date.now() });
  }

  /** Ignores all later changes, because the stored values are now another tab's or student's. */
  freeze() {
    this.#frozen = true;
  }

  clear() {
    this.#unsaved.clear();
    removeUnder(this.#prefix);
  }

  /** @returns {EarlierStudent[]} those of the last week */
  get earlier() {
    const kept = this.get(EARLIER);
    return Array.isArray(kept) ? kept.filter((it) => isRecent(it?.ticket)) : [];
  }

  /**
   * The ticket of an earlier student with this name, in any letter case.
   * @param {string} name
   */
  earlierTicket(name) {
    return this.earlier.find((it) => isSameName(it.ticket.name, name))?.ticket;
  }

  /** Forgets the present student, and keeps the earlier ones. */
  forgetStudent() {
    this.#keepOnly(this.earlier);
  }

  /** Makes the present student an earlier one. What they had typed in chat is dropped. */
  setStudentAside() {
    const ticket = this.ticket;
    const others = this.earlier.filter((it) => !ticket || !isSameName(it.ticket.name, ticket.name));
    this.#keepOnly(ticket ? [...others, { ticket, answers: this.get(ANSWERS) }] : others);
  }

  /**
   * Makes an earlier student the present one.
   * @param {string} token
   */
  bringBack(token) {
    this.setStudentAside();
    const own = this.earlier.find((it) => it.ticket.token === token);
    if (own) {
      this.#keepOnly(this.earlier.filter((it) => it.ticket.token !== token));
      this.set(ANSWERS, own.answers);
      this.keepTicket(own.ticket);
    }
  }

  /** @param {EarlierStudent[]} earlier */
  #keepOnly(earlier) {
    this.clear();
    if (earlier.length > 0) {
      this.set(EARLIER, earlier);
    }
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  #write(key, text) {
    if (this.#frozen) {
      return;
    }
    try {
      if (text === null) {
        localStorage.removeItem(this.#prefix + key);
      } else {
        localStorage.setItem(this.#prefix + key, text);
      }
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, text);
    }
  }
}

/** The tickets that are kept, newest first. It deletes the students of over a week ago. */
export function keptTickets() {
  /** @type {Ticket[]} */
  const tickets = [];
  for (const store of everyClass()) {
    const ticket = store.ticket;
    if (ticket && isRecent(ticket)) {
      tickets.push(ticket);
    } else {
      store.forgetStudent();
    }
  }
  return tickets.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}

export function setAsideInEveryClass() {
  for (const store of everyClass()) {
    store.setStudentAside();
  }
}

function everyClass() {
  const classes = new Set(keysUnder(PREFIX).map((key) => key.split("/")[1]));
  return [...classes].map((each) => new ClassStore(each));
}

/** @param {Ticket | undefined} ticket */
function isRecent(ticket) {
  return Date.now() - (ticket?.savedAt ?? 0) < KEPT_MS;
}

/**
 * @param {string} one
 * @param {string} other
 */
function isSameName(one, other) {
  return one.toLowerCase() === other.toLowerCase();
}

/** @param {string} prefix */
function keysUnder(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** @param {string} prefix */
function removeUnder(prefix) {
  for (const key of keysUnder(prefix)) {
    localStorage.removeItem(key);
  }
}
