// The panel beside the story, with a tab for each way of looking at the town.

import { h, patch } from "./dom.js";
import { TownMap } from "./map.js";
import { MarketPane } from "./market.js";
import { OnlinePane } from "./online.js";
import * as panes from "./panes.js";
import { t } from "./text.js";
import { empty, swatch, tabs, temperamentKey } from "./widgets.js";

const MOST_IN_THE_KEY = 4;
// Tabs that a society has only with one of these arenas. A `Pane` keeps a node of its own.
const ARENA_TABS = {
  online: { arenas: ["feed", "forum", "prediction"], Pane: OnlinePane },
  workshop: { arenas: ["workshop"] },
  game: { arenas: ["fishery", "public-goods", "dilemma"] },
  market: { arenas: ["market"], Pane: MarketPane },
};

export class TownPanel {
  constructor(run) {
    this.run = run;
    this.pane = "ties";
    this.claim = null;
    this.map = new TownMap();
    this.key = h("ul.key");
    this.waiting = empty(t.panes.waiting);
    this.list = h("div.list");
    const { search } = t.people;
    this.search = h("input", { type: "search", placeholder: search, "aria-label": search });
    this.search.oninput = () => this.draw();
    this.picture = h("div.picture", { role: "tabpanel" }, this.map.node, this.key);
    this.page = h("div.scroll.pane", { role: "tabpanel", tabindex: 0 }, this.search, this.list);
    this.tabs = tabs(t.panes.label, t.panes.tabs, (pane) => this.choose(pane), this.pane);
    this.own = {};
    Object.keys(ARENA_TABS).forEach((name) => this.tabs.offer(name, false));
    const parts = [this.tabs.node, this.waiting, this.picture, this.page];
    this.node = h("section.panel.town", { "aria-label": t.panes.label }, parts);
    this.draw();
  }

  choose(pane) {
    if (pane !== this.pane) this.list.replaceChildren();
    this.pane = pane;
    this.draw();
    this.map.arrange(pane === "places");
    this.run.refresh("pane");
  }

  /** Offers the tabs of these arenas, and opens the first. */
  showArenas(names) {
    const tabs = Object.entries(ARENA_TABS).filter(([, tab]) => tab.arenas.some((it) => names.includes(it)));
    if (this.furnished || !tabs.length) return;
    this.furnished = true;
    for (const [name, { Pane }] of tabs) {
      this.tabs.offer(name, true);
      if (Pane) this.own[name] = new Pane(this.run);
    }
    this.tabs.select(tabs[0][0]);
  }

  showArrivals(arrivals) {
    this.arrived = arrivals.count > 0;
    patch(this.key, temperamentKey());
    this.draw();
    if (this.arrived) this.map.show(new Map(arrivals.cast.map((one) => [one.id, one])), arrivals);
  }

  showMoment(moment) {
    this.moment = moment;
    this.draw();
    this.map.show(this.run.cast, moment, true);
  }

  showPane(data) {
    if (data.name !== this.pane) return;
    const own = this.own[data.name];
    if (own) {
      if (!own.node.isConnected) this.list.append(own.node);
      return own.show(data);
    }
    patch(this.list, panes[data.name](data, this.run.cast));
    if (this.traced !== this.claim)
      this.list.querySelector(".entry:has(.trail)")?.scrollIntoView({ block: "nearest" });
    this.traced = this.claim;
  }

  draw() {
    const { pane, moment } = this;
    const pictured = pane === "ties" || pane === "places";
    this.waiting.hidden = Boolean(moment || (this.arrived && pictured));
    this.picture.hidden = !this.waiting.hidden || !pictured;
    this.page.hidden = !this.waiting.hidden || pictured;
    this.search.hidden = pane !== "people";
    if (!moment) return;
    if (pictured) patch(this.key, key(moment.factions, pane));
    if (pane === "people") patch(this.list, panes.people(moment, this.run.cast, this.search.value));
  }
}

function key(factions, pane) {
  const largest = factions.toSorted((a, b) => b.size - a.size).slice(0, MOST_IN_THE_KEY);
  const others = factions.length - largest.length;
  const marks = pane === "ties" ? ["friendly", "hostile"] : ["speaks"];
  return [
    marks.map((mark) => h("li", h(`i.${mark}`), t.map[mark])),
    h("li", t.map.size),
    !factions.length && h("li", t.map.colour),
    largest.map((faction) => h("li", swatch(faction.colour), h("span", faction.name))),
    others > 0 && h("li", h("button.link", { "data-pane": "groups" }, t.map.more(others))),
  ];
}
