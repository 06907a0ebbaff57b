// The merge, split and reject buttons. Each writes a row of the corrections file, and can be undone.

import { button, fill, h, notify } from "./dom.js";
import { address, currentRoute, dot, factRoute, fillerText, named, sketch, slotLabel } from "./parts.js";
import { searchBox } from "./search.js";

export function rejectButton(source, fact) {
  const done = ["Rejected: ", named(fact.subject.name), ` ${slotLabel(fact.slot)} `, named(fillerText(fact)), "."];
  const reject = (event) => correct(source, "reject", factRoute(fact), done, event.currentTarget);
  return button("Reject", reject, { id: "reject", title: "This fact is wrong" });
}

export function rejectQualifierButton(source, fact, spell, { name }, text) {
  const details = { ...factRoute(fact), spell: `${fact.spells.indexOf(spell)}`, qualifier: name };
  const reject = (event) => correct(source, "reject", details, ["Rejected: ", named(text), "."], event.currentTarget);
  return button("×", reject, { class: "icon", title: "This is wrong", "aria-label": `Wrong: ${text}` });
}

/** `part` is a name, or a name in one document. */
export function splitButton(source, entity, part) {
  const what = part.doc ? `${part.name} in ${part.doc}` : part.name;
  const done = ["Split off ", named(what), "."];
  const split = (event) => correct(source, "split", { id: entity.id, ...part }, done, event.currentTarget);
  const labels = { title: `${what} is not this entity`, "aria-label": `Split off ${what}` };
  return button("Split", split, { class: "slight", ...labels });
}

export function mergeButton(source, entity) {
  const open = () => mergeDialog(source, entity);
  return button("Merge…", open, { id: "merge", title: "Another entity is the same as this one" });
}

function mergeDialog(source, entity) {
  const chosen = h("div.about.chosen", {}, "Choose the entity that is the same as this one.");
  const confirm = button("Merge", merge, { class: "primary", disabled: "" });
  const accepts = (each) => each.id !== entity.id;
  const dialog = h(
    "dialog",
    { "aria-labelledby": "merge-title", onclose: () => dialog.remove() },
    h("h2", { id: "merge-title" }, "Merge ", named(entity.name), " with…"),
    searchBox(source, { id: "other", label: "The other entity’s name", value: entity.name, choose, accepts }),
    chosen,
    h("div.actions", {}, button("Cancel", () => dialog.close()), confirm),
  );
  let other;

  function choose(match) {
    other = match;
    const loss = other.type !== entity.type && h("p", {}, "Their types differ: facts that no longer fit are dropped.");
    fill(chosen, dot(other), h("div", {}, h("b", {}, named(other.name)), h("p", {}, sketch(other)), loss));
    confirm.disabled = false;
    confirm.focus();
  }

  function merge() {
    dialog.close();
    const done = ["Merged ", named(other.name), " with ", named(entity.name), "."];
    correct(source, "merge", { id: entity.id, other: other.id }, done, confirm);
  }

  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector("input").select();
}

/** A large KB takes a while to rebuild. The page stays usable, and follows the entity only if it still shows it. */
async function correct(source, action, details, done, pressed) {
  const before = location.hash;
  const { id, warning } = await rebuilding(pressed, () => source.correct(action, details));
  if (id !== details.id && currentRoute().id === details.id) redraw(address(id ? { id } : {}));
  else redraw(location.hash);

  async function undo(event) {
    await rebuilding(event.currentTarget, () => source.correct("undo", {}));
    redraw(before);
    notify(h("span", {}, "Undone."));
  }

  notify(h("span", {}, warning ?? done), button("Undo", undo));
}

function rebuilding(pressed, request) {
  pressed.disabled = true;
  notify(h("span.busy", {}, "Rebuilding the knowledge base…"));
  return request().finally(() => (pressed.disabled = false));
}

function redraw(hash) {
  history.replaceState(null, "", hash || "#");
  dispatchEvent(new Event("rebuilt"));
}
