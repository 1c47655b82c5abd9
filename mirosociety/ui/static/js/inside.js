// Living in a town: what one character sees, what they do, and what comes of it.

import { h, patch, set } from "./dom.js";
import { read } from "./options.js";
import { ask, working } from "./server.js";
import { t } from "./text.js";
import {
  alertLine,
  backLink,
  field,
  form,
  joined,
  loading,
  paper,
  tag,
  wordsBox,
} from "./widgets.js";

const words = t.inside;
const select = (name, entries) =>
  h(
    "select",
    { name },
    entries.map(([value, label]) => h("option", { value }, label)),
  );

export class InsideScreen {
  constructor(app, id) {
    this.id = id;
    this.alert = alertLine();
    this.heading = h("div", loading());
    this.log = h("div.turns", { role: "log" });
    this.moves = h("div.stack");
    this.around = h("div.around");
    this.box = wordsBox(words.label, words.placeholder);
    const main = h("div.stack", this.log, this.moves, this.alert);
    this.node = paper(
      ".compare.inside",
      h("div.toolbar", backLink(id)),
      this.heading,
      h("div.two", main, this.around),
    );
    this.do();
  }

  /** Asks for `op`, if there is one, and then shows where the player stands. */
  do(op, args) {
    return working(this.node, this.alert, async () => {
      if (op) await ask(op, { run: this.id, ...args });
      this.box.value = "";
      this.show(await ask("visit", { run: this.id }).finally(() => patch(this.heading)));
      if (!op) return;
      this.moves.querySelector("textarea, select")?.focus({ preventScroll: true });
      this.moves.scrollIntoView({ block: "nearest" });
    });
  }

  show({ town, model, roles, citizens, turns, sight, why }) {
    const title = sight ? words.you(sight.name, sight.role) : words.title;
    patch(
      this.heading,
      h("p.dateline", town),
      h("h1", title),
      h("p.standfirst", sight ? sight.setting : (why ?? words.lead)),
      sight && !turns.length && h("p.hint", words.routine),
    );
    patch(this.log, turns.map(turn));
    patch(this.around, sight && surroundings(sight));
    if (!sight) return this.moves.replaceChildren(this.door(roles, citizens));
    const now = h("p.dateline", joined(t.day(sight.day), t.hours[sight.hour], sight.place));
    const typed = form(
      ".stack",
      () => this.do("act", { words: this.box.value }),
      this.box,
      h("div.row", h("button.primary", words.act)),
    );
    const menu = this.menu(sight);
    this.moves.replaceChildren(
      now,
      ...(model ? [typed, h("details", h("summary", words.menu), menu)] : [menu]),
    );
  }

  door(roles, citizens) {
    const arrive = form(
      ".row",
      () => this.do("join", read(arrive)),
      field(words.name, h("input", { type: "text", name: "name", maxlength: 80 })),
      field(
        words.role,
        select(
          "role",
          roles.map((role) => [role, role]),
        ),
      ),
      h("button.primary", words.arrive),
    );
    const become = form(
      ".row",
      () => this.do("join", { citizen: Number(read(become).citizen) }),
      field(words.or, select("citizen", citizens)),
      h("button", words.become),
    );
    return h("div.stack", arrive, become);
  }

  /** Its fields make an order, as one would type it. */
  menu({ options, items }) {
    const label = ({ action, label, breaks }) =>
      [words.verb(action, label), ...breaks.map(words.breaks)].join(" · ");
    const action = select(
      "action",
      options.map((option) => [option.action, label(option)]),
    );
    const details = h("div.row");
    const fill = () => {
      const { targets, arguments: own } = options[action.selectedIndex];
      const aims = Object.entries(targets);
      const none = ["", "—"];
      details.replaceChildren(
        field(words.action, action),
        aims.length ? field(words.target, select("target", aims)) : "",
        field(words.side, select("side", [none, ...Object.entries(words.sides)])),
        field(words.item, select("item", [none, ...Object.entries(items)])),
        field(words.amount, h("input", { type: "number", name: "amount", min: 0 })),
        ...Object.entries(own).map(([name, choices]) =>
          field(
            name,
            choices.length
              ? select(
                  name,
                  choices.map((it) => [it, it]),
                )
              : h("input", { type: "text", name }),
          ),
        ),
      );
    };
    set(action, { onchange: () => (fill(), action.focus()) });
    fill();
    const order = () => {
      const { action, said, ...rest } = read(node);
      const given = Object.entries(rest).filter(([, value]) => value != null && value !== "");
      const parts = given.map(([name, value]) => `${name}='${value}'`);
      this.do("act", { words: [`/${action}`, ...parts, said && `"${said}"`].join(" ") });
    };
    const said = field(words.said, h("input", { type: "text", name: "said", dir: "auto" }));
    const node = form(
      ".stack.order",
      order,
      details,
      h("div.row", said, h("button.primary", words.choose)),
    );
    return node;
  }

  close() {}
}

function turn({ typed, refused, ruling, narration, seen, changes, upkeep }) {
  const signed = ([what, gain]) => `${gain > 0 ? "+" : "−"}${Math.abs(gain)} ${what}`;
  const gains = Object.entries(changes).map((it) => tag(signed(it), it[1] > 0 ? "good" : "bad"));
  const spent = Object.entries(upkeep).map(signed);
  const lines = h(
    "ul.hint",
    seen.map((line) => h("li", line)),
  );
  return h(
    "div.turn",
    !typed.startsWith("/") && h("p.typed", typed),
    narration && h("p.told", narration),
    h(narration ? "p" : "p.told", refused && [tag(words.refused, "bad"), " "], ruling),
    narration && seen.length > 0 ? h("details", h("summary.hint", words.seen), lines) : lines,
    h("p.row", gains),
    spent.length > 0 && h("p.hint", words.upkeep, spent.join(", ")),
  );
}

function surroundings({ company, holdings, rules, notes, confined }) {
  const list = (title, lines) =>
    lines.length > 0 && [
      h("h3", title),
      h(
        "ul",
        lines.map((line) => h("li", line)),
      ),
    ];
  const held = Object.entries(holdings).map(([what, count]) => `${count} ${what}`);
  return [
    list(words.here, company.length ? company : [confined ? words.confined : words.alone]),
    list(words.have, held.length ? [held.join(" · ")] : []),
    list(
      words.rules,
      Object.entries(rules).map(([number, text]) => `${number}. ${text}`),
    ),
    list(words.know, notes),
  ];
}
