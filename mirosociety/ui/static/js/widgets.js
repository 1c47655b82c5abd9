// Small pieces that several screens share.

import { link } from "./address.js";
import { h, set } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./text.js";

export function button(selector, glyph, label, onclick) {
  const title = selector.includes(".folds") && label;
  const parts = [glyph && icon(glyph), h("span", label)];
  return h(`button${selector}`, { type: "button", title, onclick }, parts);
}

export function iconButton(glyph, label, onclick) {
  const attributes = { type: "button", "aria-label": label, title: label, onclick };
  return h("button.bare", attributes, icon(glyph));
}

export function form(selector, submit, ...contents) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  // Game's own sentences say what is wrong, not the browser's.
  return h(`form${selector}`, { novalidate: true, onsubmit }, contents);
}

export const alertLine = () => h("p.alert", { role: "alert" });
export const empty = (text) => h("p.empty", text);
export const dots = () => h("span.dots", { "aria-hidden": true }, h("i"), h("i"), h("i"));
export const tag = (text, tone) => h("span.tag", { "data-tone": tone }, text);
export const colour = (index) => (index == null ? "var(--unaligned)" : `var(--c${index})`);
export const swatch = (index) => h("i.swatch", { style: `background:${colour(index)}` });

export const temperamentKey = () =>
  Object.values(t.temperaments).map((name, index) => h("li", swatch(index), name));

/** Pieces of one line, with dots between those that are there. */
export function joined(...pieces) {
  return pieces.filter(Boolean).flatMap((piece, index) => (index ? ["\u00a0· ", piece] : [piece]));
}

export function dialog(selector, title, ...contents) {
  const node = h(`dialog${selector}`, { "aria-label": title });
  const close = iconButton("close", t.close, () => node.close());
  node.append(h("header", h("h2", title), close), ...contents);
  return node;
}

/** A dialog that asks before `act`, which cannot be undone. */
export function confirmation({ question, help, no, yes }, act) {
  const keep = button("", null, no, () => node.close());
  const go = button(".primary", null, yes, () => {
    node.close();
    act();
  });
  const node = dialog(".confirm", question, h("p.facts", help), h("footer", keep, go));
  return node;
}

export const field = (label, control) => h("label.field", h("span", label), control);

/** For a sentence or two. Enter submits its form. */
export function wordsBox(label, placeholder) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  };
  return h("textarea.words", { rows: 2, dir: "auto", "aria-label": label, placeholder, onkeydown });
}

/** With no endpoint, words are read by a model that may first have to be downloaded. */
export const modelNote = (app, lead) => !app.model && [lead, " ", app.local_model_note];

export function copyable(label, value) {
  const input = h("input", { type: "text", readonly: true, value, "aria-label": label });
  const copy = button("", null, t.copy, async () => {
    input.select();
    // The clipboard is closed to plain HTTP and to some frames; the text is then left selected.
    await navigator.clipboard?.writeText(value).then(
      () => (copy.textContent = t.copied),
      () => {},
    );
  });
  return h("div.copyable", input, copy);
}

/** A screen that is read from top to bottom. */
export const paper = (selector, ...contents) => h("div.paper", h(`div${selector}`, contents));
export const backLink = (run) => link(".button.quiet", { run }, icon("back"), t.toStory);
export const loading = () => h("p.empty", dots(), t.loading);

export function table(headings, rows) {
  const row = (tag, cells) => h("tr", ...cells.map((cell) => h(tag, cell)));
  const body = h("tbody", ...rows.map((cells) => row("td", cells)));
  return h("div.table", { tabindex: 0 }, h("table", h("thead", row("th", headings)), body));
}

/** A row of tabs, `{ name: label }`, that the arrow keys move along. */
export function tabs(label, labels, choose, first = Object.keys(labels)[0]) {
  const names = Object.keys(labels);
  const buttons = names.map((name) =>
    h("button", { type: "button", role: "tab", onclick: () => select(name) }, labels[name]),
  );
  const mark = (chosen) =>
    buttons.forEach((tab, index) => {
      const on = names[index] === chosen;
      set(tab, { "aria-selected": on, tabindex: on ? 0 : -1 });
    });
  const select = (name) => {
    mark(name);
    choose(name);
  };
  const onkeydown = (event) => {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!step) return;
    const shown = buttons.filter((tab) => !tab.hidden);
    const next = shown.at((shown.indexOf(event.target) + step) % shown.length);
    next.focus();
    next.click();
  };
  mark(first);
  const node = h("div.tabs", { role: "tablist", "aria-label": label, onkeydown }, buttons);
  const offer = (name, offered) => (buttons[names.indexOf(name)].hidden = !offered);
  return { node, select, offer };
}
