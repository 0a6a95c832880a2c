// The guest's or a spectator's page. It shows what the host sends, and offers only what the host allows.
import { Board, inTraditional, pointsOf } from "./board.js";

const traditional = /^zh-(Hant|TW|HK|MO)/i.test(navigator.language);
const { PHRASES, words } = await import(traditional ? "./traditional.js" : "./words.js");
const VERSION = 1, GUEST = 1, SILENCE_MS = 12000, RESENT = ["move", "pass", "choose", "resign"];
const element = (id) => document.getElementById(id);
const board = new Board(element("board"), traditional);
const say = (key, ...values) => words(language, key, ...values);
const notated = (view) => (traditional ? inTraditional(view.notation[language], view.to_move !== "red") : view.notation[language]);

let language = navigator.language.startsWith("zh") ? "zh" : "en";
let socket, role, state, closed, unanswered, heard, received, retries = 0, online = false;
let lifted, intended, resigning, remark;

function connect() {
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  const own = (socket = new WebSocket(`ws://${location.host}${location.pathname}play`));
  [closed, online, heard] = [null, false, Date.now()];
  own.onopen = () => {
    greet();
    if (unanswered) send(unanswered);
  };
  own.onmessage = (event) => receive(JSON.parse(event.data));
  own.onclose = () => {
    online = false;
    if (!closed) setTimeout(() => own === socket && connect(), Math.min(100 * 2 ** retries++, 3000));
    show();
  };
}

function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function greet() {
  send({ type: "hello", version: VERSION, name: element("name").value.toWellFormed?.() ?? element("name").value });
}

function act(action, value = "") {
  const message = { type: "act", turn: state.turn, action, value };
  if (RESENT.includes(action)) unanswered = message;
  resigning = false;
  send(message);
  show();
}

function receive(message) {
  heard = Date.now();
  if (message.type === "beat") return;
  if (message.type === "welcome") role = message.role;
  if (message.type === "closed") closed = message.reason;
  if (message.type === "state") {
    if (message.turn !== state?.turn) lifted = intended = unanswered = remark = null;
    if (state && message.account.remark?.number !== state.account.remark?.number) remark = message.account.remark;
    [state, received, online, retries] = [message, performance.now(), true, 0];
  }
  show();
}

const playing = () => role === "guest" && !closed;
const may = (action) => playing() && state.view.actions.includes(action);
const nameOf = (seat) => state.account.names[seat] || say(seat === GUEST ? "guest" : "host");
const moves = () => (may("move") && !unanswered ? state.view.answers : []);

// A tap shows the move. A second on the same point, or the button, plays it.
function tap(event) {
  if (!state || unanswered) return;
  const targets = moves().filter((move) => pointsOf(move).length === 1 || pointsOf(move)[0] === lifted);
  const origins = moves().map(pointsOf).filter((points) => points.length === 2).map(([origin]) => origin);
  const point = board.nearest(event, [...origins, ...targets.map((move) => pointsOf(move).pop())]);
  const move = targets.find((each) => pointsOf(each).pop() === point);
  if (move && move === intended) return act("move", move);
  [intended, lifted, resigning] = [move, move ? lifted : point, false];
  show();
}

// The card's title, its detail and its buttons. The first button is the usual one.
function card() {
  if (closed) {
    const title = state?.account.result ? result()[0] : "";
    return [title, say(`closed ${closed}`), closed === "replaced" ? [[say("back"), connect]] : []];
  }
  if (!online) return [say("connecting"), retries > 4 ? say("advice") : ""];
  const { account, view } = state, asked = account.asked;
  if (resigning) return [say("sure"), "", [[say("cancel"), () => ((resigning = false), show())], [say("resign"), () => act("resign")]]];
  if (may("accept")) {
    return [say(`asks ${asked.request}`, nameOf(asked.seat)), "", ["accept", "decline"].map((each) => [say(each), () => act(each)])];
  }
  const news = remark ? say("said", nameOf(remark.seat), say(`phrase ${remark.phrase}`)) : asked && playing() ? say("asked") : "";
  if (account.result) return [result()[0], news || result()[1], may("rematch") ? [[say("rematch"), () => act("rematch")]] : []];
  const detail = news || (view.last ? say("last", notated(view)) : say(view.rule ?? account.game));
  if (unanswered) return [say("sending"), ""];
  if (!playing() || view.acting !== GUEST) return [say("waiting", nameOf(view.acting)), detail];
  const title = say(`step ${view.step}`, view.fifths);
  if (may("choose")) return [title, view.fifths ? say("fifths", view.fifths) : "", view.answers.map((each) => [say(`choice ${each}`), () => act("choose", each), "neutral"])];
  return [title, intended ? "" : detail, intended ? [[say("confirm"), () => act("move", intended)]] : []];
}

