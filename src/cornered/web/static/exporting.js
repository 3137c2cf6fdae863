// The Export dialog: pictures, files, and a link.

import { Line } from "./api.js";
import { byId, element } from "./dom.js";
import { linkTo } from "./link.js";
import { sentence } from "./panel.js";

const KEPT_MILLISECONDS = 60_000;

function download(blob, name) {
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MILLISECONDS);
}

function note(text, problem = "") {
  byId("export-note").textContent = text;
  byId("export-problem").textContent = problem;
}

/** A picture is of what the mode shows. */
async function save(desk, what) {
  const { title, source, mode, moves, start } = desk.session;
  const shown = { board: {}, why: { explained: true, start }, play: { moves } };
  const fields = { ...desk.context, ...shown[what === "game" ? "play" : mode], what };
  const stem = title.replace(/(\.\w{1,8})+$/, "").replace(/[^\p{L}\p{N}]+/gu, "-").toLowerCase();
  const name = ["svg", "png"].includes(what) ? `${stem}.${what}` : `${stem}.${what}.json`;
  note("Preparing…");
  const blob = await new Line().ask("export", source, fields, (file) => file.blob());
  download(blob, name);
  note(`Saved as ${name}.`);
}

async function copyLink() {
  byId("link").select();
  try {
    await navigator.clipboard.writeText(byId("link").value);
    note("The link is copied.");
  } catch {
    note("The link is selected: press Ctrl+C to copy it.");
  }
}

export function offerExport(desk) {
  byId("export").onclick = () => {
    byId("link").value = linkTo(desk.session);
    byId("copy").disabled = !byId("link").value;
    note("");
    byId("exporter").showModal();
  };
  byId("copy").onclick = copyLink;
  for (const button of document.querySelectorAll("[data-export]")) {
    button.onclick = () => save(desk, button.dataset.export).catch((error) => note("", sentence(error)));
  }
}
