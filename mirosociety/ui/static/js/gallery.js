// The runs that their owners have published.

import { here, link, settle } from "./address.js";
import { h, patch } from "./dom.js";
import { changes, origin } from "./fork.js";
import { ask, attempt, singly } from "./server.js";
import { t } from "./text.js";
import { ended } from "./timeline.js";
import { alertLine, button, empty, joined, paper, tabs, tag } from "./widgets.js";

const words = t.gallery;

export class GalleryScreen {
  constructor(app) {
    this.app = app;
    this.alert = alertLine();
    this.tally = h("span");
    this.cards = h("div.exhibits", { role: "tabpanel" });
    this.more = button(".page", "down", words.more, singly(() => this.load(this.page + 1)));
    this.more.hidden = true;
    const sorts = tabs(words.sort, words.sorts, (sort) => {
      this.sort = sort;
      settle({ view: "gallery", sort });
      this.load(1);
    });
    const heading = [h("h1", t.bar.gallery), h("p.standfirst", words.lead, " ", this.tally)];
    this.node = paper(".gallery", heading, sorts.node, this.alert, this.cards, this.more);
    document.title = `${t.bar.gallery} · MiroSociety`;
    sorts.select(Object.hasOwn(words.sorts, here().sort) ? here().sort : "recent");
  }

  async load(page) {
    const { sort } = this;
    const found = await attempt(this.alert, () => ask("gallery", { sort, page }));
    if (!found || sort !== this.sort) return;
    this.page = page;
    patch(this.tally, found.tally.some(Boolean) && t.online.tally(...found.tally));
    if (page === 1) patch(this.cards, !found.cards.length && empty(words.empty));
    this.cards.append(...found.cards.map((run) => this.card(run)));
    this.more.hidden = !found.more;
  }

  card(run) {
    const measure = ([name]) => {
      const value = (run.metrics[name] ?? 0).toFixed(2);
      return h("li", { style: `--value:${value}` }, h("b", value), t.metrics.names[name]);
    };
    const facts = [t.runs.size(run.population, run.day), run.recording ? t.recording.label : (run.model ?? t.instinct)];
    const opening = (run.fork_day ?? 0) + 1; // a fork's own story begins where it parts
    const day = ended(run) && opening < run.day ? opening : null;
    return h(
      "section.exhibit",
      h(
        "header",
        h("h2", run.title),
        run.status === "running" ? tag(t.speeds.live, "good") : run.parent && tag(words.forked),
        run.recording && tag(t.recording.tag, "accent"),
      ),
      h("p", run.rules),
      run.parent && h("div.result", h("b", origin(run)), changes(run)),
      h("ul.levels", this.app.metrics.slice(0, 5).map(measure)),
      h("small", joined(...facts, words.figures(run.views, run.forks))),
      h(
        "div.row",
        link(".primary", { run: run.id, view: "report" }, t.dock.report),
        link(".button", { run: run.id, day }, words.watch),
        button(".quiet", null, words.again, () => this.app.again(run)),
        link(".button.quiet", { run: run.id, view: "fork" }, words.fork),
      ),
    );
  }

  close() {}
}
