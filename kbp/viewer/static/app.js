// Shows what the address asks for. A source gives the data: served.js asks the server, embedded.js reads a report.

import { byId, fill, h, latestOnly, notify } from "./dom.js";
import { entityPage } from "./entity.js";
import { evidencePanel } from "./evidence.js";
import { overviewPage } from "./overview.js";
import { address, capitalised, currentRoute, percent } from "./parts.js";
import { searchBox } from "./search.js";

const [page, panel] = [byId("page"), byId("panel")];
const scrolled = new Map(); // How far down each page was left.
let askedPage, shownPage; // Addresses, without the panel's part.
let factIndex = -1; // The last fact that was open, among those on the page.

const explain = (error) => h("p.problem", {}, `${capitalised(error.message)}.`);
const loadPanel = latestOnly((source, route) => (route.slot ? evidencePanel(source, route).catch(explain) : null));
const loadPage = latestOnly((source, route) => {
  const filter = { least: byId("least").valueAsNumber, dropped: byId("dropped").checked };
  const failed = (error) => ({ content: [explain(error), h("a", { href: "#" }, "Go to the overview")] });
  return (route.id ? entityPage : overviewPage)(source, route, filter).catch(failed);
});

export async function start(source) {
  const show = (isStale) => Promise.all([showPage(source, isStale), showPanel(source)]);
  const choose = ({ id }) => (location.hash = address({ id }));
  fill(byId("find"), searchBox(source, { id: "search", label: "Search for a name", choose }));
  byId("dropped").parentElement.hidden = !source.correct;
  byId("filter").addEventListener("input", () => {
    const least = byId("least").valueAsNumber;
    byId("least-shown").value = least ? `≥ ${percent(least)}` : "any";
    showPage(source, true);
  });
  addEventListener("hashchange", () => show(false));
  addEventListener("rebuilt", () => show(true));
  addEventListener("keydown", shortcut);
  addEventListener("unhandledrejection", (event) => notify(explain(event.reason)));
  show(true);
  fill(byId("corpus"), (await source.summary()).name);
}

async function showPage(source, isStale) {
  const route = currentRoute();
  const wanted = address(route.id ? { id: route.id } : route);
  if (wanted === askedPage && !isStale) return;
  askedPage = wanted;
  const { title, content } = await loadPage(source, route);
  const isNew = wanted !== shownPage;
  scrolled.set(shownPage, page.scrollTop);
  shownPage = wanted;
  document.title = title ? `${title} · kbp` : "kbp";
  const takesFocus = panel.hidden && (isNew || document.activeElement === document.body);
  redrawKeepingFocus(page, h("div.column", {}, content), takesFocus);
  page.scrollTop = scrolled.get(wanted) ?? 0;
  if (isNew) factIndex = -1;
  markOpenFact();
}

async function showPanel(source) {
  const route = currentRoute();
  const content = await loadPanel(source, route);
  const hadFocus = panel.contains(document.activeElement);
  const opener = page.querySelector(".proof[aria-current]") ?? page;
  panel.hidden = !content;
  markOpenFact();
  if (!content) {
    fill(panel);
    if (hadFocus) opener.focus();
    return;
  }
  const close = h("a.icon", { id: "close", href: address({ id: route.id }), "aria-label": "Close the evidence" }, "×");
  redrawKeepingFocus(panel, [content, close], !byId("bar").contains(document.activeElement));
  const [text, mark] = [panel.querySelector(".document"), panel.querySelector(".sentence")];
  const isBelow = mark && mark.offsetTop + mark.offsetHeight > text.clientHeight;
  if (isBelow) text.scrollTop = mark.offsetTop - text.clientHeight / 4;
}

/** The focus goes back to the control that had it, or else to the region. */
function redrawKeepingFocus(region, content, takesFocus) {
  const focused = region.contains(document.activeElement) && document.activeElement;
  fill(region, content);
  if (focused || takesFocus) ((focused && byId(focused.id)) || region).focus({ preventScroll: true });
}

function markOpenFact() {
  const { id, slot, value } = currentRoute();
  page.querySelectorAll(".fact .proof").forEach((link, index) => {
    const isOpen = link.hash === address({ id, slot, value });
    link.ariaCurrent = isOpen ? "true" : null;
    if (isOpen) factIndex = index;
  });
}

/** If the open fact has gone from the page, the one that took its place is the next. */
function stepToFact(by) {
  const isGone = !panel.hidden && factIndex >= 0 && !page.querySelector(".proof[aria-current]");
  const link = page.querySelectorAll(".fact .proof")[factIndex + (isGone && by > 0 ? 0 : by)];
  link?.scrollIntoView({ block: "nearest" });
  if (link) location.replace(link.hash);
}

const SHORTCUTS = {
  "/": () => byId("search").focus(),
  j: () => stepToFact(1),
  k: () => stepToFact(-1),
  n: () => byId("later")?.click(),
  p: () => byId("earlier")?.click(),
  Escape: () => byId("close")?.click(),
};

function shortcut(event) {
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  if (isModified || event.target.closest("dialog, [type=search]") || !SHORTCUTS[event.key]) return;
  event.preventDefault();
  SHORTCUTS[event.key]();
}
