// Under the story: what the run is waiting for, why it has paused, or that it is over.

import { budgetForm } from "./account.js";
import { link } from "./address.js";
import { h, patch } from "./dom.js";
import { t } from "./text.js";
import { ended } from "./timeline.js";
import { button, dots } from "./widgets.js";

const KEYED = ["bad-key", "quota", "allowance", "local-model"]; // causes that another key may cure

export class Notice {
  constructor(run) {
    this.run = run;
    this.words = h("div.words", { role: "status" });
    this.remedy = h("div.remedy");
    this.node = h("div.notice", this.words, this.remedy);
  }

  show(status) {
    const { day } = this.run;
    const kind = day == null ? kindOf(status) : "past";
    this.node.dataset.kind = kind;
    const warnings = status.warnings.map((text) =>
      h("p.warning", h("b", t.notice.quality), " ", text),
    );
    patch(this.words, kind === "past" ? this.past(day) : [words(kind, status), warnings]);
    // Made once for each pause, or a poll would wipe out what is being typed.
    const occasion = [kind, ended(status), status.cause, status.max_dollars, status.max_tokens].join();
    if (occasion !== this.occasion)
      this.remedy.replaceChildren(...this.offer(kind, status).filter(Boolean));
    this.occasion = occasion;
  }

  past(day) {
    const { cited, dock } = this.run;
    const text = cited ?? dock.timeline.marks.get(day)?.text ?? t.notice.pastHelp;
    return [h("strong", t.notice.past(day)), h("p", text)];
  }

  offer(kind, status) {
    const { run } = this;
    const { timeline } = run.dock;
    if (kind === "past")
      return [
        button(".primary", "onward", t.notice.nextDay, () => timeline.next()),
        button("", null, ended(status) ? t.notice.toTheEnd : t.notice.present, () => timeline.choose(Infinity)),
      ];
    if (kind === "halted")
      return [
        KEYED.includes(status.cause) && button("", "key", t.model.bring, run.app.chooseModel),
        status.cause === "local-model" && !status.founded && button("", "edit", t.start.editor, () => this.edit()),
        button("", null, t.notice.retry, () => run.act("resume", { budget: {} })),
      ];
    if (kind === "ended")
      return [
        status.day > 1 && button("", null, t.notice.fromTheStart, () => timeline.choose(1, true)),
        link(".button", {}, t.run.again),
        status.round > 0 && link(".primary", { run: run.id, view: "report" }, t.notice.report),
      ];
    return [kind === "budget" && budgetForm(run, status)];
  }

  /** Typed rules that no model could read can still be given their clauses by hand. */
  edit() {
    const { rules, population, days } = this.run.status;
    this.run.app.edit({}, { population, days }, rules.split("\n").filter((line) => line.trim()));
  }
}

function kindOf({ status, cause, mine }) {
  if (status === "running") return "running";
  if (status !== "paused") return "ended";
  if (!mine) return "paused";
  if (cause === "budget") return "budget";
  return ["user", "interrupted", "unwatched", ""].includes(cause) ? "paused" : "halted";
}

function words(kind, status) {
  const { activity, download, message, cause, mine } = status;
  if (kind === "running")
    return [activity && h("p.activity", dots(), activity), download && bar(...download), reading(status)];
  if (status.recording) return [h("strong", t.notice[status.status]), h("p", t.recording.help)];
  if (kind === "ended")
    return [h("strong", t.notice[status.status]), mine && status.founded && h("p", t.notice.endedHelp)];
  const help = (cause !== "user" && message) || (mine ? t.notice.pausedHelp : t.run.readOnlyHelp);
  return [h("strong", t.notice[kind]), h("p", help)];
}

function reading({ passages }) {
  const [value, max] = passages ?? [];
  return passages && h("p.download", h("progress", { value, max, "aria-label": t.documents.reading }));
}

function bar(done, all) {
  const progress = h("progress", { value: done, max: all, "aria-label": t.notice.downloading });
  return h("p.download", progress, t.notice.download(done, all));
}
