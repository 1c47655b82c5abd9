// The first screen's town: the showcase, or some days of a preset played on instinct, in a loop.

import { link } from "./address.js";
import { h, patch } from "./dom.js";
import { TownMap } from "./map.js";
import { ask } from "./server.js";
import { t } from "./text.js";
import { iconButton, joined, temperamentKey } from "./widgets.js";

const BEAT_SECONDS = 4;
const SPEECH_SECONDS = 7; // a model's speeches are longer than a ticker's lines

export class Glimpse {
  constructor() {
    this.map = new TownMap({ talkative: true });
    this.map.close(); // its speeches follow the beats, and no clock of its own
    this.caption = h("div");
    this.switch = h("span.switch");
    this.footer = h("footer");
    const caption = h("figcaption", this.caption, this.switch);
    this.node = h("figure.portrait", caption, this.map.node, this.footer);
    this.play(!matchMedia("(prefers-reduced-motion: reduce)").matches);
    this.tick();
  }

  tick() {
    const seen = this.node.clientWidth && !document.hidden;
    if (this.playing && this.glimpse && seen && !this.map.pointed) this.show(this.beat + 1);
    setTimeout(() => this.tick(), 1000 * (this.glimpse?.run ? SPEECH_SECONDS : BEAT_SECONDS));
  }

  play(playing) {
    this.playing = playing;
    const [glyph, label] = playing ? ["pause", t.start.hold] : ["play", t.start.play];
    this.switch.replaceChildren(iconButton(glyph, label, () => this.play(!playing).focus()));
    return this.switch.firstChild;
  }

  async load(preset) {
    if (preset === this.preset) return;
    this.preset = preset;
    const glimpse = await ask("glimpse", { preset: preset?.id ?? null });
    if (preset !== this.preset) return;
    this.glimpse = glimpse;
    this.cast = new Map(glimpse.cast.map((one) => [one.id, one]));
    const { run } = glimpse;
    const ways = run && [
      link(".link", { run, day: 1 }, t.start.readStory),
      link(".link", { run, view: "report" }, t.notice.report),
      link(".link", { run, view: "fork" }, t.start.forkIt),
    ];
    patch(this.footer, ways ? h("p", ways) : h("ul.key", temperamentKey()));
    this.show(0);
  }

  show(index) {
    const { town, days, beats, run, rules } = this.glimpse;
    this.beat = index % beats.length || 0;
    const beat = beats[this.beat] ?? { day: 0 };
    patch(
      this.caption,
      h("small", joined(t.day(beat.day), t.hours[beat.hour], run ? t.recording.label : t.start.byInstinct)),
      h("strong", town.name),
      h("span", run ? rules : town.description),
    );
    this.map.show(this.cast, { ...days[beat.day], ...beat });
  }
}
