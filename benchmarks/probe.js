// Runs in each measured tab before the page does, and keeps time by the browser's own clock.

window.probe = { acted: 0, drawn: [] };

for (const name of ["pointerup", "keydown"]) {
  addEventListener(name, (event) => (probe.acted = event.timeStamp), { capture: true });
}

// When the browser first tells the server of the action.
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (message) {
  if (!(probe.sent > probe.acted)) probe.sent = performance.now();
  send.call(this, message);
};

// What is on show: our figures' stamps, or the bare page's Plotly line.
const picture = () =>
  [...document.querySelectorAll(".lx-figure[data-drawn], path.js-line")]
    .map((node) => node.dataset.drawn ?? node.getAttribute("d"))
    .join();

let shown = "";
new MutationObserver(() => {
  const now = picture();
  if (!now || now === shown) return;
  shown = now;
  requestAnimationFrame(() => probe.drawn.push(performance.now()));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-drawn", "d"] });

// A panel clears its canvas whenever it redraws. However many do, that is one picture a frame.
let redrawn = false;
const { clearRect } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.clearRect = function (...rectangle) {
  redrawn ||= Boolean(this.canvas.closest(".lx-panel"));
  clearRect.apply(this, rectangle);
};

/** Counts until `probe.stop()`, which gives the display's frames and our pictures, per second. */
probe.start = () => {
  let [frames, pictures, first, last, request] = [0, 0, null, null, 0];
  const tick = (now) => {
    if (first === null) first = now;
    else [frames, pictures] = [frames + 1, pictures + redrawn];
    [last, redrawn, request] = [now, false, requestAnimationFrame(tick)];
  };
  request = requestAnimationFrame(tick);
  probe.stop = () => {
    cancelAnimationFrame(request);
    return { frames: (1000 * frames) / (last - first), pictures: (1000 * pictures) / (last - first) };
  };
};
