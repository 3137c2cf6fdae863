// The session, the board that it opens, and the mode that shows it. Every change goes through here.

import { Line, shareId } from "./api.js";
import { boardFrom } from "./boards.js";
import { byId } from "./dom.js";
import { OUTSIDE } from "./marks.js";
import { clearProblem, showAnswer, showBoard, showProblem } from "./panel.js";
import { Stage } from "./stage.js";
import { saveSession } from "./storage.js";

const FIRST_BUDGET = 3;
const MOST_UNDOS = 100;
const FRESH = { range: null, start: null, moves: [], mode: "board", placer: "you", hints: false };

export class Desk {
  /** All that a reload must keep. It is replaced, never changed, so the history can hold old ones. */
  session = FRESH;
  board = null;
  stage = new Stage();
  modes = {};
  #line = new Line((busy) => document.querySelector("main").classList.toggle("busy", busy));
  #opener = new Line(this.#line.onBusy);
  #history = [];
  #turns = Promise.resolve();
  #budget = FIRST_BUDGET;

  constructor(longestBudget) {
    this.longestBudget = longestBudget;
    byId("longer").onclick = () => {
      this.#budget = Math.min(5 * this.#budget, longestBudget);
      this.refresh();
    };
  }

  /** Whether the board on screen is about to be replaced, so that it must not be edited. */
  get opening() {
    return this.#opener.busy;
  }

  /** Read a session's board and show it. If that fails, nothing changes.
   * A `mode` of null keeps the one on screen, which the user may switch while the board is read. */
  async open(wanted) {
    const { board: description, moves } = await this.#opener.ask("open", wanted.source, {
      range: wanted.range,
      moves: wanted.moves,
    });
    const board = boardFrom(description);
    if (board.source) shareId(wanted.source, board.source);
    const game = moves.length && !wanted.moves ? { moves, mode: "play" } : {};
    const session = { ...FRESH, ...wanted, ...game, source: board.source ?? wanted.source };
    session.mode ??= this.session.mode;
    this.board = board;
    this.#budget = FIRST_BUDGET;
    this.stage.setBoard(board);
    this.change(session);
  }

  /** As `open`, so that Undo brings back the board before. */
  async replace(wanted) {
    const before = this.session;
    await this.open(wanted);
    if (before.source) this.remember(before);
  }

  /** Run an action once those before it are done, so that it builds on them. */
  inTurn(action) {
    this.#turns = this.#turns.then(action).catch(showProblem);
  }

  /** Change the source by the fields that `changes(board)` gives. The game ends, but Undo brings it back. */
  edit(changes, keepsRange = true) {
    this.inTurn(() => {
      const { session } = this;
      const source = { ...session.source, ...changes(this.board) };
      const range = keepsRange ? session.range : null;
      return this.replace({ ...session, source, range, start: null, moves: [], mode: null });
    });
  }

  remember(session = this.session) {
    this.#history = [...this.#history.slice(-MOST_UNDOS), session];
    byId("undo-edit").disabled = false;
  }

  undo() {
    this.inTurn(async () => {
      if (this.#history.length) await this.open({ ...this.#history.pop(), mode: null });
      byId("undo-edit").disabled = !this.#history.length;
    });
  }

  cancelOpening() {
    this.#opener.cancel();
  }

  /** Change the session, without asking the server anything. */
  record(changes) {
    this.session = { ...this.session, ...changes };
    saveSession(this.session, showProblem);
  }

  change(changes) {
    this.record(changes);
    clearProblem();
    this.refresh();
  }

  refresh() {
    showBoard(this.session, this.board);
    this.stage.mode = this.modes[this.session.mode];
    this.stage.mode.refresh().catch(showProblem);
  }

  /** The fields that every call about this board has. */
  get context() {
    return { range: this.session.range, budget: this.#budget };
  }

  /** Only the newest question is ever answered. */
  ask(call, fields) {
    return this.#line.ask(call, this.session.source, { ...this.context, ...fields });
  }

  /** The marks of the bare board. */
  ground() {
    const { range } = this.session;
    const marks = this.board.ground();
    return range ? marks.fill(OUTSIDE, 0, range[0]).fill(OUTSIDE, range[1] + 1) : marks;
  }

  /** `unsettled` offers a longer search. */
  say(verdict, detail, unsettled = false) {
    showAnswer(verdict, detail);
    byId("longer").hidden = !unsettled || this.#budget >= this.longestBudget;
  }
}
