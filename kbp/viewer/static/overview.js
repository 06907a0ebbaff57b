// The first page: what the run did, the best-connected entities, skipped files and corrections.

import { growingList, h, longList, section } from "./dom.js";
import { KINDS, address, capitalised, counted, dot, named } from "./parts.js";

const FIRST_ENTITIES = 24;
const KEYS = {
  "/": "Search",
  "j, k": "Open the next or previous fact",
  "n, p": "Show its next or previous quote",
  Esc: "Close the evidence",
};

export async function overviewPage(source, { type = "" }) {
  const [summary, entities, corrections] = await Promise.all([
    source.summary(),
    source.entities({ type, offset: 0, limit: FIRST_ENTITIES }),
    source.corrections?.().catch((error) => ({ problem: error.message, rows: [] })),
  ]);
  const total = entities.length < FIRST_ENTITIES ? 0 : Infinity;
  const content = [
    h("h1", {}, "Overview"),
    h("p.quiet", {}, describeRun(summary)),
    h("dl.figures", {}, ["documents", "words", "entities", "facts"].map((name) => figure(name, summary[name]))),
    section(
      "Best connected",
      "by number of facts",
      typeTabs(type),
      growingList("ul.entities", entities, total, (page) => source.entities({ type, ...page }), entityRow),
      !entities.length && h("p.quiet", {}, "None."),
    ),
    skippedFiles(summary.skipped),
    corrections && correctionList(corrections),
    summary.settings && [
      properties("Settings", summary.settings, (value) => String(value).replaceAll(",", ", ") || "–"),
      properties("Time in each stage", summary.stages, (seconds) => `${seconds.toFixed(2)} s`),
    ],
    properties("Keys", KEYS, String),
  ];
  return { title: summary.name, content };
}

function describeRun({ seconds, skipped, held, facts }) {
  const share = held < facts ? ` This report holds ${counted(held, "fact")}.` : "";
  const read = skipped.length ? `skipped ${counted(skipped.length, "item")}, listed below` : "skipped nothing";
  return `The last run took ${seconds.toFixed(1)} s and ${read}.${share}`;
}

const figure = (name, count) => h("div", {}, h("dt", {}, capitalised(name)), h("dd", {}, count.toLocaleString("en")));

function typeTabs(current) {
  const tab = (type, label) =>
    h("a", { id: `type-${type}`, href: address({ type }), "aria-current": type === current && "page" }, label);
  const kinds = Object.entries(KINDS).map(([type, [, plural]]) => tab(type, [dot({ type }), plural]));
  return h("nav.tabs", { "aria-label": "Type" }, tab("", "All"), kinds);
}

function entityRow(entity) {
  const count = h("small", {}, entity.facts.toLocaleString("en"));
  return h("li", {}, h("a", { href: address({ id: entity.id }) }, dot(entity), named(entity.name), count));
}

function skippedFiles(skipped) {
  const row = ({ source, cause }) => h("li", {}, named(source), h("span.quiet", {}, capitalised(cause)));
  return skipped.length > 0 && section("Skipped", "files, or parts of them", longList("ul.rows", skipped, row));
}

function correctionList({ file, rows, problem }) {
  const link = (word) => h("small", {}, ` ${word} `);
  const row = ({ action, first, slot, second, qualifiers, unused }) =>
    h(
      "li",
      {},
      h("span", {}, h("b", {}, `${capitalised(action)} `), named(first), link(slot || "and"), named(second)),
      qualifiers.length > 0 && h("small", {}, named(qualifiers.join(", "))),
      unused && h("span.tag", {}, "matches nothing"),
    );
  if (problem) return section("Corrections", null, h("p.problem", {}, problem));
  return rows.length > 0 && section("Corrections", file, longList("ul.rows", rows.toReversed(), row));
}

function properties(title, values, format) {
  const rows = Object.entries(values).map(([name, value]) => [h("dt", {}, name), h("dd", {}, format(value))]);
  return h("details", {}, h("summary", {}, title), h("dl.properties", {}, rows));
}
