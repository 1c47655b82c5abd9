// How the story is set: the prologue, and one round with its scene and ticker lines.

import { link } from "./address.js";
import { h } from "./dom.js";
import { changes, origin } from "./fork.js";
import { t } from "./text.js";
import { dots, joined, tag } from "./widgets.js";

const TONES = { passed: "good", reconciled: "good", punished: "bad", dispute: "bad", split: "bad" };

export function prologue(status, town, arrivals) {
  const rules = town?.rules ?? status.rules.split("\n").filter((line) => line.trim());
  const reading = status.founded && h("button.link", { "data-pane": "rules" }, t.story.reading);
  return [
    h("h2", town?.name ?? t.run.unnamed),
    town && h("p.description", town.description),
    rules.length > 0 &&
      h(
        "div.charter",
        h("header", h("h3", t.story.rules), reading),
        h(
          "ol",
          rules.map((rule) => h("li", rule)),
        ),
      ),
    town?.tensions.length > 0 && [
      h("h3", t.story.tensions),
      h(
        "ul.tensions",
        town.tensions.map((text) => h("li", text)),
      ),
    ],
    !status.founded &&
      arrivals?.count > 0 && [
        h("h3", t.story.arrivals(arrivals.count, status.population)),
        h("ul.arrivals", arrivals.cast.map(arrival)),
      ],
  ];
}

function arrival({ name, role, age, background }) {
  return h(
    "li",
    h("strong", name),
    " ",
    h("small", t.citizen.summary(role, age)),
    h("p", background),
  );
}

/** At the head of a fork's story: what sets it apart from its parent. */
export function forkNote(status) {
  const compare = link(".link", { run: status.id, against: status.parent }, t.fork.withParent);
  return [h("summary", origin(status)), changes(status), compare];
}

export function chapter({ day, hour, season, scene, lines, writing }, cast) {
  const narrated = writing || scene.length > 0;
  const paragraphs = scene.map((spans) =>
    h(
      "p",
      { dir: "auto" },
      spans.map((one) => span(one, cast)),
    ),
  );
  const ticker = lines.map((line) => tickerLine(line, cast, narrated));
  return [
    hour === "morning" && h("h2.day", t.day(day), " ", h("small", t.seasons[season])),
    h("h3", joined(hour !== "morning" && t.day(day), t.hours[hour])),
    h(narrated ? "ul.ticker.brief" : "ul.ticker", ticker),
    h("div.scene", paragraphs, writing && h("p.writing", dots(), !scene.length && t.story.writing)),
    !narrated && !lines.length && h("p.quiet", t.story.quiet),
  ];
}

function span({ text, citizen, thought }, cast) {
  const words = citizen == null ? text : cast.link(citizen, text);
  return thought ? h("em", words) : words;
}

function tickerLine({ line, kind, outside, thought, private: secret, overheard }, cast, narrated) {
  const label = t.story.kinds[kind];
  return h(
    label || outside ? "li.notable" : "li",
    { "data-tone": TONES[kind] },
    label && [tag(label, TONES[kind] ?? "accent"), " "],
    cast.spell(line),
    thought && !narrated && [" ", h("em", thought)],
    secret && [" ", h("small", overheard ? t.story.overheard : t.story.secret)],
    outside && [" ", h("small", t.story.outside)],
  );
}
