// Records the canvas as a video, for the replay viewer's clips.

import { saveFile } from "./disk.js";
import { say } from "./words.js";

/** @type {MediaRecorder | undefined} */
let recorder;

/**
 * Starts to record, or stops and hands the player the video.
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} isOn
 */
export function record(canvas, isOn) {
  const sign = /** @type {HTMLElement} */ (document.querySelector("#recording"));
  sign.textContent = say("viewer-recording");
  sign.hidden = !isOn;
  recorder?.stop();
  recorder = undefined;
  if (!isOn) return;
  const stream = canvas.captureStream();
  recorder = new MediaRecorder(stream);
  // Each browser records in a format of its own choice.
  recorder.ondataavailable = ({ data }) => saveFile(`quintet-clip.${data.type.includes("mp4") ? "mp4" : "webm"}`, data);
  recorder.onstop = () => stream.getTracks().forEach((track) => track.stop());
  recorder.start();
}
