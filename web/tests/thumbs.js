// These functions run in the page. They let a game's bot play with fingers, one tick a frame, faster than real time.

/** Gives the test the page's clock, and counts the memory of its textures. It must run before the program does. */
export function prepare() {
  const clock = (globalThis.clock = { isHeld: false, offset: 0, now: 0, callbacks: [] });
  const realNow = performance.now.bind(performance);
  const realFrame = requestAnimationFrame;
  performance.now = () => (clock.isHeld ? clock.now : realNow() + clock.offset);
  globalThis.requestAnimationFrame = (callback) => (clock.isHeld ? clock.callbacks.push(callback) : realFrame(callback));
  clock.hold = async () => {
    clock.now = performance.now();
    clock.isHeld = true;
    await new Promise(realFrame);
  };
  clock.frame = () => {
    clock.now += 1000 / 60;
    for (const callback of clock.callbacks.splice(0)) callback(clock.now);
  };
  clock.release = () => {
    clock.offset = clock.now - realNow();
    clock.isHeld = false;
    for (const callback of clock.callbacks.splice(0)) realFrame(callback);
  };

  // With no graphics card, pixels take nearly all of a frame's time, and nobody sees these frames.
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced", "clearBufferfv", "blitFramebuffer"]) {
    const draw = gl[name];
    gl[name] = function (...details) {
      if (!clock.isHeld) draw.apply(this, details);
    };
  }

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

/** Plays some frames. Stops early when the screen is no longer that of play, or is the game's own menu. */
export async function playFrames(count) {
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
  const STEERING = 0;
  const origin = [corner.width * 0.25, corner.height * 0.7];

  await clock.hold();
  let tick;
  for (let frame = 0; frame < count; frame += 1) {
    const wish = JSON.parse(quintet.ask_bot(tick) ?? "null");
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
    clock.frame();
    // WebGL frees what a frame used only between two tasks.
    await scheduler.postTask(() => {});
  }
  for (const id of fingers.keys()) lift(id);
  clock.release();
}
