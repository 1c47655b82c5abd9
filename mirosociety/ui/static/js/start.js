// The first screen: the rule box, the presets, and a town to meet.

import { address, go, here, settle } from "./address.js";
import { Audience } from "./audience.js";
import { h, patch, set } from "./dom.js";
import { Estimate } from "./estimate.js";
import { Glimpse } from "./glimpse.js";
import { icon } from "./icons.js";
import { read, runOptions, write } from "./options.js";
import { attempt, singly } from "./server.js";
import { t } from "./text.js";
import { settings, switches } from "./venues.js";
import { alertLine, button, colour, copyable, field, form, tag } from "./widgets.js";

// Gradio reloads the page after a lost connection, and that must not cost the user their words.
const DRAFT = "mirosociety.draft";

const wording = (preset) => preset.rules.map((rule) => rule.text).join("\n");

export class StartScreen {
  constructor(app) {
    this.app = app;
    this.preset = null;
    this.simulate = singly(() => attempt(this.alert, () => this.start()));
    this.box = h("textarea", {
      "aria-label": t.start.rules,
      placeholder: t.start.placeholder,
      dir: "auto",
      onkeydown: (event) =>
        event.key === "Enter" && (event.ctrlKey || event.metaKey) && this.simulate(),
    });
    this.alert = alertLine();
    this.audience = new Audience(app, this.alert, () => this.seatAudience());
    this.tray = h("div.tray", this.audience.node);
    this.link = h("div.prefill");
    this.switches = h("div.switches");
    this.options = runOptions(app.limits, this.tray, field(t.start.link, this.link));
    this.estimate = new Estimate();
    this.mode = h("p.mode");
    this.cards = app.presets.map((preset, index) => this.card(preset, index));
    this.glimpse = new Glimpse();
    this.node = h("div.start", h("div.hero", this.pitch(), this.glimpse.node), this.shelf());

    this.fill(JSON.parse(sessionStorage.getItem(DRAFT)) ?? { options: {} });
  }

  fill({ preset, rules, options }) {
    this.preset = this.app.presets.find(({ id }) => id === preset) ?? null;
    this.box.value = rules ?? (this.preset ? wording(this.preset) : "");
    write(this.options, { ...this.preset?.size, ...options });
  }

  /** A link may fill the form, but never starts a run or asks for tools. */
  enter() {
    const { preset, rules, pressure, long_memory, ...options } = here();
    if (preset || rules) {
      const ticks = { pressure: pressure !== "false", long_memory: long_memory === "true", tools: false };
      this.fill({ preset, rules, options: { ...options, ...ticks } });
      settle({});
    }
    this.changed();
    this.portray();
  }

  pitch() {
    const submit = h("button.primary", h("span", t.start.simulate), icon("onward"));
    const composer = form(".composer", this.simulate, this.box, this.switches, h("div.row", this.options, submit));
    set(composer, { oninput: () => this.changed() });
    const [first, second] = t.start.headline;
    const headline = h("h1", first, " ", h("span", second));
    const notes = h("div.notes", this.estimate.node, this.mode);
    set(this.mode, { onclick: ({ target }) => target.closest("button") && this.app.chooseModel() });
    return h("div.pitch", headline, h("p.lead", t.start.lead), composer, this.alert, notes);
  }

  shelf() {
    const editor = button(".quiet", "edit", t.start.editor, () =>
      this.app.edit({ preset: this.preset?.id }, { ...read(this.options), audience: this.audience.table }, this.lines()),
    );
    const bring = button(".quiet", "book", t.documents.title, () => this.app.bring());
    const ways = h("div.ways", bring, editor);
    return h("section", h("header", h("h2", t.start.presets), ways), h("div.cards", this.cards));
  }

  card(preset, index) {
    const onclick = () => {
      // A preset with a size of its own brings it; between the others, the user's size stays.
      const before = (this.preset ?? this.app.presets[0]).size;
      if (JSON.stringify(preset.size) !== JSON.stringify(before)) write(this.options, preset.size);
      this.preset = preset;
      this.box.value = wording(preset);
      this.makeRoom();
      this.box.scrollIntoView({ block: "nearest", behavior: "smooth" });
      this.changed();
      this.portray();
    };
    const kind = preset.rules.flatMap((rule) => rule.clauses)[0]?.kind;
    const style = `--tint:${colour(index % 8)}`;
    const words = [h("strong", preset.title), h("span", preset.teaser)];
    return h("button.card", { type: "button", style, onclick }, icon(kind), words);
  }

  /** It is chosen under More, and once chosen stays in sight. */
  seatAudience() {
    if (this.audience.table) this.switches.after(this.audience.node);
    else this.tray.append(this.audience.node);
    this.makeRoom();
    this.changed();
  }

  /** An audience shapes only those whom a preset does not name, so it brings as many again. */
  makeRoom() {
    const named = this.audience.table && this.preset?.named;
    if (named && read(this.options).population <= named)
      write(this.options, { population: Math.min(2 * named, this.app.limits.population) });
  }

  lines() {
    return this.box.value
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  }

  changed() {
    const { app } = this;
    const typed = this.lines().join("\n");
    if (!typed) this.preset = null;
    if (this.switched !== this.preset) this.switches.replaceChildren(...switches(this.preset));
    this.switched = this.preset;
    this.alert.textContent = "";
    this.cards.forEach((card, i) => set(card, { "aria-pressed": app.presets[i] === this.preset }));
    const bring = !app.own_model && h("button.link", { type: "button" }, t.model.bring);
    patch(this.mode, this.players(typed), " ", bring);
    this.estimate.update(typed && this.wish());
    this.offerLink();
    // A preset's own words are left out, so that they follow a change of language.
    const rules = this.unedited ? null : this.box.value;
    sessionStorage.setItem(DRAFT, JSON.stringify({ ...this.draft(), rules }));
  }

  get unedited() {
    return this.preset && this.lines().join("\n") === wording(this.preset);
  }

  players(typed) {
    const { model, allowance, on_space, local_model_note } = this.app;
    if (model) return [t.start.withModel(model), allowance && [" ", t.model.left(allowance)]];
    if (this.unedited) return [tag(t.instinct, "warn"), " ", t.start.onInstinct];
    return typed || on_space ? local_model_note : t.start.noModel;
  }

  draft() {
    return { rules: this.box.value, preset: this.preset?.id ?? null, options: read(this.options) };
  }

  wish() {
    const { preset, ...rest } = this.draft();
    return { ...rest, source: { preset, settings: settings(this.switches) } };
  }

  async start() {
    go({ run: await this.audience.start(this.wish()) });
  }

  portray() {
    attempt(this.alert, () => this.glimpse.load(this.preset));
  }

  /** A link that opens the form as it stands. */
  offerLink() {
    const { rules, preset, options } = this.draft();
    const href = address({ preset, rules: this.unedited ? null : rules, ...options });
    this.link.replaceChildren(copyable(t.start.link, href));
  }
}
