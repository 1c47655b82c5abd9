// What a run is expected to take, said before it is started.

import { h, patch } from "./dom.js";
import { ask } from "./server.js";
import { t } from "./text.js";
import { joined } from "./widgets.js";

const words = t.estimate;
const TYPING_PAUSE = 300; // milliseconds

export class Estimate {
  constructor(fetch = (wish) => ask("estimate", { wish })) {
    this.fetch = fetch;
    this.node = h("p.estimate", { role: "status" });
  }

  /** With no wish, or one that would be refused, it says nothing: Simulate gives the reason. */
  update(wish) {
    clearTimeout(this.timer);
    const timer = (this.timer = setTimeout(async () => {
      const estimate = wish && (await this.fetch(wish).catch(() => null));
      if (timer === this.timer) patch(this.node, estimate && estimateLine(estimate));
    }, TYPING_PAUSE));
  }
}

export function estimateLine(estimate) {
  const { seconds, tokens, dollars, over_budget, over_allowance } = estimate;
  const cost = tokens ? price(tokens, dollars) : [words.free];
  const { reading_tokens, reading_dollars } = estimate;
  const reading = reading_tokens > 0 && [
    h("br"),
    t.documents.ofWhich,
    joined(...price(reading_tokens, reading_dollars)),
  ];
  const warning = over_allowance ? words.overAllowance : over_budget && words.overBudget;
  return [joined(words.time(seconds), ...cost, warning && h("b", warning)), reading];
}

const price = (tokens, dollars) => [t.account.tokens(tokens), dollars > 0 && t.account.dollars(dollars)];