function result() {
  const { winner, ending } = state.account.result, seat = state.view.sides.indexOf(winner);
  return [!winner ? say("drawn") : seat === GUEST && role === "guest" ? say("won") : say("wins", nameOf(seat)), say(ending)];
}

function button(label, press, look = "") {
  return Object.assign(document.createElement("button"), { textContent: label, onclick: press, className: look });
}

// Buttons are kept while they say the same, so that a state that arrives during a tap does not swallow it.
function offer(row, buttons) {
  const markup = buttons.map((each) => each.outerHTML).join("");
  if (row.innerHTML !== markup) row.replaceChildren(...buttons);
}

function show() {
  const [title, detail, choices = []] = card();
  document.documentElement.lang = language === "en" ? "en" : traditional ? "zh-TW" : "zh-CN";
  element("message").textContent = title;
  element("detail").textContent = detail;
  element("language").textContent = say("language");
  offer(element("choices"), choices.map(([label, press, neutral], at) => button(label, press, at || neutral ? "" : "usual")));
  for (const id of ["far", "near", "board"]) element(id).toggleAttribute("hidden", !state);
  if (!state) return;
  const { account, view } = state;
  document.title = say(account.game);
  element("board").setAttribute("aria-label", document.title);
  const few = view.step === "place" && moves().length < 100 ? moves() : [];
  const targets = lifted ? moves().filter((move) => move.startsWith(lifted)).map((move) => pointsOf(move)[1]) : few;
  board.draw(view, view.sides[GUEST] !== "red", { lifted, targets, intended });
  showPlayers();
  showTools();
}

function showPlayers() {
  ["far", "near"].forEach((id, seat) => {
    const row = element(id), side = state.view.sides[seat], own = seat === GUEST && role === "guest";
    row.classList.toggle("active", state.view.acting === seat);
    row.querySelector("i").className = side;
    Object.assign(row.querySelector("bdi"), { textContent: nameOf(seat), hidden: own });
    row.querySelector("span").textContent = say(state.view.present[seat] ? side : seat === GUEST ? "offline" : "away");
  });
  Object.assign(element("name"), { hidden: role !== "guest", placeholder: say("name"), ariaLabel: say("name") });
  showClocks();
}

function showClocks() {
  ["far", "near"].forEach((id, seat) => {
    const clock = element(id).querySelector("time"), [shown, periods] = state?.view.clocks[seat] ?? [];
    const running = online && state.account.running && state.view.acting === seat;
    const seconds = Math.ceil(Math.max(0, shown - (running ? (performance.now() - received) / 1000 : 0)));
    const figure = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.textContent = shown === undefined ? "" : figure + (periods ? ` ×${periods}` : "");
    clock.classList.toggle("low", seconds <= 10);
  });
}

function showTools() {
  const names = playing() && !state.account.result ? ["take-back", ...(state.view.rule === "renju" ? ["pass"] : []), "draw", "resign"] : [];
  const press = (name) => (name === "resign" ? ((resigning = true), show()) : act(name));
  offer(element("tools"), names.map((name) => Object.assign(button(say(name), () => press(name)), { disabled: !may(name) })));
  offer(element("phrases"), [new Option(say("say"), ""), ...PHRASES.map((each) => new Option(say(`phrase ${each}`), each))]);
  Object.assign(element("phrases"), { hidden: !playing(), ariaLabel: say("say") });
}

element("board").onclick = tap;
element("language").onclick = () => {
  language = language === "zh" ? "en" : "zh";
  show();
};
element("phrases").onchange = ({ target }) => {
  act("say", target.value);
  target.value = "";
};
element("name").onchange = ({ target }) => {
  greet();
  localStorage.name = target.value;
};
try {
  element("name").value = localStorage.name ?? "";
} catch {} // a private window may have no storage

// A phone that wakes may hold a socket that is long dead.
setInterval(() => {
  showClocks();
  if (!closed && Date.now() - heard > SILENCE_MS) connect();
}, 200);
connect();
show();
