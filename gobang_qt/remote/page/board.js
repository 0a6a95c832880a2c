// Draws a board as SVG, one unit to a line. It knows where points are, but no rules.
const INK = "#4f3a1b", GREEN = "#1f8a63", RED = "#b8392b", RIM = 0.62;
const CHARACTERS = { general: "帅将", advisor: "仕士", elephant: "相象", horse: "马马", chariot: "车车", cannon: "炮炮", soldier: "兵卒" };
const TRADITIONAL = { ...CHARACTERS, general: "帥將", horse: "傌馬", chariot: "俥車", cannon: "炮砲" };

export function inTraditional(move, red) {
  const simplified = "帅将马车炮进后", traditional = red ? "帥將傌俥炮進後" : "帥將馬車砲進後";
  return [...move].map((each) => traditional[simplified.indexOf(each)] ?? each).join("");
}

const SHADES = { wood: ["#efcd8e", "#e0b36b"], black: ["#666", "#0c0c0c"], white: ["#fff", "#cfcdc4"], disc: ["#fdf3dc", "#e9cf9c"] };

export const pointsOf = (move) => move?.match(/[a-t]\d+/g) ?? [];

function add(parent, tag, attributes, text) {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  if (text) element.textContent = text;
  return element;
}

export class Board {
  constructor(svg, traditional) {
    this.traditional = traditional;
    this.svg = svg;
  }

  place(point) {
    const x = point.charCodeAt(0) - 97, y = this.rows - 1 - (Number(point.slice(1)) - this.firstRow);
    return this.flipped ? [this.columns - 1 - x, this.rows - 1 - y] : [x, y];
  }

  // A thumb is wider than a point, so the nearest of those that mean something is taken.
  nearest(event, points) {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    const distance = (point) => Math.hypot(this.place(point)[0] - at.x, this.place(point)[1] - at.y);
    return points.filter((point) => distance(point) < 0.75).sort((a, b) => distance(a) - distance(b))[0];
  }

  // `marks` has the `lifted` point, the `targets` to choose among, and the `intended` move.
  draw(view, flipped, marks) {
    [this.columns, this.rows, this.firstRow] = view.size ? [view.size, view.size, 1] : [9, 10, 0];
    this.flipped = flipped && !view.size;
    const svg = this.svg, width = this.columns - 1 + 2 * RIM, height = this.rows - 1 + 2 * RIM;
    svg.replaceChildren();
    svg.setAttribute("viewBox", `${-RIM} ${-RIM} ${width} ${height}`);
    for (const [id, [light, dark]] of Object.entries(SHADES)) {
      const gradient = add(svg, "radialGradient", { id, cx: 0.35, cy: 0.3, r: 0.8 });
      add(gradient, "stop", { "stop-color": light });
      add(gradient, "stop", { offset: 1, "stop-color": dark });
    }
    add(svg, "rect", { x: -RIM, y: -RIM, width, height, rx: width / 60, fill: "url(#wood)" });
    if (view.size) this.drawGrid(view.size);
    else this.drawRiverBoard();

    const [from, to] = pointsOf(marks.intended);
    for (const [point, token] of Object.entries(view.contents)) {
      if (!to || (point !== from && point !== to)) this.drawToken(point, token, 1);
    }
    for (const point of pointsOf(view.last)) {
      const stone = view.size || !view.contents[point];
      this.circle(point, stone ? 0.12 : 0.5, stone ? { fill: RED } : { fill: "none", stroke: RED, "stroke-width": 0.05 });
    }
    for (const point of view.forbidden) this.write(point, "×", 0.8, RED);
    for (const point of marks.targets) this.circle(point, 0.14, { fill: GREEN });
    view.offers.forEach((point, index) => {
      this.drawToken(point, "black", 0.6);
      this.write(point, String.fromCharCode(65 + index), 0.5, "#fff");
    });
    if (from) this.drawToken(to ?? from, to ? view.contents[from] : view.to_move, 0.7);
    const ringed = to ?? from ?? marks.lifted;
    if (ringed) this.circle(ringed, 0.54, { fill: "none", stroke: GREEN, "stroke-width": 0.1 });
  }

  circle(point, r, look) {
    const [cx, cy] = this.place(point);
    return add(this.svg, "circle", { cx, cy, r, ...look });
  }

  write(point, text, size, fill) {
    const [x, y] = typeof point === "string" ? this.place(point) : point;
    // Browsers lay out tiny fonts badly, so text is drawn large and scaled down.
    add(this.svg, "text", { transform: `translate(${x} ${y}) scale(${size / 40})`, "font-size": 40, "font-weight": 600, fill }, text);
  }

  drawToken(point, token, opacity) {
    const [side, kind] = token.split(" "), colour = side === "red" ? RED : "#26231f";
    this.circle(point, 0.46, { fill: "#0004", transform: "translate(.03 .05)", opacity });
    this.circle(point, 0.46, { fill: `url(#${kind ? "disc" : side})`, opacity, "data-point": point });
    if (kind) {
      this.circle(point, 0.38, { fill: "none", stroke: colour, "stroke-width": 0.025 });
      this.write(point, (this.traditional ? TRADITIONAL : CHARACTERS)[kind][side === "red" ? 0 : 1], 0.52, colour);
    }
  }

  rule(path) {
    add(this.svg, "path", { d: path, fill: "none", stroke: INK, "stroke-width": 1, "vector-effect": "non-scaling-stroke" });
  }

  drawGrid(size) {
    const last = size - 1, near = size < 13 ? 2 : 3;
    this.rule(Array.from({ length: size }, (_, at) => `M0 ${at}H${last}M${at} 0V${last}`).join(""));
    const stars = [near, last - near].flatMap((x) => [[x, near], [x, last - near]]);
    if (size % 2) stars.push([last / 2, last / 2]);
    for (const [cx, cy] of stars) add(this.svg, "circle", { cx, cy, r: 0.1, fill: INK });
  }

  drawRiverBoard() {
    const ranks = Array.from({ length: 10 }, (_, y) => `M0 ${y}H8`);
    const files = Array.from({ length: 9 }, (_, x) => (x % 8 ? `M${x} 0V4M${x} 5V9` : `M${x} 0V9`));
    this.rule([...ranks, ...files, "M3 0L5 2M5 0L3 2M3 7L5 9M5 7L3 9"].join(""));
    this.write([2, 4.5], "楚　河", 0.5, INK);
    this.write([6, 4.5], this.traditional ? "漢　界" : "汉　界", 0.5, INK);
  }
}
