// The rule editor: correct a reading or compose a society from clauses, with no model.

import { go } from "./address.js";
import { Audience } from "./audience.js";
import { clauseForm, newClause, titleOf } from "./clause.js";
import { h } from "./dom.js";
import { Estimate } from "./estimate.js";
import { icon } from "./icons.js";
import { read, runOptions, write } from "./options.js";
import { Refusal, ask, attempt, saveAs, singly } from "./server.js";
import { t } from "./text.js";
import { alertLine, button, dialog, empty, iconButton } from "./widgets.js";

const words = t.editor;
const newRule = (text = "") => ({ text, clauses: [], role_played: "" });

export class Editor {
  constructor(app) {
    this.app = app;
    this.rules = [];
    this.wordings = new WeakMap(); // clause: its latest sentence
    this.alert = alertLine();
    this.about = h("p.about");
    this.list = h("div.rules");
    this.options = runOptions(app.limits);
    this.audience = new Audience(app, this.alert);
    const act = (work) => singly(() => attempt(this.alert, work));
    const picker = h("input", { type: "file", accept: ".yaml,.yml", hidden: true });
    picker.onchange = act(() => this.load(picker.files[0]).finally(() => (picker.value = "")));
    const files = h(
      "div.files",
      button(
        ".quiet",
        "rule",
        words.blank,
        act(() => this.base({})),
      ),
      button(".quiet", "up", words.load, () => picker.click()),
      button(
        ".quiet",
        "down",
        words.save,
        act(() => this.save()),
      ),
      picker,
    );
    this.estimate = new Estimate();
    this.verb = h("span");
    const submit = h(
      "button.primary",
      { onclick: act(() => this.start()) },
      this.verb,
      icon("onward"),
    );
    const add = button(".add", "plus", words.addRule, () => this.add());
    this.node = dialog(
      ".editor",
      words.title,
      h("div.toolbar", this.about, files),
      h("div.scroll", this.list, add),
      this.alert,
      this.audience.node,
      h("footer", this.options, this.estimate.node, submit),
    );
    this.node.oninput = () => this.reckon();
  }

  /**
   * Opens on a source's town and rules. Typed `lines` replace the rules that they do not repeat.
   * With `fork`, the rules are handed to that, and start no run of their own.
   */
  async open(source, options, lines = [], fork = null) {
    this.fork = fork;
    this.options.hidden = this.estimate.node.hidden = this.audience.node.hidden = Boolean(fork);
    this.verb.textContent = fork ? t.fork.go : t.start.simulate;
    // Closing by mistake loses nothing: the same door leads back to the same work.
    const door = JSON.stringify([source, lines]);
    write(this.options, options);
    this.audience.hold(options.audience ?? (door === this.door ? this.audience.table : null));
    if (door !== this.door) {
      Object.assign(this, { source, rules: [], door: null });
      this.draw();
      await attempt(this.alert, () => this.base(source, lines).then(() => (this.door = door)));
    }
    this.node.showModal();
    this.reckon();
  }

  reckon() {
    this.estimate.update(!this.fork && this.wish());
  }

  wish() {
    return { ...this.scenario(), options: read(this.options) };
  }

  async base(source, lines = []) {
    const { town, rules } = await ask("draft", { source });
    const known = (text) =>
      structuredClone(rules.find((rule) => rule.text === text)) ?? newRule(text);
    Object.assign(this, { source, town, rules: lines.length ? lines.map(known) : rules });
    this.about.textContent = words.town(town);
    this.draw();
  }

  async load(file) {
    if (file.size > this.app.limits.file) throw new Refusal(words.tooLarge(this.app.limits.file));
    const bytes = new Uint8Array(await file.arrayBuffer());
    await this.base({
      file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
    });
  }

  async save() {
    const text = await ask("save", this.scenario());
    saveAs(`${this.town}.yaml`, new Blob([text], { type: "application/yaml" }));
  }

  async start() {
    if (this.fork) await this.fork(this.scenario().rules);
    else go({ run: await this.audience.start(this.wish()) });
  }

  /** A rule left without words is told to the citizens in those of its clauses. */
  scenario() {
    const rules = this.rules
      .map((rule) => ({ ...rule, text: rule.text.trim() || this.wording(rule) }))
      .filter((rule) => rule.text || rule.clauses.length);
    return { source: this.source, rules };
  }

  wording(rule) {
    return rule.clauses
      .map((clause) => this.wordings.get(clause) ?? "")
      .join(" ")
      .trim();
  }

  add() {
    this.rules.push(newRule());
    this.draw();
    this.list.lastChild.querySelector("textarea").focus();
  }

  draw() {
    const cards = this.rules.map((rule, index) => this.card(rule, index));
    this.list.replaceChildren(...(cards.length ? cards : [empty(words.empty)]));
  }

  card(rule, index) {
    const bound = (node, name) =>
      Object.assign(node, { value: rule[name], oninput: () => (rule[name] = node.value) });
    const text = bound(
      h("textarea", { rows: 1, placeholder: words.words, "aria-label": words.rule(index + 1) }),
      "text",
    );
    const rest = bound(
      h("input", { type: "text", placeholder: words.rolePlayedHint }),
      "role_played",
    );
    const remove = iconButton("close", words.removeRule(index + 1), () => {
      this.rules.splice(index, 1);
      this.draw();
    });
    const kindOf = (name) => this.app.kinds.find(({ kind }) => kind === name);
    const formOf = (clause) => {
      const node = clauseForm(clause, kindOf(clause.kind), {
        remove() {
          rule.clauses.splice(rule.clauses.indexOf(clause), 1);
          node.remove();
          adder.focus();
        },
        described: (sentence) => {
          this.wordings.set(clause, sentence);
          text.placeholder = this.wording(rule) || words.words;
        },
      });
      return node;
    };
    const choices = this.app.kinds.map((kind) =>
      h("option", { value: kind.kind, title: kind.help }, titleOf(kind)),
    );
    const adder = h(
      "select",
      { "aria-label": words.addClause },
      h("option", { value: "" }, words.addClause),
      choices,
    );
    const clauses = h("div.clauses", rule.clauses.map(formOf));
    // On a closed list an arrow key would choose, and so add, the first kind.
    adder.onkeydown = (event) => {
      if (event.key !== "ArrowDown" || !adder.showPicker) return;
      event.preventDefault();
      adder.showPicker();
    };
    adder.onchange = () => {
      rule.clauses.push(newClause(kindOf(adder.value)));
      clauses.append(formOf(rule.clauses.at(-1)));
      adder.value = "";
    };
    const footer = h("div.rest", adder, h("label.field", h("span", words.rolePlayed), rest));
    return h("section.rule", h("header", h("b", index + 1), text, remove), clauses, footer);
  }
}
