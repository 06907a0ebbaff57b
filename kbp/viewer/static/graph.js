// An entity's neighbours, in two arcs with a row for each, so that no label ever covers another.
// Positions are percentages. The labels are ordinary links, laid over an SVG of the ties.

import { h } from "./dom.js";
import { address, dot, entityLink, factRoute, named, percent, slotLabel } from "./parts.js";

const MIDDLE = { x: 50, y: 50 };

/** The facts that touch the centre have it as their subject. */
export function graphFigure({ entities: [centre, ...others], facts }) {
  const ranked = facts.toSorted((a, b) => b.confidence - a.confidence);
  const spokes = others
    .map((entity) => ranked.filter((fact) => fact.subject.id === centre.id && fact.object.id === entity.id))
    .sort(([a], [b]) => a.slot.localeCompare(b.slot));
  const places = new Map(spokes.map(([fact], index) => [fact.object.id, arcPlace(index, spokes.length)]));
  const ends = facts.map((fact) => [fact.subject.id, fact.object.id]);
  const pairs = new Map(ends.map((pair) => [pair.toSorted().join(), pair])); // One line, however many facts.
  const lines = [...pairs.values()].map((pair) => ({ pair, path: tiePath(...pair.map((id) => places.get(id))) }));
  const canvas = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" };

  function light(id) {
    for (const { pair, path } of lines) path.classList.toggle("lit", pair.includes(id));
  }

  function neighbour([fact, ...further]) {
    const { x, y } = places.get(fact.object.id);
    const [on, off] = [() => light(fact.object.id), () => light(null)];
    const title = `${slotLabel(fact.slot)}, ${percent(fact.confidence)}: show the evidence`;
    const label = slotLabel(fact.slot) + (further.length ? ` +${further.length}` : "");
    return h(
      x < MIDDLE.x ? "li.left" : "li.right",
      { "--x": `${x}%`, "--y": `${y}%`, onmouseenter: on, onmouseleave: off, onfocusin: on, onfocusout: off },
      dot(fact.object),
      h("div", {}, entityLink(fact.object), h("a.tie", { href: address(factRoute(fact)), title }, label)),
    );
  }

  return h(
    "figure.graph",
    { "--rows": Math.ceil(spokes.length / 2), "aria-label": `The neighbours of ${centre.name}` },
    h("svg", canvas, lines.map((line) => line.path)),
    h("div.centre", { "data-type": centre.type }, named(centre.name)),
    h("ul", {}, spokes.map(neighbour)),
  );
}

/** The first half go down the left side, and the rest down the right. */
function arcPlace(index, count) {
  const half = Math.floor(count / 2);
  const [side, row, rows] = index < half ? [-1, index, half] : [1, index - half, count - half];
  const height = (2 * row + 1) / rows - 1;
  return { x: MIDDLE.x + side * (22 - 9 * height ** 2), y: MIDDLE.y + 50 * height };
}

/** A tie between two neighbours is drawn faintly, and bends towards the middle. */
function tiePath(from, to) {
  if (from) return h("path.chord", { d: `M${from.x} ${from.y}Q${MIDDLE.x} ${(from.y + to.y) / 2} ${to.x} ${to.y}` });
  const bend = (MIDDLE.x + to.x) / 2;
  return h("path", { d: `M${MIDDLE.x} ${MIDDLE.y}C${bend} ${MIDDLE.y} ${bend} ${to.y} ${to.x} ${to.y}` });
}
