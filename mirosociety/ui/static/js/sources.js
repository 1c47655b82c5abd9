// What a run has read: its graph, each entity's facts with their passages, and a search.

import { here } from "./address.js";
import { delegate, h, patch, svg } from "./dom.js";
import { read } from "./options.js";
import { scenarioCards } from "./scenarios.js";
import { ask, attempt, working } from "./server.js";
import { t } from "./text.js";
import {
  alertLine,
  backLink,
  colour,
  empty,
  field,
  form,
  joined,
  loading,
  paper,
  swatch,
  tag,
  wordsBox,
} from "./widgets.js";

const words = t.sources;
const RADIUS = 130;
const LETTERS = 16;

export class SourcesScreen {
  constructor(app, id) {
    this.app = app;
    this.id = id;
    this.alert = alertLine();
    this.graph = h("div.web");
    this.detail = h("div.entity");
    this.talk = h("div.stack");
    this.body = h("div", loading());
    this.node = paper(".compare.sources", h("div.toolbar", backLink(id)), this.alert, this.body);
    delegate(this.node, "entity", (entity) => this.choose(Number(entity)));
    attempt(this.alert, () => this.load());
  }

  async load() {
    patch(this.body);
    const asked = ["canon", "scenarios"].map((op) => ask(op, { run: this.id }));
    const [canon, reading] = await Promise.all(asked);
    this.canon = canon;
    const groups = canon.communities.map(([title, summary], index) =>
      h("li", swatch(index), " ", h("b", title), " ", summary),
    );
    const beside = h("div", this.graph, h("ul.groups", groups));
    this.body.replaceChildren(
      h("p.dateline", words.title),
      h("h1", canon.title),
      h("p.standfirst", reading.documents.join(" · ")),
      h("p.hint", words.counts(...reading.counts)),
      canon.first == null ? "" : h("div.two", beside, h("div", this.detail, this.talk)),
      ...(canon.citizens.length ? [h("h2", words.search), this.searcher()] : []),
      h("h2", t.scenarios.title),
      scenarioCards(this.id, reading),
    );
    if (canon.first != null) await this.choose(Number(here().entity ?? canon.first));
  }

  async choose(id) {
    this.chosen = id;
    const entity = await attempt(this.alert, () => ask("entity", { run: this.id, id }));
    if (!entity || this.chosen !== id) return;
    patch(this.graph, ring(this.canon, id));
    this.detail.replaceChildren(h("div", portrait(entity)));
    this.talk.replaceChildren(entity.citizen && this.canon.mine ? this.parley(entity) : "");
  }

  parley({ citizen, name, real }) {
    const [log, alert, box] = [
      h("div.stack", { role: "log" }),
      alertLine(),
      wordsBox(words.say, words.say),
    ];
    const talk = (said) =>
      working(node, alert, async () => {
        const { exchanges, feeling } = await ask("talk", { run: this.id, citizen, words: said });
        const lines = exchanges
          .slice(-6)
          .map(([heard, answer]) => [h("p.typed", heard), h("p.told", answer)]);
        patch(log, lines, feeling && h("p", tag(feeling)));
        box.value = "";
      });
    const heading = [h("h3", words.talk(name)), real && h("p.hint", words.invented)];
    const send = h("div.row", h("button", t.interview.send));
    const node = form(".stack", () => talk(box.value), heading, log, box, send, alert);
    talk();
    return node;
  }

  searcher() {
    const [hits, alert] = [h("div", { role: "status" }), alertLine()];
    const people = this.canon.citizens.map(([value, name]) => h("option", { value }, name));
    const closely = h("input", { type: "checkbox", checked: true });
    const offer = this.canon.mine && this.app.model && h("label.check", closely, words.closely);
    const search = () =>
      working(node, alert, async () => {
        const { query, when, who } = read(node);
        const as_of = /^\d{1,3}$/.test(when.trim()) ? Number(when) : when.trim() || null;
        const found = await ask("search", {
          run: this.id,
          query,
          as_of,
          known_to: Number(who) || null,
          quick: !closely.checked,
        });
        const shown = found.map((hit) =>
          h(
            "div.hit",
            h(
              "ul",
              hit.facts.map((text) => h("li", text)),
            ),
            quoted(hit),
          ),
        );
        patch(hits, found.length ? shown : empty(words.nothing));
        node.scrollIntoView({ block: "center" });
      });
    const node = form(
      ".row.seek",
      search,
      field(words.query, h("input", { type: "text", name: "query" })),
      field(words.asOf, h("input", { type: "text", name: "when", placeholder: words.asOfHint })),
      field(
        words.knownTo,
        h("select", { name: "who" }, h("option", { value: "" }, words.narrator), people),
      ),
      h("button.primary", words.find),
    );
    return h("div.stack", node, offer, alert, hits);
  }

  close() {}
}

/** Entities stand in a ring, each community together, so that no name hides another. */
function ring({ nodes, edges }, chosen) {
  const angles = new Map(nodes.map(({ id }, n) => [id, (360 * (n + 0.5)) / nodes.length - 90]));
  const at = (id) =>
    [Math.cos, Math.sin].map((along) =>
      (RADIUS * along((angles.get(id) * Math.PI) / 180)).toFixed(1),
    );
  const chords = edges.map((ends) =>
    svg(ends.includes(chosen) ? "path.near" : "path", { d: `M${at(ends[0])}Q0,0 ${at(ends[1])}` }),
  );
  const dots = nodes.map(({ id, name, group }) => {
    const left = angles.get(id) > 90;
    const label =
      [...name].length > LETTERS ? `${[...name].slice(0, LETTERS - 1).join("")}…` : name;
    return svg(
      "a",
      { href: "#", "data-entity": id, "aria-label": name, "aria-current": id === chosen },
      svg(
        "g",
        { transform: `rotate(${angles.get(id)}) translate(${RADIUS}) rotate(${left ? 180 : 0})` },
        svg("circle", { r: id === chosen ? 8 : 6, fill: colour(group) }),
        svg("text", { x: left ? -12 : 12, y: 4.5, "text-anchor": left ? "end" : "start" }, label),
      ),
    );
  });
  return svg(
    "svg",
    { viewBox: "-250 -250 500 500", role: "group", "aria-label": words.graph },
    chords,
    dots,
  );
}

export const quoted = ({ source, heading, text }) =>
  h("blockquote", text, h("small", joined(source, heading)));

function portrait({ name, kind, about, spellings, real, citizen, facts, passages }) {
  const fact = ({ text, believer, secret, since, until, others, passage }) => {
    const tags = [
      believer && tag(words.belief(believer), "warn"),
      secret && tag(words.secret, "bad"),
      since && tag(words.since(since)),
      until != null && tag(until ? words.until(until) : words.past),
    ];
    const links = others.map(([id, other]) =>
      h("button.link", { type: "button", "data-entity": id }, other),
    );
    return h("details", h("summary", text, " ", tags), quoted(passage), links);
  };
  return [
    h("h2", name),
    h("p.hint", joined(words.kinds[kind], about, spellings.filter((it) => it !== name).join(", "))),
    citizen && h("p", tag(words.citizen, "accent"), " ", real && tag(words.simulated, "warn")),
    h("div.claims", { tabindex: 0 }, facts.length ? facts.map(fact) : passages.map(quoted)),
  ];
}
