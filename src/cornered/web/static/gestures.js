// Turns pointer events into taps, strokes, pans and zooms.

const TAP_SLACK = 6;

const distance = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);
const middle = ([x, y], [toX, toY]) => [(x + toX) / 2, (y + toY) / 2];

/** `target.stroke(point, hasMoved)` gives a function that follows the drag, or null to leave it to pan. */
export function watchGestures(canvas, target) {
  const pointers = new Map();
  let undecided = null; // where a press began, until it proves to be a tap, a drag or a pinch
  let follow = null;

  const pointOf = (event) => [event.offsetX, event.offsetY];
  const pan = (from, to) => target.pan(to[0] - from[0], to[1] - from[1]);

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    const acts = pointers.size === 1 && event.button === 0;
    // A finger may be the first of a pinch, so it does not edit yet.
    follow = acts && event.pointerType !== "touch" ? target.stroke(pointOf(event), false) : null;
    undecided = acts && !follow ? pointOf(event) : null;
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    target.hover(to);
    if (!from || (undecided && distance(undecided, to) < TAP_SLACK)) return;
    if (undecided) follow = target.stroke(undecided, true);
    undecided = null;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    if (follow) follow(to);
    else if (!other) pan(from, to);
    else {
      pan(middle(from, other), middle(to, other));
      target.zoom(distance(to, other) / Math.max(distance(from, other), 1), middle(to, other));
    }
  });

  for (const type of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(type, (event) => {
      if (undecided && type === "pointerup") target.tap(undecided);
      pointers.delete(event.pointerId);
      undecided = follow = null;
    });
  }

  canvas.addEventListener("pointerleave", () => target.hover(null));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    target.zoom(2 ** (-pixels / (event.ctrlKey ? 100 : 300)), pointOf(event));
  }, { passive: false });
}
