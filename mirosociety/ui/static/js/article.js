// How a report is set. Each citation is a link to its moment in the story.

import { link } from "./address.js";
import { measureChart, sparkline } from "./charts.js";
import { h } from "./dom.js";
import { changes, origin } from "./fork.js";
import { t } from "./text.js";
import { resultTable } from "./venues.js";
import { joined, table } from "./widgets.js";

const words = t.report;
const MOST_STANCES = 60; // before the rest are folded away

const section = (title, contents) => contents && h("section", h("h2", title), contents);
const folded = (title, contents) => h("details", h("summary", title), contents);

export function article(report, run, metrics) {
  const numbers = new Map(); // as a reader meets them
  const cite = (id) => {
    const { day, round, text } = report.moments[id];
    if (!numbers.has(id)) numbers.set(id, numbers.size + 1);
    const title = `${t.day(day)} · ${text}`;
    const place = { run: run.id, day, round, event: id };
    const number = numbers.get(id);
    // A name that begins with the visible text can be spoken to voice control.
    return link(".cite", place, { title, "aria-label": `${number}: ${title}` }, number);
  };
  const cited = ({ text, cites }) => [text, cites.map(cite).sort((a, b) => a.textContent - b.textContent)];
  const claim = (one) => h("p", { dir: "auto" }, cited(one));
  const claims = (list) => list.length > 0 && list.map(claim);
  const dated = (one) => h("li", h("small", t.day(one.day)), claim(one));
  const chart = ({ name, values }) => measureChart(name, new Map(metrics).get(name), [values]);
  const group = (one) => [
    cited({ text: one.name, cites: one.cites }),
    one.purpose,
    words.foundedBy(one.founder, one.founded_day),
    one.peak,
    one.ended_day ? words.gone(one.ended_day) : one.members,
  ];
  const law = (one) => [
    [cited(one), " ", h("small", t.rules.marks[one.mark])],
    words.inForce(one.passed_day, one.repealed_day),
    one.broken,
    one.punished,
  ];
  const rows = (headings, list, row) => list.length > 0 && table(headings, list.map(row));
  const stances = (list) =>
    h(
      "ul.stances",
      list.map(({ citizen, name, values }) =>
        h("li", link(".name", { run: run.id, citizen }, name), sparkline(values)),
      ),
    );
  const others = report.stances.slice(MOST_STANCES);
  const period = (one) => [h("h3", words.days(one.first_day, one.last_day)), claims(one.claims)];
  const step = (one) => h("li", cited(one));
  return [
    h("p.dateline", joined(report.town, t.runs.size(report.population, report.day))),
    h("h1", { dir: "auto" }, cited(report.title)),
    h("p.standfirst", report.setting),
    h("p.hint", report.notice, " ", words.citations),
    run.parent && h("div.result", h("strong", origin(run)), changes(run)),
    report.results.map((result) => section(result.title, resultTable(result))),
    section(words.story, claims(report.story)),
    section(words.moments, h("ol.moments", report.key_moments.map(dated))),
    report.surprise && h("aside", h("h2", words.surprise), claim(report.surprise)),
    section(t.metrics.label, [h("div.charts", report.series.map(chart)), claims(report.trends)]),
    section(words.peak, claim(report.peak)),
    section(words.volatility, h("p", report.volatility.text)),
    section(words.rules, rows(words.lawHeadings, report.rules, law)),
    section(words.laws, rows(words.lawHeadings, report.laws, law)),
    section(t.groups.title, rows(words.groupHeadings, report.factions, group)),
    h(
      "div.halves",
      section(words.winners, claims(report.winners)),
      section(words.losers, claims(report.losers)),
    ),
    section(words.stances, [
      h("p.hint", words.stancesHelp),
      stances(report.stances.slice(0, MOST_STANCES)),
      others.length > 0 && folded(t.map.more(others.length), stances(others)),
    ]),
    section(words.making, [
      h("p", words.share(report.model_share), " ", report.provenance),
      h("p", report.warnings.join(" ") || words.passed),
      report.periods.length > 1 && folded(words.periods, report.periods.map(period)),
      report.steps.length > 0 && folded(words.steps, h("ol.steps", report.steps.map(step))),
    ]),
  ];
}
