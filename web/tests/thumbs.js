// These functions run in the page.

/** Counts the memory of the page's textures. It must run before the program does. */
export function countTextures() {
  const gl = WebGL2RenderingContext.prototype;
  const textures = new Map();
  const { texStorage2D, deleteTexture } = gl;
  gl.texStorage2D = function (target, levels, format, width, height) {
    textures.set(this.getParameter(this.TEXTURE_BINDING_2D), width * height * 4 * (levels > 1 ? 4 / 3 : 1));
    texStorage2D.call(this, target, levels, format, width, height);
  };
  gl.deleteTexture = function (texture) {
    textures.delete(texture);
    deleteTexture.call(this, texture);
  };
  globalThis.textureBytes = () => [...textures.values()].reduce((sum, bytes) => sum + bytes, 0);
}

/**
 * Lets the game's bot play some ticks with fingers. No frame is drawn meanwhile, so it is far faster than real time.
 * It stops early at any menu.
 */
export function playTicks(count) {
  const canvas = document.querySelector("canvas");
  const corner = canvas.getBoundingClientRect();
  const fingers = new Map();
  const send = (type, id, [x, y]) => {
    const details = { pointerType: "touch", pointerId: id, clientX: corner.left + x, clientY: corner.top + y, bubbles: true };
    canvas.dispatchEvent(new PointerEvent(type, details));
  };
  const lift = (id) => {
    send("pointerup", id, fingers.get(id));
    fingers.delete(id);
  };
  const land = (id, place) => {
    fingers.set(id, place);
    send("pointerdown", id, place);
  };
  const slide = (id, place) => {
    fingers.set(id, place);
    send("pointermove", id, place);
  };
  // Knight's bot has keys for what a thumb does with the stick.
  const combinations = ["crouch down", "slide down roll"];
  const STEERING = 0;
  const origin = [corner.width * 0.25, corner.height * 0.7];

  let tick;
  for (let frame = 0; frame < count; frame += 1) {
    const wish = JSON.parse(quintet.ask_bot(tick, combinations) ?? "null");
    if (!wish) break;
    if (wish.tick !== tick) {
      tick = wish.tick;
      // A finger is known by the place of its button.
      const wanted = new Map(wish.buttons.map(([x, y]) => [Math.round(x) * 1000 + Math.round(y), [x, y]]));
      for (const id of fingers.keys()) if (id !== STEERING && !wanted.has(id)) lift(id);
      for (const [id, place] of wanted) if (!fingers.has(id)) land(id, place);
      const [x, y] = wish.direction;
      if (wish.dragStep) {
        if (!fingers.has(STEERING)) land(STEERING, origin);
        slide(STEERING, [fingers.get(STEERING)[0] + x * wish.dragStep, origin[1]]);
      } else if (x !== 0 || y !== 0) {
        if (!fingers.has(STEERING)) land(STEERING, origin);
        slide(STEERING, [origin[0] + x * wish.stickRadius, origin[1] + y * wish.stickRadius]);
      } else if (fingers.has(STEERING)) {
        lift(STEERING);
      }
    }
    quintet.advance();
  }
  for (const id of fingers.keys()) lift(id);
}
