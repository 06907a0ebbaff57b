// The source that answers from the data inside a report, as views.py does from the store.

import { start } from "./app.js";
import { byId } from "./dom.js";

const data = JSON.parse(byId("data").textContent);
const texts = new Map(data.documents);
const known = new Map(data.entities.map((entity) => [entity.id, entity]));
const factsOf = new Map(data.entities.map((entity) => [entity.id, []])); // Read from either end, the surest first.

for (const row of data.facts.toSorted((a, b) => b.confidence - a.confidence)) {
  const [subject, object] = [known.get(row.subject), row.inverse ? known.get(row.object) : row.object];
  const fact = { ...row, subject, object, status: "kept", inverse: false };
  factsOf.get(subject.id).push(fact);
  const backwards = { ...fact, subject: object, slot: row.inverse, object: subject, inverse: true };
  if (row.inverse) factsOf.get(object.id).push(backwards);
}
for (const entity of data.entities) entity.facts = factsOf.get(entity.id).length;
const byConnections = data.entities.toSorted((a, b) => b.facts - a.facts || b.mentions - a.mentions);

function surerThan(id, least) {
  if (!known.has(id)) throw new Error("this entity is not in the report");
  return factsOf.get(id).filter((fact) => fact.confidence >= least);
}

function neighbourhood(id, least, limit) {
  const spokes = surerThan(id, least).filter((fact) => fact.object.id);
  const near = [...new Set(spokes.map((fact) => fact.object))];
  const shown = near.slice(0, limit);
  const chords = shown.flatMap((entity) => surerThan(entity.id, least)).filter((fact) => !fact.inverse);
  const facts = [...spokes, ...chords].filter((fact) => shown.includes(fact.object));
  return { entities: [known.get(id), ...shown], facts, truncated: near.length > limit };
}

const plainWords = (name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]|(?<=\b\w)\./gu, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];
let nameIndex;

/** Whether one letter more, less, changed or swapped turns one word into the other. */
function isTypo(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;
  const rest = (skipA, skipB) => a.slice(at + skipA) === b.slice(at + skipB);
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && rest(2, 2));
}

function wordCost(word, other) {
  if (other.startsWith(word)) return other === word ? 0 : 1;
  return word.length > 2 && isTypo(word, other) ? 2 : Infinity;
}

function bestMatches(asked, limit) {
  const entries = (entity) => entity.names.map((name) => ({ entity, name, words: plainWords(name) }));
  nameIndex ??= byConnections.flatMap(entries);
  const fits = nameIndex.flatMap((entry) => {
    const cost = asked.reduce((sum, word) => sum + Math.min(...entry.words.map((other) => wordCost(word, other))), 0);
    return asked.length && cost < Infinity ? [{ ...entry, cost: cost + (entry.words.length > asked.length) / 2 }] : [];
  });
  const best = new Map();
  for (const fit of fits.sort((a, b) => a.cost - b.cost)) if (!best.has(fit.entity)) best.set(fit.entity, fit);
  return [...best.values()].slice(0, limit);
}

function identitiesOf(statement, isInverse) {
  const other = { subject: "object", object: "subject" };
  const found = statement.identities.map((each) => ({ ...each, naming: data.namings[each.naming] }));
  return isInverse ? found.map((each) => ({ ...each, argument: other[each.argument] })).reverse() : found;
}

start({
  summary: () => data.summary,

  entities: ({ type, offset, limit }) =>
    byConnections.filter((entity) => !type || entity.type === type).slice(offset, offset + limit),

  search: ({ name, limit }) => bestMatches(plainWords(name), limit),

  entity({ id, limit, neighbours, least }) {
    const all = surerThan(id, least);
    const slots = data.slots.flatMap((slot) => {
      const facts = all.filter((fact) => fact.slot === slot);
      return facts.length ? [{ slot, count: facts.length, facts: facts.slice(0, limit) }] : [];
    });
    const timeline = (data.timelines[id] ?? []).filter((row) => row.confidence >= least);
    const graph = neighbourhood(id, least, neighbours);
    return { entity: known.get(id), names: known.get(id).names, slots, timeline, graph };
  },

  facts: ({ id, slot, offset, limit, least }) =>
    surerThan(id, least).filter((fact) => fact.slot === slot).slice(offset, offset + limit),

  evidence({ id, slot, value, rank, naming }) {
    const fact = surerThan(id, 0).find((each) => each.slot === slot && (each.object.id ?? each.object) === value);
    if (!fact) throw new Error("this fact is not in the report");
    const statement = fact.evidence[rank] ?? fact.evidence.at(-1);
    const turned = (quote) => (quote && fact.inverse ? { ...quote, subject: quote.object, object: quote.subject } : quote);
    const identities = identitiesOf(statement, fact.inverse);
    const open = identities.find(({ argument }) => argument === naming)?.naming;
    const place = open ? (open.context ?? open.quote) : turned(statement.context);
    const context = { ...place, text: texts.get(statement.doc) ?? place.text };
    const shown = { ...statement, quote: turned(statement.quote), identities };
    return { fact, count: fact.evidence.length, statement: shown, context };
  },
});
