// A slider over the run's days, with marks on those of note. Its far end is the present.

import { h, patch, set } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./text.js";
import { iconButton } from "./widgets.js";

const MOST_MARKS = 48;
const SECONDS_A_DAY = 3; // when a run is played back

export const ended = ({ status }) => !["running", "paused"].includes(status);

export class Timeline {
  constructor(run) {
    this.run = run;
    this.marks = new Map(); // by day
    this.wanted = 0;
    this.slider = h("input", { type: "range", min: 0, "aria-label": t.timeline.label });
    this.slider.oninput = () => this.choose(this.slider.valueAsNumber);
    this.ticks = h("div.marks", { "aria-hidden": true });
    this.label = h("span.when", { "aria-hidden": true });
    this.player = iconButton("play", t.timeline.play, () => (this.timer ? this.hold() : this.play()));
    this.node = h("div.timeline", this.player, h("div.track", this.ticks, this.slider), this.label, {
      onkeydown: (event) => this.press(event),
    });
    this.ticks.onclick = ({ target }) => target.dataset.day && this.choose(+target.dataset.day);
  }

  choose(day, fromMorning) {
    this.hold();
    this.run.lookAt(day >= this.run.status.day ? null : day, fromMorning);
  }

  /** Opens the next day for reading; after the present comes the first. */
  next() {
    this.choose((this.run.day ?? 0) + 1, true);
  }

  play() {
    this.next();
    if (this.run.day != null) this.wait(setTimeout(() => this.play(), 1000 * SECONDS_A_DAY));
  }

  hold() {
    clearTimeout(this.timer);
    this.wait(null);
  }

  wait(timer) {
    this.timer = timer;
    const [glyph, title] = timer ? ["pause", t.timeline.hold] : ["play", t.timeline.play];
    patch(set(this.player, { title, "aria-label": title }), icon(glyph));
  }

  /** Page Up and Page Down go from mark to mark. */
  press(event) {
    const step = { PageUp: 1, PageDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const from = this.slider.valueAsNumber;
    const beyond = [...this.marks.keys()].filter((day) => (day - from) * step > 0);
    this.choose(step > 0 ? Math.min(...beyond) : Math.max(0, ...beyond));
  }

  extend({ marks, through }) {
    for (const [day, weight, text] of marks) this.marks.set(day, { day, weight, text });
    this.wanted = through;
    const { days } = this.run.status;
    const weightiest = new Map(); // of each stretch, or a year would be all marks
    for (const mark of this.marks.values()) {
      const stretch = Math.floor((mark.day / days) * MOST_MARKS);
      if (mark.weight > (weightiest.get(stretch)?.weight ?? 0)) weightiest.set(stretch, mark);
    }
    const tick = ({ day, text }) =>
      h("i", { "data-day": day, title: `${t.day(day)} · ${text}`, style: `--at:${day / days}` });
    patch(this.ticks, [...weightiest.values()].map(tick));
  }

  show() {
    const { status, day } = this.run;
    const shown = day ?? status.day;
    this.player.hidden = !ended(status) || status.day < 2;
    const mark = this.marks.get(shown);
    const text = mark ? `${t.day(shown)} · ${mark.text}` : t.day(shown);
    set(this.slider, { max: status.days, "aria-valuetext": text }).value = shown;
    set(this.node, { style: `--reached:${status.day / status.days};--at:${shown / status.days}` });
    this.label.textContent = t.day(shown);
  }
}
