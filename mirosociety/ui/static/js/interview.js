import { delegate, h, patch } from "./dom.js";
import { ask, attempt } from "./server.js";
import { t } from "./text.js";
import { alertLine, dots, form } from "./widgets.js";

const words = t.interview;

/** The chat with a citizen. Game keeps its history; this keeps only what is not answered yet. */
export class Interview {
  constructor(run, reveal) {
    this.run = run;
    this.reveal = reveal;
    this.pending = new Map(); // citizen: { question, after so many exchanges }
    this.log = h("div.scroll.chat", {
      role: "log",
      tabindex: 0,
      "aria-label": t.citizen.tabs.interview,
    });
    this.input = h("input", {
      type: "text",
      "aria-label": words.label,
      autocomplete: "off",
      dir: "auto",
    });
    this.send = h("button.primary", words.send);
    this.alert = alertLine();
    this.form = form(
      ".question",
      () => this.put(this.input.value),
      this.alert,
      this.input,
      this.send,
    );
    delegate(this.log, "question", (question) => this.put(question));
  }

  show(citizen) {
    if (!citizen) return;
    if (citizen.id !== this.citizen?.id) this.alert.textContent = "";
    this.citizen = citizen;
    const { short } = this.run.cast.get(citizen.id);
    const pending = this.pending.get(citizen.id);
    // A poll can bring the answer before the call that asked for it returns.
    const waiting = pending?.after === JSON.stringify(citizen.interview) && pending;
    const exchange = (question, answer) => [h("p.asked", { dir: "auto" }, question), answer];
    const suggestion = (text) => h("button", { "data-question": text }, text);
    const height = this.log.scrollHeight;
    if (!this.run.status.mine) return patch(this.log, h("p.help", words.ownersOnly));
    patch(
      this.log,
      h("p.help", words.help(short), " ", !this.run.status.model && words.unvoiced),
      citizen.source?.real && h("p.help", h("b", t.sources.invented)),
      this.run.day != null && h("p.help", words.asOf(this.run.day)),
      citizen.interview.map(({ question, answer }) =>
        exchange(question, h("p.answer", { dir: "auto" }, answer)),
      ),
      waiting && exchange(waiting.question, h("p.thinking", dots(), words.thinking)),
      !pending &&
        !citizen.interview.length &&
        h("div.suggestions", words.suggestions.map(suggestion)),
    );
    if (this.log.scrollHeight !== height) this.log.scrollTop = this.log.scrollHeight;
    this.input.placeholder = words.placeholder(short);
    this.send.disabled = Boolean(pending);
  }

  async put(question) {
    const { id, interview } = this.citizen;
    if (this.pending.has(id) || !question.trim()) return;
    this.pending.set(id, { question, after: JSON.stringify(interview) });
    this.input.value = "";
    this.input.focus();
    this.reveal();
    const answered = await attempt(this.alert, () =>
      ask("interview", { run: this.run.id, citizen: id, question, day: this.run.day }),
    );
    if (answered) await this.run.refresh("citizen");
    else this.input.value ||= question;
    this.pending.delete(id);
    this.show(this.citizen);
  }
}
