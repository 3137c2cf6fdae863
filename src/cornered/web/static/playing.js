// The Play mode: a game against the computer or a friend, with hints, undo and review.

import { byId, counted, element, onValue } from "./dom.js";
import { BAD, GOOD, LEGAL, LOOKS, PLAIN, UNKNOWN, USED, WALL } from "./marks.js";
import { has, placeSet, stamp } from "./masks.js";
import { clearChoices, showChoices, showProblem } from "./panel.js";

/** By who places the token: the players, in the order of their turns. */
const PLAYERS = { you: ["you", "computer"], computer: ["computer", "you"], friend: ["A", "B"] };
const WORDS = {
  you: { name: "You", turn: "Your move", wins: "You win" },
  computer: { name: "The computer", turn: "The computer is thinking…", wins: "The computer wins" },
  A: { name: "Player A", turn: "Player A to move", wins: "Player A wins" },
  B: { name: "Player B", turn: "Player B to move", wins: "Player B wins" },
};
const SIGNS = { [GOOD]: " ★ wins", [BAD]: " ✕ loses", [UNKNOWN]: " ? unknown" };
const MOST_MISTAKES = 50;
const MOVES_LISTED = 10;

export class Playing {
  #desk;
  #legal = null; // the mask of the moves that a person may make now
  #guessed = null; // the moves, if the last of them is a guess that no search proved best

  constructor(desk) {
    this.#desk = desk;
    onValue("placer", (placer) => desk.change({ placer }));
    byId("hints").onchange = (event) => desk.change({ hints: event.target.checked });
    byId("undo-move").onclick = () => this.undo();
    byId("best").onclick = () => this.#legal && this.#playBest().catch(showProblem);
    byId("review").onclick = () => this.#review().catch(showProblem);
    byId("restart").onclick = () => this.#goBackTo(0);
  }

  #player(ply) {
    return PLAYERS[this.#desk.session.placer][ply % 2];
  }

