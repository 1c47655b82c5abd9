// The story column: a bounded window of rounds that follows the latest unless the reader has left it.

import { chapter, forkNote, prologue } from "./chapter.js";
import { h, patch, set } from "./dom.js";
import { ask, attempt, singly } from "./server.js";
import { t } from "./text.js";
import { button } from "./widgets.js";

const PAGE = 12; // rounds fetched at a time
const MOST_ROUNDS = 60; // in the document
const NEAR_THE_END = 40; // pixels
const HEADROOM = 32; // pixels above a day's heading, where the column fades out

export class Story {
  constructor(run) {
    this.run = run;
    this.wanted = 1; // the first round that is missing or unfinished
    this.latest = 0;
    this.following = true;
    this.top = 0;
    this.prologue = h("header.prologue");
    this.rounds = h("div.rounds");
    const turn = singly((direction) => attempt(run.alert, () => this.turn(direction)));
    this.earlier = button(".page", "up", t.story.earlier, () => turn(-1));
    this.later = button(".page", "down", t.story.later, () => turn(1));
    this.back = button(".back", "down", t.story.latest, () => this.follow());
    const text = h("div.text", this.prologue, this.earlier, this.rounds, this.later);
    const scrolling = { tabindex: 0, "aria-label": t.story.label, onscroll: () => this.scrolled() };
    this.scroller = h("article.scroll", scrolling, text);
    this.origin = h("details.origin", { open: true, hidden: true });
    this.node = h("div.story", this.origin, this.scroller, this.back);
    const observer = new ResizeObserver(() => this.keepUp());
    observer.observe(text);
    observer.observe(this.scroller);
    this.mark();
  }

  get first() {
    return Number(this.rounds.firstChild?.dataset.round ?? 1);
  }

  get last() {
    return Number(this.rounds.lastChild?.dataset.round ?? 0);
  }

  introduce({ town = this.town, arrivals = this.arrivals }) {
    Object.assign(this, { town, arrivals });
    if (town?.language) this.rounds.lang = town.language;
    const { status } = this.run;
    patch(this.prologue, prologue(status, town, arrivals));
    this.origin.hidden = !status.parent;
    if (status.parent) patch(this.origin, forkNote(status));
  }

  /** Before the story of another day is put in. */
  clear(fromMorning) {
    this.rounds.replaceChildren();
    Object.assign(this, { wanted: 1, latest: 0, following: true, fromMorning });
    this.mark();
  }

  /** Takes the newest chapters. A reader who has gone back is not disturbed by them. */
  extend(chapters) {
    if (!chapters.length) return;
    this.latest = chapters.at(-1).round;
    this.wanted = chapters.find((one) => one.writing)?.round ?? this.latest + 1;
    if (this.following && chapters[0].round > this.last + 1) this.rounds.replaceChildren();
    for (const one of chapters) {
      const room = one.round === this.last + 1 && this.rounds.childElementCount < MOST_ROUNDS;
      if (this.following || room || one.round <= this.last) this.put(one);
    }
    if (this.following) this.trim("firstChild");
    this.fold();
    this.mark();
    this.keepUp();
    this.seek();
    if (this.fromMorning) this.begin(chapters);
  }

  /** Goes to the head of the last day, and on the first day to the prologue. */
  begin(chapters) {
    const { day, round } = chapters.find((one) => one.day === chapters.at(-1).day);
    const above = (node) => node.getBoundingClientRect().top;
    const head = above(this.rounds.querySelector(`[data-round="${round}"]`)) - above(this.scroller);
    this.following = this.fromMorning = false;
    this.scroller.scrollTop = day > 1 ? this.scroller.scrollTop + head - HEADROOM : 0;
    this.top = this.scroller.scrollTop;
  }

  /** Goes to the round that a citation named. */
  seek() {
    const node = this.rounds.querySelector(`[data-round="${this.sought}"]`);
    this.sought = null;
    if (!node) return;
    this.following = false;
    node.classList.add("sought");
    node.scrollIntoView({ block: "center" });
    this.top = this.scroller.scrollTop;
  }

  /** A stretch of quiet rounds gets one line, in the first of them. */
  fold() {
    let first = null;
    for (const node of this.rounds.children) {
      first = node.dataset.quiet ? (first ?? node) : null;
      node.classList.toggle("folded", first != null && node !== first);
      if (first && !node.nextSibling?.dataset.quiet)
        patch(first, h("p.lull", t.story.lull(+first.dataset.quiet, +node.dataset.quiet)));
    }
  }

  put(told) {
    let node = this.rounds.querySelector(`[data-round="${told.round}"]`);
    if (!node) {
      node = h("section", { "data-round": told.round });
      const next = [...this.rounds.children].find((other) => other.dataset.round > told.round);
      this.rounds.insertBefore(node, next ?? null);
    }
    set(node, { "data-quiet": told.quiet && told.day });
    patch(node, !told.quiet && chapter(told, this.run.cast));
  }

  trim(end) {
    while (this.rounds.childElementCount > MOST_ROUNDS) this.rounds[end].remove();
  }

  /** Loads a page before or after the window, and keeps the reader's place. */
  async turn(direction) {
    this.following = false;
    const back = direction < 0;
    const [first, last] = back
      ? [Math.max(1, this.first - PAGE), this.first - 1]
      : [this.last + 1, Math.min(this.latest, this.last + PAGE)];
    const chapters = await ask("chapters", { run: this.run.id, first, last });
    if (this.following) return;
    const anchor = back ? this.rounds.firstChild : this.rounds.lastChild;
    const place = anchor.getBoundingClientRect().top;
    chapters.forEach((one) => this.put(one));
    this.trim(back ? "lastChild" : "firstChild");
    this.fold();
    this.mark();
    this.scroller.scrollTop += anchor.getBoundingClientRect().top - place;
  }

  follow() {
    this.following = true;
    if (this.last < this.latest) {
      this.wanted = this.last + 1;
      this.run.refresh("chapters");
    }
    this.mark();
    this.keepUp();
    this.scroller.focus({ preventScroll: true });
  }

  scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    const atTheEnd = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
    // Text that grows also leaves the end behind; only a move upwards is the reader's doing.
    if (atTheEnd && this.last >= this.latest) this.following = true;
    else if (!atTheEnd && scrollTop < this.top) this.following = false;
    this.top = scrollTop;
    this.mark();
  }

  keepUp() {
    if (!this.following) return;
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.top = this.scroller.scrollTop;
  }

  mark() {
    this.prologue.hidden = this.first > 1;
    this.earlier.hidden = this.first <= 1;
    this.later.hidden = this.following || this.last >= this.latest;
    this.back.hidden = this.following || (this.run.day != null && this.last >= this.latest);
  }
}
