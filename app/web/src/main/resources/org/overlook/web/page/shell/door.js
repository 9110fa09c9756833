// Takes a student into the class and out of it: joining, coming back, and changing student.

import { hostAnswers } from "../link.js";
import { ClassStore, classOf, keptTickets, setAsideInEveryClass } from "../storage.js";
import { byId } from "./dom.js";
import { hideDoor, showForm, showNotice } from "./door-cards.js";

/** @typedef {import("../storage.js").Ticket} Ticket */

const UNREACHABLE =
  "The class cannot be reached. Check that you are on the instructor’s network, and try again.";

const WAITING =
  "The instructor has been asked to let you in. If you did not give your first and last name, cancel and try those.";

const NO_CLASS_YET =
  "No class can be reached at this address. Wait for your teacher to start one, and try again.";

const NAME_TAKEN = "Add your last name or an initial, so that your answers are your own.";

export class Door {
  #link;
  #features;
  /** The code in the page's address, if any. */
  #givenCode = codeInAddress();
  /**
   * The student's ticket, once the class has been shown.
   * @type {Ticket | null}
   */
  #seated = null;
  /** Counts requests to join and changes of student, so that only the last one holds. */
  #turn = 0;

  /**
   * @param {import("../link.js").Link} link
   * @param {Promise<() => void>} features gives what starts them, once they have been fetched
   */
  constructor(link, features) {
    this.#link = link;
    this.#features = features;
  }

  /** Goes straight back into the class if this browser has been in it, or else asks who is there. */
  open() {
    // Scanning another class's code in this tab changes only the fragment, which loads nothing.
    addEventListener("hashchange", () => location.reload());
    addEventListener("storage", () => this.#checkStillOurs());
    // A page that comes back by the Back button has missed those events.
    addEventListener("pageshow", () => this.#checkStillOurs());
    this.#features.catch((error) => {
      reportError(error);
      this.#close("The page did not load", "Check your network, and try again.", "Try again");
    });
    const code = this.#givenCode;
    const ticket = keptTickets().find((kept) => !code || classOf(kept.code) === classOf(code));
    if (ticket) {
      this.#showReturning(ticket, "Joining the class…");
      this.#join({ ...ticket, code: code || ticket.code }, true);
    } else {
      this.#ask({ code, name: "", token: "" }, {});
    }
  }

  /** Leaves the class, and keeps what this student needs to come back out of the next one's sight. */
  changeStudent() {
    const code = this.#seated?.code ?? this.#givenCode;
    this.#turn++;
    const reachable = this.#link.connected;
    this.#link.leave();
    this.#link.store.freeze();
    setAsideInEveryClass();
    if (!this.#seated) {
      this.#ask({ code, name: "", token: "" }, {});
      return;
    }
    history.replaceState(null, "", `#${code}`);
    this.#close("You have left the class", "The next student can join now.", "Join the class");
    if (reachable) {
      location.reload();
    }
  }

