// Passes each finger to the program. Eframe would follow only the first one to its end, and take that for the mouse.

const isTouchScreen = matchMedia("(pointer: coarse)").matches;

// Chromium's emulation of a phone reports this size as if a point had one pixel, which would double all that is drawn.
// Without it, eframe multiplies the canvas's size by the pixel ratio, as it does in Safari.
if (isTouchScreen) Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");

/** The program's number for each step of a touch is its index here. */
const EVENTS = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);

/**
 * @param {import("./quintet.js").Quintet} quintet
 * @param {HTMLCanvasElement} canvas
 */
export function followFingers(quintet, canvas) {
  if (isTouchScreen) quintet.expect_touch();
  EVENTS.forEach((name, phase) => {
    /** @param {PointerEvent} event */
    function pass(event) {
      if (event.pointerType !== "touch" || event.target !== canvas) return;
      event.stopPropagation();
      const place = canvas.getBoundingClientRect();
      const x = ((event.clientX - place.left) * canvas.width) / place.width;
      const y = ((event.clientY - place.top) * canvas.height) / place.height;
      quintet.touch(event.pointerId, phase, x, y);
    }
    addEventListener(name, pass, { capture: true });
  });
  /** @param {Event} event */
  function keepFromOthers(event) {
    if (event.target !== canvas) return;
    event.stopPropagation();
    // Otherwise the browser makes mouse events of it, or selects, or zooms.
    if (event.cancelable) event.preventDefault();
  }
  for (const name of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    addEventListener(name, keepFromOthers, { capture: true, passive: false });
  }
}
