// The report's screen: fetching it, having it written, and showing the writer at work.

import { link } from "./address.js";
import { article } from "./article.js";
import { h, patch } from "./dom.js";
import { ask, attempt } from "./server.js";
import { t } from "./text.js";
import { alertLine, backLink, button, dots, loading, paper } from "./widgets.js";

const words = t.report;

export class ReportScreen {
  constructor(app, id) {
    Object.assign(this, { app, id });
    this.alert = alertLine();
    this.progress = h("div.result", { role: "status" });
    this.body = h("article", loading());
    this.rewrite = button("", null, "", () => this.write());
    this.actions = h(
      "div.row",
      { hidden: true },
      this.rewrite,
      button("", null, t.gallery.again, () => app.again(this.run)),
      link(".button", { run: id, view: "fork" }, t.gallery.fork),
      button("", null, words.print, () => print()),
      button("", "share", t.dock.share, () => app.share(id)),
    );
    const toolbar = h("div.toolbar", backLink(id), this.actions);
    this.node = paper(".report", toolbar, this.alert, this.progress, this.body);
    this.load();
  }

  async load() {
    const found = await attempt(this.alert, () => ask("report", { run: this.id }));
    if (!found) return patch(this.body);
    if (this.closed) return;
    const { run, mine, stored, steps, report } = found;
    this.run = run;
    this.actions.hidden = false;
    this.rewrite.hidden = !mine;
    this.show(report);
    if (steps) this.follow(steps, () => this.load());
    // A run that is still going would outgrow its report at once, so there the user decides.
    else if (mine && run.model && !stored && run.status === "completed" && !this.tried)
      this.write();
  }

  show(report) {
    this.report = report;
    if (!this.closed) document.title = `${report.title.text} · MiroSociety`;
    const untried = this.run.model && !report.steps.length;
    patch(this.rewrite, untried ? words.write : words.regenerate);
    patch(this.body, article(report, this.run, this.app.metrics));
  }

  async write() {
    this.tried = true;
    this.follow([]);
    const fresh = this.report.steps.length > 0;
    const report = await attempt(this.alert, () => ask("write_report", { run: this.id, fresh }));
    this.rest();
    if (report) this.show(report);
  }

  /** Shows the writer's steps as they come. `ended` is for a writing that this tab did not ask for. */
  follow(steps, ended) {
    this.rewrite.disabled = true;
    const done = steps.slice(-4).map((step) => h("li", step));
    patch(this.progress, h("strong", dots(), words.writing), h("ul", done), h("p", words.meanwhile));
    const timer = (this.timer = setTimeout(async () => {
      const latest = await ask("report_steps", { run: this.id }).catch(() => steps);
      if (timer !== this.timer) return;
      if (latest || !ended) return this.follow(latest ?? steps, ended);
      this.rest();
      ended();
    }, 700));
  }

  rest() {
    clearTimeout(this.timer);
    this.timer = null;
    this.rewrite.disabled = false;
    patch(this.progress);
  }

  close() {
    this.closed = true;
    this.rest();
  }
}