  /** Back to the last position in which a person was to move; -1 if there is none. */
  get #undoneLength() {
    const length = this.#desk.session.moves.length - 1;
    return this.#player(length) === "computer" ? length - 1 : length;
  }

  undo() {
    const length = this.#undoneLength;
    if (length >= 0) this.#desk.change({ moves: this.#desk.session.moves.slice(0, length) });
  }

  #goBackTo(length) {
    this.#desk.remember();
    this.#desk.change({ moves: this.#desk.session.moves.slice(0, length) });
  }

  pick(place) {
    if (!this.#legal || this.#desk.opening) return;
    if (has(this.#legal, place)) this.#push(place);
    else byId("detail").textContent = `${this.#desk.board.name(place)} is not a legal move.`;
  }

  #push(move, proven = true) {
    const moves = [...this.#desk.session.moves, move];
    this.#guessed = proven ? null : moves;
    this.#desk.change({ moves });
  }

  /** False if there is no move. */
  async #playBest() {
    const { move, proven } = await this.#desk.ask("best", { moves: this.#desk.session.moves });
    if (move !== null) this.#push(move, proven);
    return move !== null;
  }

  async refresh() {
    const { moves, placer, hints } = this.#desk.session;
    const isComputers = this.#player(moves.length) === "computer";
    this.#legal = null;
    byId("placer").value = placer;
    byId("hints").checked = hints;
    byId("undo-move").disabled = this.#undoneLength < 0;
    byId("review").disabled = byId("restart").disabled = !moves.length;
    byId("mistakes").replaceChildren();
    byId("line").textContent = this.#recentMoves();
    clearChoices();
    this.#paint(null);
    if (moves.length) this.#desk.stage.reveal(moves.at(-1));
    this.#desk.say(WORDS[this.#player(moves.length)].turn, this.#lastMove());
    if (isComputers && (await this.#playBest())) return;
    // Judging the moves may take a search, and the game need not wait for it.
    this.#show(await this.#desk.ask("play", { moves }));
    if (hints) this.#show(await this.#desk.ask("play", { moves, hints }));
  }

  #show(answer) {
    const sets = Object.fromEntries(Object.entries(answer).map(([name, set]) => [name, placeSet(set)]));
    const marks = this.#paint(sets);
    const label = (place) => this.#desk.board.name(place) + (SIGNS[marks[place]] ?? "");
    this.#legal = sets.legal.mask;
    byId("best").disabled = !sets.legal.count;
    this.#report(sets);
    showChoices("Legal moves", sets.legal, label, (place) => this.pick(place));
  }

  #recentMoves() {
    const { session: { moves }, board } = this.#desk;
    const names = moves.slice(-MOVES_LISTED).map((move) => board.name(move));
    return (moves.length > MOVES_LISTED ? ["…", ...names] : names).join(" → ");
  }

  #lastMove() {
    const { session: { moves }, board } = this.#desk;
    if (!moves.length) return "The first move places the token.";
    const deed = moves.length > 1 ? "played" : "placed the token on";
    const doubt = moves === this.#guessed ? ", a guess, because the search ran out of time" : "";
    return `${WORDS[this.#player(moves.length - 1)].name} ${deed} ${board.name(moves.at(-1))}${doubt}.`;
  }

  #report({ legal, winning, unknown }) {
    const plies = this.#desk.session.moves.length;
    if (!legal.count) {
      const ending = plies ? `${this.#lastMove()} No move is left.` : "The token cannot be placed.";
      return this.#desk.say(WORDS[this.#player(plies + 1)].wins, ending);
    }
    let hint = "";
    if (winning?.count) hint = ` ${counted(winning.count, "move wins", "moves win")}.`;
    else if (unknown?.count) hint = " The search found no winning move in time.";
    else if (winning) hint = " Every move loses.";
    this.#desk.say(WORDS[this.#player(plies)].turn, this.#lastMove() + hint, unknown?.count > 0);
  }

  #paint(sets) {
    const { board, stage, session: { moves, hints } } = this.#desk;
    const marks = this.#desk.ground();
    const visits = new Map();
    for (const move of moves) visits.set(move, (visits.get(move) ?? 0) + 1);
    for (const [place, count] of visits) if (board.left(place, count) <= 0) marks[place] = USED;
    if (sets) stamp(marks, sets.legal.mask, sets.winning ? BAD : LEGAL);
    if (sets?.winning) stamp(marks, sets.winning.mask, GOOD);
    if (sets?.unknown) stamp(marks, sets.unknown.mask, UNKNOWN);
    const legend = [["token", "token"], ...(hints ? [GOOD, BAD] : [LEGAL]), USED];
    if (sets?.unknown?.count) legend.push(UNKNOWN);
    if (board.kind === "maze") legend.push(WALL);
    stage.show({
      marks,
      legend,
      stale: !sets || (hints && !sets.winning),
      path: board.crowded ? [] : moves,
      token: moves.at(-1),
      text: (place) => board.text(place, visits.get(place)),
      state: (place) => (marks[place] === PLAIN ? "" : LOOKS[marks[place]].name),
    });
    return marks;
  }

  async #review() {
    if (!this.#legal) return;
    const { session: { moves }, board, longestBudget } = this.#desk;
    const { mistakes } = await this.#desk.ask("review", { moves, budget: longestBudget });
    const items = mistakes.slice(0, MOST_MISTAKES).map(({ ply, better }) => {
      const deed = `${WORDS[this.#player(ply)].name} played ${board.name(moves[ply])}`;
      const retry = element("button", { onclick: () => this.#goBackTo(ply) }, "Go back");
      return element("li", {}, `Move ${ply + 1}: ${deed}, but ${board.name(better)} wins.`, retry);
    });
    const summary = `${mistakes.length ? counted(mistakes.length, "move") : "No move"} threw a win away.`;
    byId("mistakes").replaceChildren(element("li", {}, element("b", {}, summary)), ...items);
  }
}
