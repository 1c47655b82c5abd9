// The three scenarios that a reading gives: chosen from once it is done, and again among its sources.

import { go, link } from "./address.js";
import { h } from "./dom.js";
import { estimateLine } from "./estimate.js";
import { ask, attempt, working } from "./server.js";
import { t } from "./text.js";
import { alertLine, button, tag } from "./widgets.js";

const words = t.scenarios;

/** A run that waits for a scenario goes on from it; from any other, a new run begins. */
export function scenarioCards(run, { premises, chosen, cost }) {
  const alert = alertLine();
  const card = ([outlook, { title, text, rules }]) => {
    const start = () =>
      working(node, alert, async () => go({ run: await ask("start_outlook", { run, outlook }) }));
    return h(
      "section.exhibit",
      h("div.row", tag(words.outlooks[outlook]), outlook === chosen && tag(words.chosen, "accent")),
      h("h3", { dir: "auto" }, title),
      h("div.told", { dir: "auto" }, text),
      h(
        "ul.hint",
        rules.map((rule) => h("li", { dir: "auto" }, rule)),
      ),
      button(chosen ? "" : ".primary", null, words.start, start),
    );
  };
  const node = h(
    "div.scenarios.stack",
    h("div.pair", Object.entries(premises).map(card)),
    alert,
    cost && h("p.estimate", words.cost, " ", estimateLine(cost)),
  );
  return node;
}

/** It covers the screen of a run for as long as that waits. */
export class Choice {
  constructor(run) {
    this.run = run;
    this.node = h("div.choice", { hidden: true });
  }

  show({ choosing }) {
    if (this.node.hidden !== choosing) return;
    this.node.hidden = !choosing;
    if (!choosing) return;
    const alert = alertLine();
    this.node.replaceChildren(alert);
    attempt(alert, async () => {
      const { id } = this.run;
      const reading = await ask("scenarios", { run: id });
      const browse = link(".link", { run: id, view: "sources" }, words.browse);
      this.node.replaceChildren(
        h("h2", words.choose),
        h("p.told", reading.documents.join(" · ")),
        h("p.hint", t.sources.counts(...reading.counts), " ", browse),
        scenarioCards(id, reading),
        h("p.hint", words.later),
      );
    });
  }
}
