// One citizen's panel: who they are, what they did and why, what they remember, and the interview.

import { link } from "./address.js";
import { h, patch } from "./dom.js";
import { Interview } from "./interview.js";
import { quoted } from "./sources.js";
import { t } from "./text.js";
import { colour, empty, iconButton, joined, tabs, tag } from "./widgets.js";

const words = t.citizen;
const DECIDED = { model: "accent", failed: "bad" };

export class CitizenPanel {
  constructor(run) {
    this.run = run;
    this.id = null;
    this.tab = "profile";
    this.heading = h("div.who");
    this.page = h("div.scroll", { role: "tabpanel", tabindex: 0 });
    this.interview = new Interview(run, () => this.tabs.select("interview"));
    this.tabs = tabs(words.label, { ...words.tabs, sources: t.sources.title }, (tab) => {
      this.tab = tab;
      this.page.scrollTop = 0;
      this.draw();
    });
    const onkeydown = (event) => event.key === "Escape" && this.close();
    this.node = h(
      "aside.panel.citizen",
      { hidden: true, tabindex: -1, "aria-label": words.label, onkeydown },
      h(
        "header",
        this.heading,
        iconButton("close", t.close, () => this.close()),
      ),
      this.tabs.node,
      this.page,
      this.interview.log,
      this.interview.form,
    );
  }

  open(id, opener) {
    if (!this.node.contains(opener)) this.opener = opener;
    this.id = id;
    this.run.town.map.select(id);
    this.run.refresh("citizen");
  }

  close() {
    this.id = this.citizen = null;
    this.node.hidden = true;
    this.run.town.map.select(null);
    this.opener?.focus({ preventScroll: true });
  }

  /** On a narrow screen the panel lies over the rest. */
  covers(other) {
    return (
      !this.node.hidden &&
      this.node.getBoundingClientRect().left < other.getBoundingClientRect().right
    );
  }

  show(citizen) {
    if (citizen.id !== this.id) return;
    if (citizen.absent) return this.close();
    const another = citizen.id !== this.citizen?.id;
    this.citizen = citizen;
    this.node.hidden = false;
    this.tabs.offer("sources", citizen.source);
    if (this.tab === "sources" && !citizen.source) this.tabs.select("profile");
    this.draw();
    if (!another) return;
    this.page.scrollTop = 0;
    this.node.focus({ preventScroll: true });
  }

  draw() {
    const { citizen, tab } = this;
    this.page.hidden = tab === "interview";
    this.interview.log.hidden = tab !== "interview";
    this.interview.form.hidden = !this.run.status.mine;
    this.interview.show(citizen);
    patch(this.heading, heading(citizen));
    if (tab in PAGES) patch(this.page, PAGES[tab](citizen, this.run.cast));
  }
}

function heading(one) {
  const troubles = ["gone", "confined", "hungry"].filter((name) => one[name]);
  return [
    h(
      "span.avatar",
      { style: `--tint:${colour(one.colour)}`, "aria-hidden": true },
      [...one.name][0],
    ),
    h("h2", one.name),
    h("p", joined(one.age ? words.summary(one.role, one.age) : one.role, !one.gone && one.place)),
    h(
      "div.tags",
      one.source?.real && tag(t.sources.simulated, "warn"),
      tag(t.temperaments[one.temperament]),
      one.faction && tag(one.faction),
      troubles.map((name) => tag(words[name], "bad")),
    ),
  ];
}

const section = (title, selector, items) =>
  items.length > 0 && [h("h3", title), h(selector, items)];

/** A bar from the left for 0 to 1, or from the middle for -1 to 1. */
function gauge(label, value, signed) {
  const [left, width] = signed
    ? [50 + Math.min(0, value) * 50, Math.abs(value) * 50]
    : [0, value * 100];
  const bar = h("i", {
    style: `left:${left}%;width:${width}%`,
    "data-tone": signed && (value < 0 ? "bad" : "good"),
  });
  const track = h(
    signed ? "span.gauge.signed" : "span.gauge",
    { role: "img", "aria-label": value.toFixed(2) },
    bar,
  );
  return h("li", h("span", label), track);
}

const PAGES = {
  profile(one, cast) {
    const traits = Object.entries(one.traits).map(([name, value]) =>
      gauge(words.traits[name], value),
    );
    const tie = ({ citizen, kind, trust }) =>
      gauge([cast.link(citizen), " ", h("small", words.tieKinds[kind])], trust, true);
    return [
      h("p.background", one.background),
      one.feeling && h("p.background", h("em", one.feeling)),
      section(
        words.beliefs,
        "ul.prose",
        one.beliefs.map((text) => h("li", text)),
      ),
      section(
        words.goals,
        "ul.prose",
        one.goals.map((text) => h("li", text)),
      ),
      section(words.character, "ul.gauges", [...traits, gauge(words.mood, one.mood, true)]),
      section(
        words.stances,
        "ul.gauges.topics",
        one.stances.map(([topic, value]) => gauge(topic, value, true)),
      ),
      section(words.ties, "ul.gauges", one.ties.map(tie)),
      section(
        words.holdings,
        "ul.holdings",
        one.holdings.map(([name, n]) => h("li", h("b", n), " ", name)),
      ),
    ];
  },

  sources({ source: { entity, passages, count } }, { run }) {
    const more = link(".link", { run, view: "sources", entity }, t.sources.more);
    return [h("p.help", t.sources.drawn(passages.length, count), " ", more), passages.map(quoted)];
  },

  mind(one, cast) {
    const inner = (turn) =>
      ["feels", "wants", "fears", "thwarted"]
        .filter((name) => turn[name])
        .map((name) => [h("dt", words[name]), h("dd", turn[name])]);
    const entry = (turn) =>
      h(
        "div.entry",
        h(
          "header",
          h("small", joined(t.day(turn.day), t.hours[turn.hour])),
          tag(words.by[turn.by], DECIDED[turn.by]),
        ),
        h("p.deed", cast.spell(turn.line)),
        turn.thought && h("p.deed", h("em", turn.thought)),
        h("dl", inner(turn)),
      );
    return one.turns.length ? one.turns.map(entry) : empty(words.noTurns);
  },

  memory({ core, recent, heard }, cast) {
    const memory = ({ day, text }) => h("li", text, " ", h("small", t.day(day)));
    const hearsay = ({ text, source, believed, claim }) => {
      const trace = claim != null && h("button.link", { "data-claim": claim }, t.rumours.trace);
      const facts = joined(
        source != null && words.from(cast.link(source)),
        !believed && words.doubted,
        trace,
      );
      return h("li", text, " ", h("small", facts));
    };
    if (!core.length && !recent.length && !heard.length) return empty(words.noMemories);
    return [
      section(words.core, "ul.prose", core.map(memory)),
      section(words.recent, "ul.prose", recent.map(memory)),
      section(words.heard, "ul.prose", heard.map(hearsay)),
    ];
  },
};
