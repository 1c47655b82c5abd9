// Having documents, an address or a bare question read, with the cost shown first.

import { go } from "./address.js";
import { Audience, filePicker, readFile } from "./audience.js";
import { h, set } from "./dom.js";
import { Estimate } from "./estimate.js";
import { read, runOptions } from "./options.js";
import { ask, Refusal, send, working } from "./server.js";
import { t } from "./text.js";
import { alertLine, button, dialog, field, form, iconButton, wordsBox } from "./widgets.js";

const words = t.documents;
const accept = ".pdf,.docx,.html,.htm,.md,.markdown,.txt";

export class DocumentsDialog {
  constructor(app) {
    this.app = app;
    this.documents = [];
    this.alert = alertLine();
    this.note = h("p.hint");
    this.list = h("ul.links");
    this.items = h("div.items");
    this.question = wordsBox(words.question, words.questionHint);
    this.audience = new Audience(app, this.alert);
    this.options = runOptions(app.limits);
    this.estimate = new Estimate((bundle) => send({ op: "estimate_bundle" }, bundle));
    this.url = h("input", { type: "url", placeholder: "https://" });
    const take = (files) => this.work(() => this.add(files));
    const address = form(
      ".row.address",
      () => this.fetch(this.url.value),
      filePicker("", words.add, { accept, multiple: true }, take),
      field(words.url, this.url),
      h("button", words.fetch),
    );
    const start = () =>
      this.work(async () => {
        const bundle = this.bundle(this.audience.table?.segments);
        go({ run: await send({ op: "start_bundle" }, bundle) });
      });
    const choices = form(
      ".stack",
      start,
      field(words.question, this.question),
      this.audience.node,
      this.options,
      this.alert,
      h("div.row.spread", this.estimate.node, h("button.primary", words.read)),
    );
    set(choices, { oninput: () => this.changed() });
    const help = h("p.hint", words.help);
    this.body = h("div.scroll.body", help, address, this.items, this.list, choices, this.note);
    this.node = dialog(".sheet.bring", words.title, this.body);
  }

  open() {
    this.note.textContent = this.app.model ? words.sent(this.app.model) : this.app.local_model_note;
    this.node.showModal();
  }

  /** A file that is refused keeps none of the others out. */
  async add(files) {
    const refusals = [];
    for (const file of files) {
      try {
        this.documents.push(await readFile(this.app, "read_document", file));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusals.push(error.message);
      }
    }
    if (refusals.length) throw new Refusal(refusals.join("\n"));
  }

  /** A feed first offers its items. */
  fetch(url, item) {
    return this.work(async () => {
      const { items, document } = await ask("fetch_document", { url, item });
      const offer = (title, index) => button(".link", null, title, () => this.fetch(url, index + 1));
      this.items.replaceChildren(...(items ? [h("p.hint", words.item), ...items.map(offer)] : []));
      if (!document) return;
      this.documents.push(document);
      this.url.value = "";
    });
  }

  async work(work) {
    await working(this.body, this.alert, work);
    this.changed();
  }

  bundle(audience) {
    const { documents, question, options } = this;
    return JSON.stringify({ documents, audience, question: question.value, options: read(options) });
  }

  changed() {
    const { documents } = this;
    const row = ({ name, text }, index) =>
      h(
        "li",
        h("span", name, " ", h("small", words.characters(text.length))),
        iconButton("close", words.remove(name), () => this.work(() => documents.splice(index, 1))),
      );
    this.list.replaceChildren(...documents.map(row));
    this.estimate.update((documents.length > 0 || this.question.value) && this.bundle());
  }
}
