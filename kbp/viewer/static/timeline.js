// A career, or an organisation's officers and owners, as bars on a scale of years.

import { h, longList, section } from "./dom.js";
import { address, briefDate, capitalised, entityLink, named, periodText, slotLabel } from "./parts.js";

const TICKS = 6;

const datesOf = (spell) => [spell.from, ...spell.at, spell.as_of, spell.to].filter(Boolean);

/** The years, with their fractions, at which a date begins and ends. */
function yearsOf(date) {
  const [year, month] = date.split("-").map(Number);
  return month ? [year + (month - 1) / 12, year + month / 12] : [year, year + 1];
}

export function timelineSection(entity, rows) {
  const years = rows.flatMap(({ spell }) => datesOf(spell).flatMap(yearsOf));
  if (!rows.some(({ group, spell }) => group !== "dates" && (spell.from || spell.to || spell.at.length))) return false;
  const [least, most] = [years.reduce((a, b) => Math.min(a, b)), years.reduce((a, b) => Math.max(a, b))];
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((each) => (most - least) / each < TICKS) ?? 1000;
  const [first, last] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
  const share = (year) => (year - first) / (last - first);
  const ticks = Array.from({ length: (last - first) / step + 1 }, (_, index) => first + index * step);
  const groups = [...Map.groupBy(rows, (row) => row.group)].sort(([a], [b]) => (b === "posts") - (a === "posts"));
  const titles = { posts: entity.type === "PER" ? "Posts" : "Officers and staff", dates: "Dates" };
  return section(
    "Timeline",
    "a faded end is unknown; grey is past",
    h(
      "div.timeline",
      { "data-type": entity.type, "--steps": ticks.length - 1 },
      h("div.years", { "aria-hidden": "true" }, ticks.map((year) => h("small", { "--at": share(year) }, `${year}`))),
      groups.map(([group, members]) => [
        h("h3", {}, titles[group] ?? capitalised(slotLabel(group))),
        longList("ul", members, (row) => episodeRow(row, share), 25),
      ]),
    ),
  );
}

function episodeRow({ group, label, other, route, spell }, share) {
  const years = datesOf(spell).flatMap(yearsOf);
  const [start, end] = [share(Math.min(...years)), share(Math.max(...years))];
  const isEvent = group === "dates";
  const ends = `${spell.from || isEvent ? "" : ".no-start"}${spell.to || isEvent ? "" : ".no-end"}`;
  const when = isEvent ? briefDate(spell.at[0]) : periodText(spell);
  const what = isEvent ? capitalised(slotLabel(route.slot)) : label;
  return h(
    "li.episode",
    { "data-past": spell.past && "" },
    h("span.what", {}, other && entityLink(other), what && h(other ? "small" : "span", {}, named(what))),
    h("span.track", {}, years.length > 0 && h(`i${ends}`, { "--from": start, "--to": end })),
    h("a.proof", { href: address(route), title: "Evidence" }, h("small", {}, when || "no date")),
  );
}
