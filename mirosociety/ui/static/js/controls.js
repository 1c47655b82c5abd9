// A run's part of the top bar: its name, clock, buttons and cost.

import { Account } from "./account.js";
import { h, patch, set } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./text.js";
import { ended } from "./timeline.js";
import { button, confirmation, tag } from "./widgets.js";

export class Controls {
  constructor(run) {
    this.run = run;
    const steer = (how) => run.act("steer", { how });
    this.title = h("h1");
    this.clock = h("span");
    this.progress = h("progress", { "aria-label": t.run.progress, value: 0 });
    this.account = new Account(run);
    this.toggle = button(".folds", "pause", t.run.pause, () =>
      run.status.status === "running" ? steer("pause") : run.act("resume", { budget: {} }),
    );
    this.buttons = h(
      "div.transport",
      this.toggle,
      button(".folds", "step", t.run.step, () => steer("step")),
      button(".folds", "stop", t.run.stop, () => this.confirmation.showModal()),
    );
    this.confirmation = confirmation(t.run.stopping, () => steer("stop"));
    this.readOnly = h("div.transport");
    const clock = h("div.clock", this.clock, this.progress);
    this.node = h(
      "div.controls",
      { hidden: true },
      this.title,
      clock,
      this.buttons,
      this.readOnly,
      this.account.node,
    );
  }

  show(status) {
    const running = status.status === "running";
    this.node.hidden = false;
    this.buttons.hidden = !status.mine || status.choosing || (!running && status.status !== "paused");
    this.readOnly.hidden = status.mine;
    patch(this.readOnly, tag(status.recording ? t.recording.tag : t.run.readOnly));
    set(this.readOnly, { title: status.recording ? t.recording.help : t.run.readOnlyHelp });
    patch(this.title, status.title || t.run.unnamed);
    patch(
      this.toggle,
      icon(running ? "pause" : "play"),
      h("span", running ? t.run.pause : t.run.resume),
    );
    set(this.toggle, { title: this.toggle.textContent });
    this.toggle.classList.toggle("primary", !running);
    this.showTime();
    this.account.show(status);
  }

  /** A run that has ended has no present to keep in sight, so its clock follows the reader. */
  showTime() {
    const { status, shownDay: day } = this.run;
    const back = ended(status) && day != null && day < status.day;
    const time = back ? { ...status, day, hour: null, round: (day * status.last_round) / status.days } : status;
    patch(this.clock, clock(time));
    set(this.progress, { max: status.last_round, value: time.round });
  }
}

function clock({ founded, round, day, days, hour }) {
  if (!round) return founded ? t.run.dawn : t.run.founding;
  return [h("strong", t.run.clock(day, days)), hour && h("span.hour", " · ", t.hours[hour])];
}
