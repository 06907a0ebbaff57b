// An entity's page: its timeline, its neighbours, its facts by slot, and why its documents were merged.

import { mergeButton, splitButton } from "./corrections.js";
import { growingList, h, longList, section } from "./dom.js";
import { graphFigure } from "./graph.js";
import { aliasList } from "./identity.js";
import { address, capitalised, counted, dot, entityLink, factRoute, fillerText } from "./parts.js";
import { kindOf, meter, named, slotLabel, spellText, statusTag } from "./parts.js";
import { timelineSection } from "./timeline.js";

const FIRST_ROWS = 8;
const NEIGHBOURS = 14;

export async function entityPage(source, { id }, filter) {
  const asked = { id, limit: FIRST_ROWS, neighbours: NEIGHBOURS, ...filter };
  const { entity, names, slots, timeline, graph, members } = await source.entity(asked);
  const about = [kindOf(entity), `${counted(entity.mentions, "mention")} in ${counted(entity.documents, "document")}`];
  const shown = slots.reduce((sum, { count }) => sum + count, 0);
  const hidden = filter.dropped ? 0 : entity.facts - shown;
  const content = [
    h("div.heading", {}, h("h1", {}, named(entity.name)), source.correct && mergeButton(source, entity)),
    h("p.about", {}, dot(entity), [...about, ...entity.links].join(" · ")),
    timelineSection(entity, timeline),
    graph.entities.length > 1 &&
      section("Neighbours", graph.truncated ? `the ${NEIGHBOURS} surest` : null, graphFigure(graph)),
    section(
      "Facts",
      shown.toLocaleString("en") + (hidden ? `, and ${hidden.toLocaleString("en")} below the confidence filter` : ""),
      h("div.slots", {}, slots.map((each) => slotGroup(source, { id, ...filter }, each))),
      !entity.facts && !shown && h("p.quiet", {}, "The documents mention it, but no fact about it was found."),
    ),
    names.length > 1 && otherNames(source, entity, names.slice(1)),
    members && memberList(source, entity, members),
  ];
  return { title: entity.name, content };
}

function slotGroup(source, asked, { slot, count, facts }) {
  return h(
    "div.slot",
    {},
    h("h3", { title: slot }, capitalised(slotLabel(slot))),
    growingList("ul", facts, count, (page) => source.facts({ ...asked, slot, ...page }), factRow),
  );
}

/** The link to the evidence covers the whole row, but for an entity's name. */
function factRow(fact) {
  const filler = fact.object.id ? [dot(fact.object), entityLink(fact.object)] : named(fillerText(fact));
  const label = `Evidence for ${slotLabel(fact.slot)} ${fillerText(fact)}`;
  return h(
    "li.fact",
    { "data-status": fact.status, "data-past": fact.spells.length > 0 && fact.spells.every(({ past }) => past) && "" },
    h("div", {}, h("span.filler", {}, filler, statusTag(fact)), spellLines(fact)),
    h(
      "a.proof",
      { href: address(factRoute(fact)), title: label },
      h("small", {}, counted(fact.statements, "quote")),
      meter(fact.confidence),
    ),
  );
}

const spellLines = ({ spells }) => spells.map((spell) => h("small.reason", {}, named(spellText(spell))));

function otherNames(source, entity, names) {
  const row = (name) => h("li", {}, named(name), source.correct && splitButton(source, entity, { name }));
  return section("Also called", null, longList("ul.rows", names, row));
}

function memberList(source, entity, members) {
  const row = ({ doc, name, reason, aliases }) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        [named(name), h("small", {}, " in ", named(doc)), h("small.reason", {}, capitalised(reason))],
        aliasList(aliases),
      ),
      members.length > 1 && splitButton(source, entity, { name, doc }),
    );
  const load = (page) => source.members({ id: entity.id, ...page });
  const total = members.length < FIRST_ROWS ? 0 : Infinity;
  const remark = members.length > 1 ? "and why each was taken to mean this entity" : null;
  return section("Documents", remark, growingList("ul.rows", members, total, load, row));
}
