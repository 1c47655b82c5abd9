// A table of people that shapes a town's unnamed citizens, wherever a run can be started.

import { h } from "./dom.js";
import { ask, Refusal, send, working } from "./server.js";
import { t } from "./text.js";
import { button, iconButton } from "./widgets.js";

const words = t.documents;
const MOST_BYTES = 20e6;

/** A button that hands the files chosen to `take`. */
export function filePicker(selector, label, attributes, take) {
  const onchange = () => {
    const files = [...input.files];
    input.value = "";
    take(files);
  };
  const input = h("input", { type: "file", hidden: true, onchange }, attributes);
  return [button(selector, "plus", label, () => input.click()), input];
}

/** What the server's `op` reads in a file. */
export function readFile(app, op, file) {
  const most = Math.min(MOST_BYTES, app.limits.zip);
  if (file.size > most) throw new Refusal(words.tooLarge(file.name, most / 1e6));
  return send({ op, name: encodeURIComponent(file.name) }, file); // a header holds only ASCII
}

export class Audience {
  constructor(app, alert, changed = () => {}) {
    const take = ([file]) =>
      working(this.node, alert, async () => {
        this.hold({ name: file.name, segments: await readFile(app, "read_audience", file) });
        changed();
      });
    const accept = ".csv,.tsv,.txt,.xlsx";
    this.picker = filePicker(".quiet", words.audience, { accept }, take);
    this.drop = () => (this.hold(null), changed());
    this.node = h("div.audience");
    this.hold(null);
  }

  hold(table) {
    this.table = table;
    const shown = table
      ? [
          h("span", table.name, " ", h("small", words.rows(table.segments.length))),
          iconButton("close", words.remove(table.name), this.drop),
        ]
      : [...this.picker, h("small", words.audienceHint)];
    this.node.replaceChildren(...shown);
  }

  /** Begins a run with it. A table can be too large for a message, so it goes as a file. */
  start(wish) {
    if (!this.table) return ask("start", { wish });
    const audience = this.table.segments;
    return send({ op: "start_with_audience" }, JSON.stringify({ ...wish, audience }));
  }
}