  /**
   * @param {Ticket} typed
   * @param {{error?: string, progress?: string}} state
   */
  #ask(typed, state) {
    showForm({
      ...typed,
      ...state,
      asksCode: !this.#givenCode || /code/.test(state.error ?? ""),
      onJoin: (name, code) => this.#identify({ code, name, token: "" }),
    });
  }

  /**
   * Asks first if an earlier student had this name, since their answers would be this student's.
   * @param {Ticket} typed
   */
  #identify(typed) {
    const store = new ClassStore(typed.code);
    /** @param {string} token */
    const join = (token) => {
      this.#ask(typed, { progress: "Joining the class…" });
      this.#join({ ...typed, token }, false);
    };
    if (store.ticket?.name === typed.name) {
      join(store.ticket.token);
      return;
    }
    store.setStudentAside();
    const earlier = store.earlierTicket(typed.name);
    if (!earlier) {
      join("");
      return;
    }
    showNotice(
      `Are you the ${earlier.name} who was in this class before?`,
      "If you go on as them, you get their answers and can change them.",
      { label: "No, I am someone else", run: () => this.#ask(typed, { error: NAME_TAKEN }) },
      {
        label: "Yes, that was me",
        run: () => {
          store.bringBack(earlier.token);
          join(earlier.token);
        },
      },
    );
  }

  /**
   * @param {Ticket} ticket
   * @param {boolean} returning whether the ticket was kept, rather than typed just now
   */
  async #join(ticket, returning) {
    const turn = ++this.#turn;
    const startFeatures = await this.#features;
    if (turn !== this.#turn) {
      return;
    }
    this.#link.join(ticket, (news) => {
      if (news.status === "seated") {
        this.#enter({ ...ticket, token: news.token ?? "" }, !ticket.token, startFeatures);
      } else if (news.status === "ended") {
        this.#closeAsEnded();
      } else if (news.status === "removed") {
        this.#link.store.forgetStudent();
        this.#close("You are no longer in the class", news.message ?? "");
      } else if (news.status === "moved") {
        this.#closeAsMoved();
      } else if (this.#seated) {
        this.#hearWhileSeated(news);
      } else {
        this.#hearAtDoor(news, ticket, returning);
      }
    });
  }

  /**
   * @param {import("../link.js").SeatNews} news
   * @param {Ticket} ticket
   * @param {boolean} returning
   */
  #hearAtDoor(news, ticket, returning) {
    if (news.status === "waiting") {
      showNotice("Waiting to be let in", WAITING, {
        label: "Cancel",
        run: () => {
          this.#link.stop();
          this.#ask(ticket, {});
        },
      });
    } else if (news.status === "lost" && returning) {
      this.#showReturning(ticket, "The class cannot be reached yet. Still trying…");
    } else if (news.status === "lost") {
      this.#link.stop();
      this.#ask(ticket, { error: UNREACHABLE });
    } else if (news.status === "other-class" && returning) {
      const error = this.#givenCode ? news.message : "";
      this.#ask({ code: "", name: "", token: "" }, { error });
    } else {
      this.#ask(ticket, { error: news.message });
    }
  }

  /** @param {import("../link.js").SeatNews} news */
  #hearWhileSeated(news) {
    if (news.status === "other-class") {
      removeCodeFromAddress();
      const text = "A new one has started in its place. Ask for the new join code.";
      this.#close("That class is over", text, "Join the new class");
    } else if (news.status === "refused") {
      this.#close("You are no longer in the class", news.message ?? "", "Join again");
    }
  }

  /**
   * @param {Ticket} ticket
   * @param {boolean} isNewcomer
   * @param {() => void} startFeatures
   */
  #enter(ticket, isNewcomer, startFeatures) {
    const first = !this.#seated;
    if (first && isNewcomer) {
      this.#link.store.setStudentAside();
    }
    this.#link.store.keepTicket(ticket);
    this.#seated = ticket;
    if (first) {
      hideDoor();
      byId("class").hidden = false;
      startFeatures();
    }
  }

  /** Another tab may have changed student, and this one must then show nothing of the last. */
  #checkStillOurs() {
    const store = this.#link.store;
    if (this.#seated && !store.isFailing && store.ticket?.name !== this.#seated.name) {
      this.#link.leave();
      this.#closeAsMoved();
    }
  }

  #closeAsEnded() {
    this.#link.store.clear();
    removeCodeFromAddress();
    this.#link.lastOffers.push({ label: "Join another class", run: () => this.#joinAnother() });
    this.#close("The class has ended", "The instructor has ended the class.");
  }

  /**
   * Withdraws the last student's offers at once. It reloads only when a host answers, since the
   * browser's own error page would otherwise replace this one.
   */
  async #joinAnother() {
    this.#link.lastOffers = [];
    const again = { label: "Join another class", run: () => this.#joinAnother() };
    showNotice("Looking for the next class…", "", again);
    if (await hostAnswers()) {
      location.reload();
    } else {
      showNotice("The next class has not started", NO_CLASS_YET, again);
    }
  }

  #closeAsMoved() {
    this.#close(
      "The class is open in another tab",
      "Go on there, or bring it here.",
      "Use this tab",
    );
  }

  /**
   * @param {Ticket} ticket
   * @param {string} text
   */
  #showReturning(ticket, text) {
    showNotice(`Welcome back, ${ticket.name}`, text, {
      label: "Change student",
      run: () => this.changeStudent(),
    });
  }

  /**
   * Takes the class off the page for good. Its features cannot start twice, so any way back reloads.
   * @param {string} title
   * @param {string} text
   * @param {string} [wayBack]
   */
  #close(title, text, wayBack) {
    this.#link.store.freeze();
    this.#link.finish();
    this.#seated = null;
    document.getElementById("class")?.remove();
    document.getElementById("veil")?.remove();
    const actions = wayBack
      ? [{ label: wayBack, run: () => location.reload() }]
      : this.#link.lastOffers;
    showNotice(title, text, ...actions);
  }
}

function removeCodeFromAddress() {
  history.replaceState(null, "", location.pathname + location.search);
}

function codeInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1)).trim();
  } catch {
    return "";
  }
}
