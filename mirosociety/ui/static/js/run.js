// The screen of one run. It keeps the cursor of `frames.py` and hands each part to its owner.

import { here, link, settle } from "./address.js";
import { Cast } from "./cast.js";
import { CitizenPanel } from "./citizen.js";
import { Controls } from "./controls.js";
import { Dock } from "./dock.js";
import { delegate, h } from "./dom.js";
import { Metrics } from "./metrics.js";
import { Notice } from "./notice.js";
import { Choice } from "./scenarios.js";
import { ask, attempt } from "./server.js";
import { Story } from "./story.js";
import { t } from "./text.js";
import { TownPanel } from "./town.js";
import { alertLine, tabs } from "./widgets.js";

let serial = 0; // across screens, so that a late reply for one never lands on the next

export class RunScreen {
  constructor(app, id) {
    this.app = app;
    this.id = id;
    this.cast = new Cast(id);
    // Chosen on the timeline, asked of the server, and on the screen; null is the present.
    this.day = this.sentDay = this.shownDay = null;
    this.seen = {};
    this.applied = serial;
    this.alert = alertLine();
    this.controls = new Controls(this);
    this.story = new Story(this);
    this.notice = new Notice(this);
    this.town = new TownPanel(this);
    this.metrics = new Metrics(this);
    this.citizen = new CitizenPanel(this);
    this.dock = new Dock(this);
    this.choice = new Choice(this);
    this.halves = tabs(t.run.halvesLabel, t.run.halves, (half) => (this.node.dataset.half = half));
    this.node = h(
      "div.run",
      { "data-half": "story" },
      h("div.reading", this.story.node, this.alert, this.notice.node),
      h("div.beside", this.town.node, this.metrics.node),
      this.citizen.node,
      this.choice.node,
      this.dock.node,
      this.halves.node,
      this.dock.dialogs,
      this.controls.confirmation,
      this.controls.account.dialog,
    );
    delegate(this.node, "citizen", (who, opener) => this.citizen.open(Number(who), opener));
    delegate(this.node, "pane", (pane) => this.reveal(pane));
    delegate(this.node, "claim", (claim) => {
      this.town.claim = claim ? Number(claim) : null;
      this.reveal("rumours");
    });
    delegate(this.node, "correct", () => app.edit({ run: id }, this.status));
    delegate(this.node, "fork", () => this.dock.fork.open());
    this.arrive(here());
  }

  /** A link may name a citizen, a cited moment or the fork dialog. */
  async arrive({ citizen, day, round, event, view }) {
    const whole = (text) => (/^\d+$/.test(text) ? Number(text) : null);
    this.citizen.id = whole(citizen);
    this.town.map.select(this.citizen.id);
    this.day = this.sentDay = whole(day);
    this.story.sought = whole(round);
    this.fromMorning = round == null;
    if (event) this.cited = await ask("cited", { run: this.id, round, event }).catch(() => null);
    await this.refresh();
    if (view !== "fork" || !this.status?.founded || this.closed) return;
    settle({ run: this.id });
    this.dock.fork.open();
  }

  /** Shows everything as of the end of `day`; null is the present. A reader wants its morning. */
  async lookAt(day, fromMorning = false) {
    if (day === this.day) return this.dock.timeline.show();
    Object.assign(this, { day, fromMorning });
    this.cited = null;
    this.dock.timeline.show();
    this.notice.show(this.status);
    // A drag asks for more days than can be fetched: one at a time, and then the latest.
    if (this.travelling) return;
    this.travelling = true;
    do {
      day = this.day;
      this.sentDay = day;
      this.applied = serial;
      this.story.wanted = 1;
      await this.refresh("chapters");
    } while (day !== this.day && !this.closed);
    this.travelling = false;
    if (!this.closed) settle({ run: this.id, day });
  }

  reveal(pane) {
    this.halves.select("town");
    this.town.tabs.select(pane);
    if (this.citizen.covers(this.town.node)) this.citizen.close();
  }

  poll() {
    const cursor = {
      run: this.id,
      seen: { ...this.seen },
      story: this.story.wanted,
      metrics: this.metrics.wanted,
      marks: this.dock.timeline.wanted,
      day: this.sentDay,
      pane: this.town.pane,
      claim: this.town.claim,
      citizen: this.citizen.id,
    };
    return { cursor, serial: ++serial };
  }

  /** Polls now, for a click should not wait for the timer. `stale` names a part to send anew. */
  async refresh(stale) {
    delete this.seen[stale];
    const { cursor, serial } = this.poll();
    const reply = await ask("frame", { cursor }).then(
      (value) => ({ value }),
      (error) => ({ error: error.message }),
    );
    this.receive({ ...reply, serial });
  }

  receive(reply) {
    if (this.closed || reply.serial <= this.applied) return;
    // Any refusal means that the run is gone, or no longer this visitor's to see.
    if (reply.error && (!this.status || reply.error !== t.offline)) return this.fail(reply.error);
    const frame = reply.value;
    if (reply.error || this.failing) this.alert.textContent = reply.error ?? "";
    this.failing = Boolean(reply.error);
    if (!frame) return;
    if (this.sentDay !== this.shownDay) this.turnTo(this.sentDay);
    this.applied = reply.serial;
    Object.assign(this.seen, frame.seen);
    this.show(frame.parts);
  }

  turnTo(day) {
    this.shownDay = day;
    this.node.toggleAttribute("data-past", day != null);
    this.story.clear(this.fromMorning);
    this.metrics.upTo(day);
    if (this.status) this.controls.showTime();
  }

  show({ status, town, arrivals, cast, map, chapters, metrics, marks, pane, citizen }) {
    if (cast) this.cast.fill(cast);
    if (status) {
      this.status = status;
      this.node.querySelector(".missing")?.remove();
      document.title = `${status.title || t.run.unnamed} · MiroSociety`;
      this.controls.show(status);
      this.dock.show(status);
      this.choice.show(status);
    }
    if (marks) this.dock.timeline.extend(marks);
    if (status || marks) this.notice.show(this.status);
    if (status || town || arrivals) this.story.introduce({ town, arrivals });
    if (town?.arenas) this.town.showArenas(town.arenas);
    if (arrivals) this.town.showArrivals(arrivals);
    if (map) this.town.showMoment(map);
    if (chapters) this.story.extend(chapters);
    if (pane) this.town.showPane(pane);
    if (citizen) this.citizen.show(citizen);
    if (metrics) this.metrics.extend(metrics.rows);
    if (metrics?.more) this.refresh();
  }

  fail(message) {
    if (this.node.querySelector(".missing")) return;
    delete this.seen.status;
    this.controls.node.hidden = true;
    const again = link(".primary", {}, t.run.again);
    this.node.append(
      h("div.missing", h("h1", t.run.missing), h("p", { role: "alert" }, message), again),
    );
  }

  /** Asks something of this run and shows the outcome at once; true unless it was refused. */
  act(op, args, alert = this.alert) {
    return attempt(alert, async () => {
      await ask(op, { run: this.id, ...args });
      await this.refresh();
      return true;
    });
  }

  close() {
    this.closed = true;
    this.dock.timeline.hold();
    this.town.map.close();
    this.metrics.close();
  }
}
