// The page's links already step from frame to frame. This follows them with no jump, and adds
// keys and swipes.
const viewer = document.getElementById("viewer");
const KEYS = {
  ArrowLeft: ".previous", ArrowRight: ".next", Home: ".first", End: ".last", Escape: ".return",
};
const SWIPE = 40; // pixels

function show(hash) {
  const frames = [...viewer.querySelectorAll(".frame")];
  const frame = frames.find((each) => "#" + each.id === hash) ?? viewer.querySelector(".opening");
  for (const lit of document.querySelectorAll(".on")) lit.classList.remove("on");
  const links = `.move[href="#${frame.id}"], #graph [data-ply="${frame.dataset.ply}"]`;
  for (const each of [frame, ...document.querySelectorAll(links)]) each.classList.add("on");
}

function follow(link) {
  const hash = link?.getAttribute("href");
  if (!hash) return;
  show(hash);
  history.replaceState(null, "", hash);
}

const step = (name) => follow(viewer.querySelector(`.frame.on ${name}`));

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#"]');
  if (!link) return;
  event.preventDefault();
  follow(link);
  viewer.querySelector(".on .board").scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  step(KEYS[event.key]);
});

let began = null;
viewer.addEventListener("touchstart", (event) => {
  began = event.touches.length === 1 ? event.touches[0] : null;
}, { passive: true });
viewer.addEventListener("touchend", (event) => {
  if (!began) return;
  const across = event.changedTouches[0].clientX - began.clientX;
  const down = event.changedTouches[0].clientY - began.clientY;
  if (Math.abs(across) > Math.max(SWIPE, Math.abs(down))) step(across < 0 ? ".next" : ".previous");
});

addEventListener("hashchange", () => show(location.hash));
document.documentElement.classList.add("scripted");
viewer.querySelector(".keys").hidden = false;
show(location.hash);
