// The Advise view: it joins a game that is played elsewhere, and says what to play now.

import { byId } from "../base/dom.js";
import { clearChoices } from "../panel/choices.js";
import { Field } from "../panel/fields.js";
import { inquire, say } from "../panel/status.js";
import { BAD, GOOD, PLAIN, USED } from "../stage/marks.js";
import { stage } from "../stage/stage.js";
import { store } from "../state/store.js";
import { Moves, markUsed } from "./verdicts.js";

export const joinedGame = () => ({ after: store.session.after, used: store.session.used.split("\n") });

/** The move before it is now among the used ones. @param {string} name */
function follow(name) {
  const { after, used } = store.session;
  const isBareLetter = store.board.kind === "words" && [...after].length === 1;
  stage.finder.discard();
  store.commit({
    after: name.trim(),
    used: [used.trim(), isBareLetter ? "" : after].filter(Boolean).join("\n"),
  });
}

export class Advising {
  /** @type {View["finder"]} */
  finder = ["Next place played", "Add"];

  constructor() {
    for (const id of /** @type {const} */ (["after", "used"])) {
      new Field(id, { read: () => store.session[id], apply: (text) => store.commit({ [id]: text }) });
    }
    byId("forget-game").onclick = () => store.commit({ after: "", used: "" });
  }

  /** @param {number} place */
  pick(place) {
    if (stage.ground()[place] === PLAIN) follow(store.board.name(place));
  }

  /** An opponent's word need not be on the list. @param {string} name */
  enter(name) {
    follow(store.board.kind === "words" ? name : store.board.name(store.board.find(name)));
  }

  /** The legal moves come at once, then the best, and last the verdict on each. @param {AbortSignal} signal */
  async show(signal) {
    const [{ board }, game] = [store, joinedGame()];
    clearChoices();
    say("Working it out…");
    stage.show({ marks: stage.ground(), legend: [GOOD, BAD], isStale: true, isOfMoves: true });
    const answer = await inquire("play", game, signal);
    if (answer.token !== null) stage.reveal(answer.token);
    if (!this.#offer(answer).legal.count) {
      return say("There is no move", `Whoever is to move has ${board.isMisere ? "won" : "lost"}.`);
    }
    const { move, proven } = await inquire("best", game, signal);
    const advice = proven ? `Play ${board.name(move)}` : `A guess: ${board.name(move)}`;
    say(advice, "Judging the other moves…");
    const { summary, unknown } = this.#offer(await inquire("play", { ...game, hints: true }, signal));
    say(advice, summary, unknown.count > 0);
  }

  /** @param {Record<string, any>} answer */
  #offer(answer) {
    const [moves, marks] = [new Moves(answer), stage.ground()];
    const visits = markUsed(marks, answer.used);
    /** @type {LegendEntry[]} */
    const legend = [
      ["token", "last move"],
      ...moves.mark(marks),
      ...(store.board.usesUpPlaces ? [USED] : []),
    ];
    stage.show({ marks, legend, visits, token: answer.token, isOfMoves: true });
    moves.list(marks, (place) => this.pick(place));
    return moves;
  }
}
