// A search box with its list of matches: the ARIA combobox pattern.

import { fill, h, latestOnly } from "./dom.js";
import { dot, named, sketch } from "./parts.js";

const MATCHES = 10;

export function searchBox(source, { id, label, value, choose, accepts = () => true }) {
  const search = latestOnly((name) => (name ? source.search({ name, limit: MATCHES }) : []));
  const list = h("ul.matches", {
    id: `${id}-matches`,
    role: "listbox",
    "aria-label": "Matches",
    tabindex: -1,
    hidden: "",
    onmousedown: (event) => event.preventDefault(), // The box keeps the focus.
  });
  const input = h("input", {
    id,
    value,
    type: "search",
    role: "combobox",
    placeholder: label,
    maxlength: 150,
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": label,
    "aria-autocomplete": "list",
    "aria-controls": list.id,
    "aria-expanded": "false",
    oninput: look,
    onfocus: look,
    onblur: () => expand(false),
    onkeydown: press,
  });
  let matches = [];
  let active = 0;
  let isLooking = false;
  let takesFirst = false; // Enter came before the matches did.

  async function look() {
    [isLooking, takesFirst] = [true, false];
    matches = (await search(input.value.trim())).filter((match) => accepts(match.entity));
    isLooking = false;
    fill(list, matches.length ? matches.map(option) : h("li.empty", {}, "No match."));
    expand(document.activeElement === input && input.value.trim() !== "");
    activate(0);
    if (takesFirst) take(0);
  }

  function option({ entity, name }, index) {
    return h(
      "li",
      { id: `${id}-${index}`, role: "option", onclick: () => take(index) },
      dot(entity),
      h("span", {}, named(entity.name), name !== entity.name && h("small", {}, " also ", named(name))),
      h("small", {}, sketch(entity)),
    );
  }

  function expand(isOpen) {
    list.hidden = !isOpen;
    input.setAttribute("aria-expanded", isOpen);
  }

  function activate(index) {
    if (!matches.length) return input.removeAttribute("aria-activedescendant");
    active = (index + matches.length) % matches.length;
    [...list.children].forEach((item, each) => item.setAttribute("aria-selected", each === active));
    input.setAttribute("aria-activedescendant", list.children[active].id);
    list.children[active].scrollIntoView({ block: "nearest" });
  }

  function take(index) {
    const match = matches[index];
    if (!match) return;
    [input.value, matches] = ["", []];
    expand(false);
    choose(match.entity);
  }

  function press(event) {
    if (event.isComposing) return;
    if (event.key === "ArrowDown") activate(active + 1);
    else if (event.key === "ArrowUp") activate(active - 1);
    else if (event.key === "Enter" && isLooking) takesFirst = true;
    else if (event.key === "Enter") take(active);
    else return;
    event.preventDefault();
  }

  return h("div.search", {}, input, list);
}
