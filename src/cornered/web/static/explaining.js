// The Why mode: the library's reason for one start or the whole board, in words and on the board.

import { byId, counted, element } from "./dom.js";
import { BARRIER, COMPONENT, GOOD, LOOKS, OUTSIDE, PLAIN, UNKNOWN, WALL, WINNING } from "./marks.js";
import { members, placeSet, stamp } from "./masks.js";
import { clearChoices } from "./panel.js";

const LAYERS = { component: COMPONENT, winning: WINNING, unknown: UNKNOWN, barrier: BARRIER };
const VERDICTS = { winning: "is a winning start", losing: "is a losing start", unknown: "is not settled" };

export class Explaining {
  #desk;

  constructor(desk) {
    this.#desk = desk;
    byId("whole").onclick = () => desk.change({ start: null });
    byId("play-from").onclick = () => {
      desk.remember();
      desk.change({ mode: "play", moves: [this.#start], placer: "you" });
      byId("canvas").focus();
    };
  }

  /** A row's range is explained from its first place. */
  get #start() {
    const { start, range } = this.#desk.session;
    return start ?? range?.[0] ?? null;
  }

  undo() {
    this.#desk.undo();
  }

  pick(start) {
    if (this.#desk.ground()[start] === PLAIN) this.#desk.change({ start });
  }

  async refresh() {
    const start = this.#start;
    byId("play-from").hidden = start === null;
    byId("whole").hidden = this.#desk.session.start === null;
    byId("reasons").replaceChildren();
    clearChoices();
    this.#desk.say("Working it out…", "");
    this.#paint({ marks: this.#desk.ground(), legend: [], stale: true });
    const reason = await this.#desk.ask("explain", { start });
    this.#report(reason, start);
    this.#paint(this.#scene(reason, start));
  }

  #paint(scene) {
    const { board, stage } = this.#desk;
    const state = (place) => (scene.marks[place] === PLAIN ? "" : LOOKS[scene.marks[place]].name);
    stage.show({ ...scene, token: this.#start, state, text: (place) => board.text(place) });
  }

  #scene(reason, start) {
    const marks = this.#desk.ground();
    const legend = start === null ? [] : [["token", "start"]];
    const startWins = start !== null && reason.verdict === "winning";
    for (const [layer, mark] of Object.entries(LAYERS)) {
      stamp(marks, placeSet(reason[layer]).mask, mark);
      if (reason[layer].count || (mark === WINNING && startWins)) legend.push(mark);
    }
    if (startWins) marks[start] = WINNING;
    const { crowded } = this.#desk.board;
    if (crowded && reason.reply !== null) {
      marks[reason.reply] = GOOD;
      legend.push([GOOD, "winning reply"]);
    }
    if (crowded) return { marks, legend };
    const [path, pathName] = this.#path(reason, start);
    if (reason.pairs.length) legend.push(["pair", "pair"]);
    if (path.length > 1) legend.push(["path", pathName]);
    if (this.#desk.board.kind === "maze") legend.push(WALL);
    if (this.#desk.session.range) legend.push(OUTSIDE);
    return { marks, legend, path, pairs: reason.pairs };
  }

  #path({ reply, path, winning }, start) {
    if (reply !== null) return [[start, reply], "winning reply"];
    if (this.#desk.board.kind !== "row") return [path, "alternating path"];
    return [members(placeSet(winning).mask, winning.count).reverse(), "chain"];
  }

  #report({ verdict, paragraphs, winning, unknown }, start) {
    const { board } = this.#desk;
    const tally = counted(winning.count, "winning start") + (unknown.count ? " found" : "");
    const heading = start === null ? tally : `${board.name(start)} ${VERDICTS[verdict]}`;
    const prompt = `Choose ${start === null ? "a" : "another"} place to see its reason.`;
    this.#desk.say(heading, prompt, verdict === "unknown" || unknown.count > 0);
    byId("reasons").replaceChildren(...paragraphs.map((text) => element("p", {}, text)));
  }
}
