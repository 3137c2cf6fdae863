// The Play view: a game against the computer or a friend, with hints, taking back and review.

import { byId, control, element, singleClick, write } from "../base/dom.js";
import { has } from "../base/masks.js";
import { counted } from "../base/wording.js";
import { offerSwitch } from "../editors/rule.js";
import { clearChoices } from "../panel/choices.js";
import { Field } from "../panel/fields.js";
import { inquire, say, showProblem } from "../panel/status.js";
import { BAD, GOOD, LEGAL, USED } from "../stage/marks.js";
import { stage } from "../stage/stage.js";
import { store } from "../state/store.js";
import { Moves, markUsed } from "./verdicts.js";

const YOU = { name: "You", turn: "Your move", wins: "You win" };
const COMPUTER = { name: "The computer", turn: "The computer is thinking…", wins: "The computer wins" };
const FRIENDS = ["A", "B"]
  .map((letter) => `Player ${letter}`)
  .map((name) => ({ name, turn: `${name} to move`, wins: `${name} wins` }));
/** By who places the token: the players, in the order of their turns. */
const PLAYERS = { you: [YOU, COMPUTER], computer: [COMPUTER, YOU], friend: FRIENDS };
const MOST_MISTAKES = 50;
const MOVES_LISTED = 60;

/** @param {number} ply */
const player = (ply) => PLAYERS[store.session.placer][Math.abs(ply % 2)];

/** The length of the game when a person was last to move; below 0 if none has moved. */
function takenBackLength() {
  const length = store.session.moves.length - 1;
  return player(length) === COMPUTER ? length - 1 : length;
}

/** @param {number} length */
const goBackTo = (length) => store.commit({ moves: store.session.moves.slice(0, length) });

export class Playing {
  /** @type {View["finder"]} */
  finder = ["Type a place to play", "Play"];
  /** @type {Moves | null} What a person may play now. */
  #moves = null;
  /** @type {Promise<unknown>} Ends when that is known, or it is nobody's turn. */
  #turn = Promise.resolve();
  #signal = AbortSignal.abort();
  /** @type {number[] | null} The game, if its last move is a guess that no search proved best. */
  #guessed = null;

