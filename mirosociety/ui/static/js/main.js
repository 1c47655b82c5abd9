// Puts the page together, and shows the screen that the address names.

import { here, link, visit } from "./address.js";
import { CompareScreen } from "./compare.js";
import { DocumentsDialog } from "./documents.js";
import { delegate, h } from "./dom.js";
import { Editor } from "./editor.js";
import { GalleryScreen } from "./gallery.js";
import { icon } from "./icons.js";
import { InsideScreen } from "./inside.js";
import { loadPlotly } from "./metrics.js";
import { ModelDialog } from "./model.js";
import { ReportScreen } from "./report.js";
import { RunScreen } from "./run.js";
import { RunList } from "./runs.js";
import { ask, attempt, connect, envelope } from "./server.js";
import { ShareDialog } from "./share.js";
import { SourcesScreen } from "./sources.js";
import { StartScreen } from "./start.js";
import { language, otherLanguage, switchLanguage, t } from "./text.js";
import { alertLine, button, dots, iconButton } from "./widgets.js";

const THEME = "mirosociety.theme";

function themeSwitch() {
  const { classList } = document.body;
  const chosen = localStorage.getItem(THEME);
  if (chosen) classList.toggle("dark", chosen === "dark");
  return iconButton("theme", t.bar.theme, () =>
    localStorage.setItem(THEME, classList.toggle("dark") ? "dark" : "light"),
  );
}

function languageSwitch() {
  const { code, name, short } = otherLanguage;
  const attributes = { type: "button", lang: code, title: name, "aria-label": `${short}: ${name}` };
  return h("button.bare", attributes, { onclick: switchLanguage }, short);
}

/** None for the first screen, which is kept so that it loses nothing. */
function screenAt(app, { run, view, against }) {
  if (view === "gallery") return new GalleryScreen(app);
  if (!run) return null;
  if (view === "inside") return new InsideScreen(app, run);
  if (view === "sources") return new SourcesScreen(app, run);
  if (against) return new CompareScreen(app, run, against);
  return view === "report" ? new ReportScreen(app, run) : new RunScreen(app, run);
}

export async function mount({ element, props, server, watch, retime }) {
  connect(server);
  const root = element.querySelector("#miro");
  root.lang = language;
  const alert = root.appendChild(alertLine());
  const app = await attempt(alert, () => ask("welcome"));
  if (!app) return;

  const editor = new Editor(app);
  const documents = new DocumentsDialog(app);
  const runs = new RunList(app);
  const share = new ShareDialog(app);
  const model = new ModelDialog(app, () => start.changed());
  Object.assign(app, {
    edit: (...args) => editor.open(...args),
    again: ({ id, population, days }) => editor.open({ run: id }, { population, days }),
    bring: () => documents.open(),
    share: (run) => share.open(run),
    chooseModel: () => model.open(),
  });
  const start = new StartScreen(app);
  const slot = h("div.slot");
  const main = h("main.screen", start.node);
  let screen = null;

  function route() {
    root.querySelectorAll("dialog[open]").forEach((dialog) => dialog.close());
    screen?.close();
    screen?.node.remove();
    document.title = "MiroSociety";
    screen = screenAt(app, here());
    start.node.hidden = Boolean(screen);
    root.dataset.screen = screen?.controls ? "run" : "other";
    slot.replaceChildren(screen?.controls?.node ?? "");
    if (screen) main.append(screen.node);
    else start.enter();
    if (!screen && (app.allowance || app.own_model)) model.change(); // either may have run out
    retime();
  }

  const mark = h("img", { src: "page/mark.svg", alt: "" });
  const brand = link(".brand", {}, { "aria-label": t.bar.home }, mark, h("span", "MiroSociety"));
  const gallery = [{ title: t.bar.gallery }, icon("gallery"), h("span", t.bar.gallery)];
  const tools = h(
    "nav.tools",
    link(".button.quiet.folds", { view: "gallery" }, gallery),
    button(".quiet.folds.past", "runs", t.bar.runs, () => runs.open()),
    button(".quiet.folds", "key", t.bar.model, app.chooseModel),
    languageSwitch(),
    themeSwitch(),
  );
  const lost = h("p.lost", { role: "alert" }, dots(), h("b", t.lost.title), " ", t.lost.help);
  const dialogs = [editor, documents, runs, share, model].map(({ node }) => node);
  root.replaceChildren(h("header.bar", brand, slot, tools), main, lost, ...dialogs);
  delegate(root, "go", (_, anchor) => visit(anchor.href));
  addEventListener("popstate", route);

  // What the gr.Timer of page.py sends, whether it ticks, and what comes back.
  window.miro = {
    cursor: () => JSON.stringify(envelope(screen?.poll?.() ?? { cursor: null })),
    timer: () => ({ __type__: "update", active: Boolean(screen?.poll) }),
  };
  watch("value", () => screen?.receive?.(JSON.parse(props.value)));
  route();
  model.finishSignIn();
  // Fetched while the visitor reads the first screen; the chart reports a failure.
  setTimeout(() => loadPlotly().catch(() => {}), 1500);
}
