// How entities, facts and numbers are written and linked to, on every page.

import { h } from "./dom.js";

export const KINDS = {
  PER: ["Person", "People"],
  ORG: ["Organisation", "Organisations"],
  GPE: ["Place", "Places"],
  LOC: ["Location", "Locations"],
  FAC: ["Facility", "Facilities"],
};

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Rounded down, so that a fact shown as 80% passes a filter of 80%. */
export const percent = (share) => `${Math.floor(share * 100 + 1e-9)}%`;

export const kindOf = (entity) => capitalised(entity.level || KINDS[entity.type][0]);

/** Enough to tell most namesakes apart. */
export const sketch = (entity) =>
  [kindOf(entity), counted(entity.facts, "fact"), counted(entity.documents, "document")].join(" · ");

export const slotLabel = (slot) =>
  slot
    .slice(slot.indexOf(":") + 1)
    .replace(/(states?)or(provinces?)/, "$1 or $2")
    .replace(/(members?|political|of_employees)_(employees?|religious|members)/, "$1 or $2")
    .replaceAll("_", " ");

/** The address says what is shown, so that links, bookmarks and the Back button work. */
export const address = (route) => `#${new URLSearchParams(route)}`;

export const currentRoute = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export const factRoute = ({ subject, slot, object }) => ({ id: subject.id, slot, value: object.id ?? object });

/** Isolated, so that a right-to-left name cannot reorder the text around it. */
export const named = (name) => h("bdi", {}, name);

/** A date is shown without the unknown parts at its end: "1962-XX-XX" is "1962". */
export const briefDate = (date) => date.replace(/(-XX)+$/, "");

export const fillerText = ({ slot, object }) => object.name ?? (slot.includes(":date_") ? briefDate(object) : object);

/** An unknown end is never written as "present". */
export function periodText({ from, to, at, as_of, past }) {
  const ends = from && to ? [`${briefDate(from)} to ${briefDate(to)}`] : [];
  const dates = [["from", from], ["until", to], ...at.map((date) => ["in", date]), ["as of", as_of]];
  const words = ends.length ? ends : dates.flatMap(([word, date]) => (date ? [`${word} ${briefDate(date)}`] : []));
  return [...words, ...(past && !to ? ["past"] : [])].join(", ");
}

export const spellText = (spell) =>
  [spell.role, spell.post_at?.name, spell.stake, periodText(spell)].filter(Boolean).join(", ");

export const dot = (entity) => h("i.dot", { "data-type": entity.type, title: kindOf(entity) });

export const entityLink = (entity) => h("a", { href: address({ id: entity.id }) }, named(entity.name));

export const meter = (share) => h("span.meter", {}, h("i", { "--share": share }), percent(share));

export const statusTag = ({ status }) => status !== "kept" && h("span.tag", {}, status);
