import { h } from "./dom.js";
import { t } from "./text.js";
import { field } from "./widgets.js";

const ONLINE = "feed forum prediction";
const ARENAS = { usual: "", online: ONLINE, both: `talk town politics ${ONLINE}` };

export function numberField(name, attributes) {
  return field(t.options[name], h("input", { type: "number", name, ...attributes }));
}

/** The inputs under `node` by name. A number that cannot be read goes as text, to be refused. */
export function read(node) {
  const value = (input) => {
    if (input.type === "checkbox") return input.checked;
    if (input.type !== "number") return input.value;
    if (input.validity.badInput) return "?";
    return input.value === "" ? null : input.valueAsNumber;
  };
  return Object.fromEntries([...node.querySelectorAll("[name]")].map((i) => [i.name, value(i)]));
}

export function write(node, values) {
  for (const input of node.querySelectorAll("[name]")) {
    if (!(input.name in values)) continue;
    input[input.type === "checkbox" ? "checked" : "value"] = values[input.name] ?? "";
  }
}

/** The size of a run, with its seed, budget and pressure folded away. */
export function runOptions(limits, ...extras) {
  const placeholder = t.options.usual;
  const pressure = h("input", { type: "checkbox", name: "pressure", checked: true });
  const places = Object.entries(ARENAS).map(([name, value]) => h("option", { value }, t.online.places[name]));
  const more = h(
    "div.more",
    numberField("seed", { min: 0, placeholder: t.options.random }),
    numberField("max_dollars", { min: 0, step: "any", placeholder }),
    numberField("max_tokens", { min: 0, placeholder }),
    field(t.online.where, h("select", { name: "arenas" }, places)),
    h("label.check", pressure, t.options.pressure),
    h("label.check", h("input", { type: "checkbox", name: "long_memory" }), t.options.longMemory),
    limits.tools.length > 0 &&
      h("label.check", h("input", { type: "checkbox", name: "tools" }), t.options.tools(limits.tools.join(", "))),
    extras,
  );
  const speeds = ["live", "fast"].map((value) => h("option", { value }, t.speeds[value]));
  const details = h("details", h("summary", t.options.more), more);
  addEventListener("click", (event) => details.contains(event.target) || (details.open = false));
  return h(
    "div.options",
    numberField("population", { value: Math.min(25, limits.population), min: 2, max: limits.population }),
    numberField("days", { value: Math.min(30, limits.days), min: 1, max: limits.days }),
    field(t.options.speed, h("select", { name: "speed" }, speeds)),
    details,
  );
}
