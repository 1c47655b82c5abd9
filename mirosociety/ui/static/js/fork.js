// Forking a run, and the family of runs that comes of it.

import { go, link } from "./address.js";
import { h, patch } from "./dom.js";
import { numberField, read, write } from "./options.js";
import { ask, working } from "./server.js";
import { t } from "./text.js";
import { alertLine, button, dialog, form, joined, modelNote, tag, wordsBox } from "./widgets.js";

const words = t.fork;
const MORE_DAYS = 15; // for a fork of the last day

export class ForkDialog {
  constructor(run) {
    this.run = run;
    this.alert = alertLine();
    this.box = wordsBox(words.label, words.placeholder);
    this.note = h("p.hint");
    this.span = h("div.row", numberField("day", { min: 0 }), numberField("until", { min: 1 }));
    this.late = h("p.hint", words.late);
    this.span.firstChild.oninput = () => this.suit();
    const choices = h(
      "div.row",
      h("button.primary", words.go),
      button("", "edit", words.editor, () => this.edit()),
    );
    const submit = () => working(this.body, this.alert, () => this.fork());
    const parts = [h("p.hint", words.help), this.span, this.late, this.box, choices, this.note];
    this.body = h("div.scroll.body", form(".stack", submit, parts), this.alert);
    this.node = dialog(".sheet", words.title, this.body);
  }

  open() {
    const { status, app } = this.run;
    // Nobody has followed a recording to its present, and its later half is there to compare with.
    const usual = status.recording ? Math.floor(status.days / 2) : Infinity;
    const day = Math.min(this.run.day ?? usual, status.whole_days);
    write(this.span, { day, until: null });
    this.suit();
    this.alert.textContent = "";
    const unplayed = status.recording && !app.model && [t.recording.onInstinct, " "];
    patch(this.note, unplayed, modelNote(app, words.localModel));
    this.node.showModal();
    this.box.focus();
  }

  /** Keeps the fork's end after the chosen day. */
  suit() {
    const [{ day, until }, { days }] = [read(this.span), this.run.status];
    this.late.hidden = day !== days;
    if (until == null || until <= day) write(this.span, { until: day < days ? days : day + MORE_DAYS });
  }

  edit() {
    const { id: run, app } = this.run;
    const { day } = read(this.span);
    app.edit({ run, day }, {}, [], (rules) => this.fork(rules));
  }

  async fork(rules = null) {
    const { day, until: days } = read(this.span);
    go({ run: await ask("fork", { run: this.run.id, day, days, rules, change: this.box.value }) });
  }
}

export const origin = (run) => (run.parent ? words.from(run.fork_day) : words.original);

export function changes({ parent, change }) {
  const items = change.map((sentence) => h("li", sentence));
  return parent && h("ul.changes", items.length ? items : h("li", words.unchanged));
}

/** The pane: each run under the one that it was forked from. */
export function forks({ run, family }) {
  const waiting = new Set(family);
  const known = new Set(family.map(({ id }) => id));
  const branch = (one) => {
    if (!waiting.delete(one)) return null;
    const mine = one.id === run;
    const facts = joined(
      t.statuses[one.status],
      t.run.clock(one.day, one.days),
      !mine && link(".link", { run, against: one.id }, words.compare),
    );
    const name = mine ? origin(one) : link(".name", { run: one.id }, origin(one));
    const children = family.filter(({ parent }) => parent === one.id).map(branch);
    return h(
      "li",
      h(
        "div.branch",
        h("header", h("h3", name), mine && tag(words.current, "accent")),
        changes(one),
        h("small", facts),
      ),
      children.length > 0 && h("ul", children),
    );
  };
  const roots = family.filter(({ parent }) => !known.has(parent));
  const another = h("button.link", { "data-fork": "" }, words.another);
  return [
    h("header", h("h2", words.family), another),
    h("ul.lineage", [...roots, ...family].map(branch)),
    family.length === 1 && h("p.empty", words.none),
  ];
}
