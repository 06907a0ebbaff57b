// Builds elements. A string only ever becomes a text node or an attribute's value, never markup.

const SHAPES = ["svg", "path"];
const BATCH = 50;

/** `h("a.quiet", { href, onclick }, "text", child)`. Attributes and children that are false or null are left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = SHAPES.includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else node.setAttribute(name, value);
  }
  return fill(node, children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child !== false && child != null));
  return node;
}

export const byId = (id) => document.getElementById(id);

export const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);

export const section = (title, remark, ...children) =>
  h("section", {}, h("h2", {}, title, remark && h("small", {}, remark)), children);

/** A line at the foot of the page, until it is dismissed or replaced. */
export function notify(...children) {
  const dismiss = button("×", () => fill(byId("notice")), { class: "icon", "aria-label": "Dismiss" });
  fill(byId("notice"), h("div", {}, children, dismiss));
}

/**
 * A list that starts with `items` and grows on request, through `load({ offset, limit })`.
 * If `total` is unknown, it ends at the first batch that is not full.
 */
export function growingList(selector, items, total, load, render) {
  const list = h(selector, {}, items.map(render));
  const more = button("", grow, { class: "more" });
  let isLoading = false;

  function offerMore() {
    const left = total - list.children.length;
    more.hidden = left <= 0;
    more.textContent = left === Infinity ? "Show more" : `Show more (${left.toLocaleString("en")})`;
  }

  async function grow() {
    if (isLoading) return;
    isLoading = true;
    const batch = load({ offset: list.children.length, limit: BATCH });
    const rows = (await Promise.resolve(batch).finally(() => (isLoading = false))).map(render);
    list.append(...rows);
    if (rows.length < BATCH) total = 0;
    offerMore();
    rows[0]?.querySelector("a, button")?.focus();
  }

  offerMore();
  return h("div", {}, list, more);
}

/** The same, for items that are all at hand. */
export function longList(selector, items, render, shown = 10) {
  const load = ({ offset, limit }) => items.slice(offset, offset + limit);
  return growingList(selector, items.slice(0, shown), items.length, load, render);
}

/** Wraps an asynchronous function so that only its latest call finishes: a slow answer never hides a newer one. */
export function latestOnly(ask) {
  let latest;
  return (...values) => {
    const mine = (latest = Promise.resolve().then(() => ask(...values)));
    return new Promise((resolve) => mine.catch(() => {}).then(() => mine === latest && resolve(mine)));
  };
}