  /** @param {Choices} choices */
  constructor({ budget }) {
    // With other players it is another game: nobody should win one that they did not play.
    new Field("placer", {
      read: () => store.session.placer,
      apply: (placer) => store.commit({ placer: /** @type {Session["placer"]} */ (placer), moves: [] }),
    });
    offerSwitch("hints");
    byId("take-back").onclick = () => goBackTo(takenBackLength());
    byId("best").onclick = singleClick(() => this.#moves && this.#playBest("commit").catch(showProblem));
    byId("review").onclick = () => this.#review(budget).catch(showProblem);
    byId("restart").onclick = () => goBackTo(0);
  }

  /** @param {number} place */
  pick(place) {
    if (!this.#moves) return;
    if (!has(this.#moves.legal.mask, place)) return write("detail", this.#refusal(place));
    stage.finder.discard();
    store.commit({ moves: [...store.session.moves, place] });
  }

  /** @param {string} name */
  async enter(name) {
    const place = store.board.find(name);
    await this.#turn.catch(() => {});
    if (!this.#moves) throw new Error("it was not your turn: enter it again");
    if (!has(this.#moves.legal.mask, place)) throw new Error(this.#refusal(place));
    this.pick(place);
  }

  /** @param {number} place */
  #refusal(place) {
    const { board, session } = store;
    const isSpent = board.left(place, { visits: markUsed(stage.ground(), session.moves) }) <= 0;
    const cause = isSpent ? ": it is used up" : session.moves.length ? ` after ${this.#tokenName}` : "";
    return `${board.name(place)} is not a legal move${cause}.`;
  }

  get #tokenName() {
    return store.board.name(store.session.moves[store.session.moves.length - 1]);
  }

  /** The computer's own move is no step for Undo. False if there is no move. @param {"set" | "commit"} how */
  async #playBest(how) {
    const { move, proven } = await inquire("best", { moves: store.session.moves }, this.#signal);
    if (move === null) return false;
    const moves = [...store.session.moves, move];
    this.#guessed = proven ? null : moves;
    store[how]({ moves });
    return true;
  }

  /** @param {AbortSignal} signal */
  async show(signal) {
    const { moves, hints } = store.session;
    [this.#moves, this.#signal] = [null, signal];
    control("take-back").disabled = takenBackLength() < 0;
    control("review").disabled = control("restart").disabled = !moves.length;
    byId("mistakes").replaceChildren();
    const names = moves.slice(-MOVES_LISTED).map((move) => store.board.name(move));
    write("line", (moves.length > MOVES_LISTED ? ["…", ...names] : names).join(" → "));
    clearChoices();
    paint(null);
    if (moves.length) stage.reveal(moves[moves.length - 1]);
    say(player(moves.length).turn, this.#lastMove());
    this.#turn = Promise.resolve();
    if (player(moves.length) === COMPUTER && (await this.#playBest("set"))) return;
    // Judging the moves may take a search, and the game need not wait for it.
    this.#turn = inquire("play", { moves }, signal).then((answer) => this.#offer(new Moves(answer)));
    await this.#turn;
    if (hints) this.#offer(new Moves(await inquire("play", { moves, hints }, signal)));
  }

  /** @param {Moves} moves */
  #offer(moves) {
    const plies = store.session.moves.length;
    this.#moves = moves;
    moves.list(paint(moves), (place) => this.pick(place));
    control("best").disabled = !moves.legal.count;
    if (moves.legal.count) {
      return say(player(plies).turn, `${this.#lastMove()} ${moves.summary}`.trim(), moves.unknown.count > 0);
    }
    const ending = plies ? `${this.#lastMove()} No move is left.` : "The token cannot be placed.";
    say(player(store.board.isMisere ? plies : plies + 1).wins, ending);
  }

  #lastMove() {
    const [{ moves }, isWord] = [store.session, store.board.kind === "words"];
    if (!moves.length) return isWord ? "Any word can begin." : "The first move places the token.";
    const deed = moves.length > 1 || isWord ? "played" : "placed the token on";
    const doubt = moves === this.#guessed ? ", a guess, because the search ran out of time" : "";
    return `${player(moves.length - 1).name} ${deed} ${this.#tokenName}${doubt}.`;
  }

  /** @param {number} budget */
  async #review(budget) {
    if (!this.#moves) return;
    const [{ board }, { moves }, offered] = [store, store.session, this.#moves];
    byId("mistakes").replaceChildren(element("li", {}, "Reviewing…"));
    /** @type {{ mistakes: { ply: number, better: number }[] }} */
    const { mistakes } = await inquire("review", { moves, budget }, this.#signal).finally(() =>
      byId("mistakes").replaceChildren(),
    );
    const items = mistakes.slice(0, MOST_MISTAKES).map(({ ply, better }) => {
      const deed = `${player(ply).name} played ${board.name(moves[ply])}`;
      const retry = element("button", { onclick: () => goBackTo(ply) }, "Go back");
      return element(
        "li",
        {},
        `Move ${ply + 1}: ${deed}, but ${board.name(better)} ${board.spend === "nothing" ? "is better" : "wins"}.`,
        retry,
      );
    });
    const lost = board.spend === "nothing" ? "a win or a draw" : "a win";
    const summary = `${mistakes.length ? counted(mistakes.length, "move") : "No move"} threw ${lost} away.`;
    this.#offer(this.#moves ?? offered);
    byId("mistakes").replaceChildren(element("li", {}, element("b", {}, summary)), ...items);
  }
}

/** Show the game, and give its marks. @param {Moves | null} offered */
function paint(offered) {
  const [{ board }, { moves, hints }] = [store, store.session];
  const marks = stage.ground();
  const visits = markUsed(marks, moves);
  const legend = offered?.mark(marks) ?? (hints ? [GOOD, BAD] : [LEGAL]);
  stage.show({
    marks,
    visits,
    legend: [
      ["token", board.isText ? "last move" : "token"],
      ...legend,
      ...(board.usesUpPlaces ? [USED] : []),
    ],
    isStale: !offered,
    isOfMoves: true,
    path: moves,
    token: moves.at(-1),
  });
  return marks;
}
