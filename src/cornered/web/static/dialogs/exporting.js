// The Export dialog: pictures, files, and a link. Each waits for the edits that are still on their way.

import { download } from "../base/api.js";
import { byId, control, dialog, element, every, leaveField, write } from "../base/dom.js";
import { sentence } from "../base/wording.js";
import { isSending, unappliedEdits } from "../panel/fields.js";
import { callContext } from "../panel/status.js";
import { linkTo } from "../state/link.js";
import { store } from "../state/store.js";
import { joinedGame } from "../views/advising.js";

const KEPT_MILLISECONDS = 60_000;
/** @type {Record<string, string>} */
const PICTURES = { svg: "image/svg+xml", png: "image/png" };

/** @param {string} text */
function note(text, problem = "") {
  write("export-note", text);
  write("export-problem", problem);
}

/** A picture is of what the view shows. @param {string} what */
async function save(what) {
  note("Preparing…");
  await store.settled;
  const { title, source, mode, moves, placer, start, grundy } = store.session;
  const shown = {
    board: { grundy },
    why: { explained: true, start },
    play: { moves, placer },
    advise: joinedGame(),
  };
  const bytes = await download("export", source, {
    ...callContext(),
    ...shown[what === "game" && mode !== "advise" ? "play" : mode],
    what,
  });
  const stem =
    title
      .replace(/(\.\w{1,8})+$/, "")
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .toLowerCase() || "board";
  const name = what in PICTURES ? `${stem}.${what}` : `${stem}.${what}.json`;
  const href = URL.createObjectURL(new Blob([bytes], { type: PICTURES[what] ?? "application/json" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLISECONDS);
  note(`Saved as ${name}.`);
}

async function copyLink() {
  control("share").select();
  try {
    await navigator.clipboard.writeText(control("share").value);
    note("The link is copied.");
  } catch {
    note("The link is selected: press Ctrl+C to copy it.");
  }
}

function showLink() {
  if (!dialog("exporter").open) return;
  const [field, isBehind] = [control("share"), store.pending > 0 || isSending()];
  field.value = isBehind ? "" : linkTo(store.session);
  field.placeholder = isBehind ? "Saving your edit…" : "Too large for a link";
  control("copy").disabled = !field.value;
  write("export-warning", unappliedEdits().join(" "));
}

export function offerExport() {
  byId("export").onclick = () => {
    leaveField();
    note("");
    dialog("exporter").showModal();
    showLink();
  };
  store.addEventListener("change", showLink);
  byId("copy").onclick = copyLink;
  for (const button of every("[data-export]")) {
    button.onclick = () => save(button.dataset.export ?? "").catch((error) => note("", sentence(error)));
  }
}
