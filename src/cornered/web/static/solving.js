// The Board mode: the winning starts, kept up to date while the board is edited.

import { byId, counted } from "./dom.js";
import { LOOKS, OUTSIDE, PLAIN, UNKNOWN, WALL, WINNING } from "./marks.js";
import { has, members, placeSet, stamp } from "./masks.js";
import { MazeEditor } from "./maze-editor.js";
import { clearChoices, showChoices, showProblem } from "./panel.js";
import { RowEditor } from "./row-editor.js";

const MOST_BEACONS = 300; // So few winning starts would be lost on a large map.
const PROMPTS = {
  maze: "Whoever places the token on a star wins. Click or drag to paint walls.",
  row: "Type some counters.",
  graph: "Choose a vertex to see why it wins or loses.",
  words: "Choose a word to see why it wins or loses.",
};

export class Solving {
  #desk;
  #editors;
  #answer = null; // the newest, which during a drag may be for an earlier stroke
  #asking = 0; // the number of the question in flight
  #asked = 0;

  constructor(desk, choices) {
    this.#desk = desk;
    const edited = (changes) => this.#edited(changes);
    this.#editors = { maze: new MazeEditor(desk, edited, choices), row: new RowEditor(desk, edited) };
    byId("undo-edit").onclick = () => this.undo();
  }

  get #editor() {
    return this.#editors[this.#desk.board.kind];
  }

  undo() {
    this.#desk.undo();
  }

  pick(place) {
    if (!this.#editor) this.#explain(place);
    else if (!this.#desk.opening) this.#editor.pick(place);
  }

  stroke(place, hasMoved) {
    const edits = document.querySelector("[name=tool]:checked").value === "edit" && !this.#desk.opening;
    return edits ? this.#editor?.stroke(place, hasMoved) : null;
  }

  #explain(start) {
    this.#desk.change({ mode: "why", start });
    this.#desk.stage.reveal(start);
  }

  async refresh() {
    this.#answer = null;
    this.#editor?.refresh();
    this.#desk.say("Solving…", "");
    clearChoices();
    this.#paint(true);
    await this.#solve();
  }

  /** Edits that come while a quick solve runs are sent together when it ends. A search is cut off. */
  #edited(changes) {
    this.#desk.record({ ...changes, start: null, moves: [] });
    this.#paint(true);
    if (!this.#asking || this.#desk.board.searches) this.#solve().catch(showProblem);
  }

  async #solve() {
    const question = (this.#asking = ++this.#asked);
    try {
      let session;
      while (session !== this.#desk.session) {
        session = this.#desk.session;
        const { winning, unknown } = await this.#desk.ask("solve");
        this.#answer = { winning: placeSet(winning), unknown: placeSet(unknown) };
        this.#paint(session !== this.#desk.session);
        this.#report(session.range);
      }
    } finally {
      if (this.#asking === question) this.#asking = 0;
    }
  }

  #paint(stale) {
    const { board, stage, session } = this.#desk;
    const marks = this.#desk.ground();
    const legend = [WINNING, PLAIN];
    if (this.#answer) {
      // An older answer may name cells that have been walled up since.
      const { open } = board;
      const stillOpen = ({ mask }) => (stale && open ? mask.map((bits, at) => bits & open[at]) : mask);
      stamp(marks, stillOpen(this.#answer.winning), WINNING);
      stamp(marks, stillOpen(this.#answer.unknown), UNKNOWN);
      if (this.#answer.unknown.count) legend.push(UNKNOWN);
    } else legend.length = 0;
    if (board.kind === "maze") legend.push(WALL);
    if (session.range) legend.push(OUTSIDE);
    const state = (place) => (stale ? "" : LOOKS[marks[place]].name);
    const isRare = this.#answer?.winning.count <= MOST_BEACONS;
    const beacons = isRare ? members(this.#answer.winning.mask, MOST_BEACONS) : [];
    stage.show({ marks, legend, stale, state, beacons, text: (place) => board.text(place) });
  }

  #report(range) {
    const { board } = this.#desk;
    const { winning, unknown } = this.#answer;
    let verdict = winning.count ? counted(winning.count, "winning start") : "No winning start";
    let detail = PROMPTS[board.kind];
    if (unknown.count) {
      verdict = `${counted(unknown.count, "start")} unknown`;
      detail = `The search ran out of time. It found ${counted(winning.count, "winning start")}.`;
    } else if (board.kind === "row" && board.size) {
      const [first, last] = range ?? [0, board.size - 1];
      const outcome = has(winning.mask, first) ? "loses" : "wins";
      detail = `With the token on ${first + 1} and play up to ${last + 1}, the mover ${outcome}.`;
    }
    this.#desk.say(verdict, detail, unknown.count > 0);
    showChoices("Winning starts", winning, (place) => board.name(place), (place) => this.#explain(place));
  }
}
