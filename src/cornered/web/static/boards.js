// A board as the page knows it: how to name its places, describe it, and lay it out.

import { counted } from "./dom.js";
import { GraphView } from "./graph.js";
import { GridView } from "./grid.js";
import { PLAIN, WALL } from "./marks.js";
import { fromBase64, stamp } from "./masks.js";

const COUNTER_RULE = " A number says how many more times a place can be entered.";
const MAZE_MOVES = {
  orthogonal: "up, down, left or right",
  king: "like a chess king",
  knight: "like a chess knight",
  hex: "to one of the six cells around it",
};

/** Enough columns to give `size` tiles about the shape of the screen. */
const columnsFor = (size, aspect, shape) =>
  Math.max(Math.min(Math.round(Math.sqrt((size * shape) / aspect)), size), 1);

class Board {
  /** Whether its answer may take a search. */
  searches = false;
  /** Whether lines between its places would cross out the labels. */
  crowded = false;
  counters = null;

  /** A fresh mark for each place. */
  ground() {
    return new Uint8Array(this.size).fill(PLAIN);
  }

  /** How many more times a place can be entered. */
  left(place, visits) {
    return BigInt(this.counters?.[place] ?? 1) - BigInt(visits);
  }

  /** What is written on a place. */
  text(place, visits = 0) {
    return String(this.left(place, visits));
  }
}

class Maze extends Board {
  constructor({ directed, ...source }) {
    super();
    const { rows, columns, counters, moves } = source;
    Object.assign(this, { source, rows, columns, counters, size: rows * columns, searches: directed });
    this.open = fromBase64(source.open);
    this.facts = `Maze of ${rows.toLocaleString("en")} × ${counted(columns, "cell")}`;
    const repeats = counters ? `.${COUNTER_RULE}` : ", and never to a cell that it has visited.";
    this.rule = `Here the token moves ${MAZE_MOVES[moves] ?? "by the maze's own steps"}${repeats}`;
  }

  ground() {
    const marks = new Uint8Array(this.size).fill(WALL);
    stamp(marks, this.open, PLAIN);
    return marks;
  }

  /** Without its brackets, a cell such as (5,870) would read as one number. */
  name(place) {
    return `(${Math.floor(place / this.columns) + 1},${(place % this.columns) + 1})`;
  }

  view() {
    const { size, columns } = this;
    const shear = this.source.moves === "hex" ? 0.5 : 0;
    return new GridView({ size, columns: columns || 1, shear, written: this.counters !== null, ruled: true });
  }
}

class Row extends Board {
  constructor(source) {
    super();
    this.source = source;
    this.counters = source.counters.match(/\d+/g) ?? [];
    this.size = this.counters.length;
    this.facts = `Row of ${counted(this.size, "place")}, reach ${source.reach.toLocaleString("en")}`;
    const reach = counted(source.reach, "place");
    this.rule = `Here the token stays, or moves up to ${reach} right.${COUNTER_RULE}`;
  }

  name(place) {
    return String(place + 1);
  }

  view(shape) {
    const fitsOneLine = this.size <= (shape > 1.15 ? 14 : 7);
    const columns = fitsOneLine ? this.size || 1 : 5 * Math.ceil(columnsFor(this.size, 1, shape) / 5);
    return new GridView({ size: this.size, columns, written: true, caption: this.name });
  }
}

class Labelled extends Board {
  searches = true;
  crowded = true;

  constructor(labels) {
    super();
    Object.assign(this, { labels, size: labels.length });
  }

  name(place) {
    return this.labels[place];
  }

  text(place, visits = 0) {
    return this.name(place) + (this.counters ? ` ×${this.left(place, visits)}` : "");
  }

  view(shape) {
    const [size, aspect] = [this.size, 3];
    return new GridView({ size, aspect, columns: columnsFor(size, aspect, shape), written: true });
  }
}

class Words extends Labelled {
  rule = "Here a move is a new word that begins with the last letter of the word before.";

  constructor({ labels }) {
    super(labels);
    this.facts = `Word chain of ${counted(this.size, "word")}`;
  }
}

class Graph extends Labelled {
  constructor({ labels, counters, edge_count: edgeCount, ...drawing }) {
    super(labels);
    Object.assign(this, { counters, drawing, crowded: !drawing.points });
    const [noun, link] = drawing.directed ? ["Directed graph", "arrow"] : ["Graph", "edge"];
    this.facts = `${noun} of ${counted(this.size, "vertex", "vertices")} and ${counted(edgeCount, link)}`;
    if (!drawing.points) this.facts += ". It is too large to lay out, so each vertex is a tile: zoom in.";
    const repeats = counters ? `.${COUNTER_RULE}` : ", and never to a vertex that it has visited.";
    this.rule = `Here the token moves along an ${link}${repeats}`;
  }

  view(shape) {
    return this.drawing.points ? new GraphView(this.drawing, shape < 1.1) : super.view(shape);
  }
}

const KINDS = { maze: Maze, row: Row, words: Words, graph: Graph };

/** A maze or a row has a `source` of its own, which the page can edit. */
export const boardFrom = (description) =>
  Object.assign(new KINDS[description.kind](description), { kind: description.kind });
