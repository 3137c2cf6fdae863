// Joins the parts of the page, and opens the first board.

import { Desk } from "./desk.js";
import { byId } from "./dom.js";
import { Explaining } from "./explaining.js";
import { offerExport } from "./exporting.js";
import { takeLinkedSession } from "./link.js";
import { Opener, firstExample, offerExamples } from "./opening.js";
import { clearProblem, showProblem } from "./panel.js";
import { Playing } from "./playing.js";
import { Solving } from "./solving.js";
import { loadSession } from "./storage.js";

function offerThemes(stage) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    document.documentElement.dataset.theme = localStorage.theme ?? "";
    stage.recolour();
  };
  byId("theme").onclick = () => {
    // A second press goes back to following the system.
    const opposite = system.matches ? "light" : "dark";
    if (localStorage.theme === opposite) localStorage.removeItem("theme");
    else localStorage.theme = opposite;
    apply();
  };
  system.onchange = apply;
  apply();
}

function undoOnKey(event) {
  const isTyping = event.target.closest("dialog, input:not([type=radio], [type=checkbox])");
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || isTyping) return;
  event.preventDefault();
  desk.stage.mode.undo();
}

async function followLink() {
  const session = takeLinkedSession();
  if (session) await desk.replace(session);
}

const choices = await (await fetch("api/choices")).json();
const desk = new Desk(choices.budget);
desk.modes = { board: new Solving(desk, choices), why: new Explaining(desk), play: new Playing(desk) };
new Opener(desk, choices);
offerExamples(desk);
offerExport(desk);
offerThemes(desk.stage);
byId("dismiss").onclick = clearProblem;
for (const button of document.querySelectorAll("[data-close]")) {
  button.onclick = () => {
    desk.cancelOpening();
    button.closest("dialog").close();
  };
}

try {
  await desk.open((await loadSession()) ?? firstExample());
} catch (error) {
  await desk.open(firstExample());
  showProblem(error);
}
byId("modes").onchange = ({ target }) => desk.inTurn(() => desk.change({ mode: target.value }));
addEventListener("keydown", undoOnKey);
addEventListener("hashchange", () => followLink().catch(showProblem));
await followLink().catch(showProblem);
