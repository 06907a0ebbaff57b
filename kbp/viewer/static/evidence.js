// The panel that shows one statement of a fact: its sentence in the document, and the scorers that found it.

import { rejectButton, rejectQualifierButton } from "./corrections.js";
import { button, h } from "./dom.js";
import { asArgument, identityList } from "./identity.js";
import { address, briefDate, counted, entityLink, factRoute, fillerText, meter } from "./parts.js";
import { named, percent, slotLabel, statusTag } from "./parts.js";

// A break that only wraps a long line. The panel has its own width, so it shows a space there.
const WRAP = /(?<=[^\n]{50}[^\n.!?:"”])\n(?=[\p{L}\p{N}"“(])/gu;

export async function evidencePanel(source, { id, slot, value, rank: asked, naming = "" }) {
  const wanted = Math.max(0, Number.parseInt(asked) || 0);
  const { fact, count, statement, context } = await source.evidence({ id, slot, value, rank: wanted, naming });
  const open = statement.identities.find(({ argument }) => argument === naming);
  const { location: place, doc } = open?.naming ?? statement;
  const shown = open ? asArgument(context, naming) : context;
  const filler = fact.object.id ? entityLink(fact.object) : named(fillerText(fact));
  return [
    h("h2.claim", {}, named(fact.subject.name), " ", h("span", { title: slot }, slotLabel(slot)), " ", filler),
    h(
      "div.verdict",
      {},
      meter(fact.confidence),
      statusTag(fact),
      source.correct && fact.status !== "rejected" && rejectButton(source, fact),
    ),
    fact.spells.length > 0 && h("ul.spells", {}, fact.spells.map((spell) => qualifierList(source, fact, spell))),
    h(
      "div.origin",
      {},
      h("span", {}, named(place || doc), statement.date && h("small", {}, statement.date)),
      count > 1 && pager(fact, Math.min(wanted, count - 1), count),
    ),
    !open &&
      isRebuilt(statement.quote, context) &&
      h("p.line", {}, highlighted({ ...statement.quote, sentence: null })),
    h("div.document", { tabindex: 0, role: "document", "aria-label": "The document" }, highlighted(shown)),
    identityList(statement.identities, { id, slot, value, rank: wanted }, naming, highlighted),
    scorerList(statement),
  ];
}

/** Whether a quote has more than its place in the document: an item with its headings, or a row with its header. */
function isRebuilt(quote, { text, sentence }) {
  const bare = (string) => string.replace(/\s+/gu, "");
  return Boolean(quote && sentence) && bare(quote.text) !== bare(Array.from(text).slice(...sentence).join(""));
}

/** Each qualifier leads to the statement that gives it. One that a correction gave has none. */
function qualifierList(source, fact, spell) {
  const chip = (qualifier) => {
    const { name, value, confidence, evidence } = qualifier;
    const place = spell.post_at?.name;
    const text = { past: "past", post_at: `at ${place}`, role: value }[name] ?? `${name} ${briefDate(value)}`;
    const label = named(name === "as_of" ? text.replace("_", " ") : text);
    const href = address({ ...factRoute(fact), rank: evidence });
    return h(
      "span.qualifier",
      {},
      evidence < 0 ? [label, h("small", {}, "corrected")] : h("a", { href }, label, h("small", {}, percent(confidence))),
      source.correct && evidence >= 0 && rejectQualifierButton(source, fact, spell, qualifier, text),
    );
  };
  return h("li", {}, spell.qualifiers.map(chip));
}

function pager(fact, rank, count) {
  const step = (id, label, sign, by) => {
    const go = () => location.replace(address({ ...factRoute(fact), rank: (rank + by + count) % count }));
    return button(sign, go, { id, class: "icon", "aria-label": label });
  };
  const position = `${(rank + 1).toLocaleString("en")} of ${count.toLocaleString("en")}`;
  const [earlier, later] = [step("earlier", "Previous quote", "‹", -1), step("later", "Next quote", "›", 1)];
  return h("span.pager", {}, earlier, position, later);
}

function scorerList({ validators, patterns }) {
  const scores = Object.entries(validators).sort((a, b) => b[1] - a[1]);
  const listed = patterns.map((pattern) => h("code", {}, pattern));
  return h(
    "div.scorers",
    {},
    h("h3", {}, "Found by"),
    h("ul", {}, scores.map(([name, score]) => h("li", {}, name, meter(score)))),
    patterns.length > 0 && h("details", {}, h("summary", {}, `${counted(patterns.length, "pattern")} matched`), listed),
  );
}

/** The text in pieces, marked where the spans lie. They count code points, where a string counts UTF-16 units. */
function highlighted({ text, sentence, subject, object }) {
  const characters = Array.from(text.replace(WRAP, " "));
  const spans = Object.entries({ sentence, subject, object }).filter(([, span]) => span);
  const cuts = [...new Set([0, characters.length, ...spans.flatMap(([, span]) => span)])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const piece = characters.slice(cuts[index], end).join("");
    const roles = spans.filter(([, span]) => span[0] < end && end <= span[1]).map(([role]) => role);
    return roles.length ? h(`mark.${roles.join(".")}`, {}, piece) : piece;
  });
}
