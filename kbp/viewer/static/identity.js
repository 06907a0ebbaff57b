// Whom a pronoun, a description or a short name was taken for, why and how surely.

import { h } from "./dom.js";
import { address, capitalised, counted, meter, named, percent } from "./parts.js";

const quoted = (words) => ["“", named(words), "”"];

/** Each of a statement's identities, with a link to its naming, or back from it if that is `open`. */
export function identityList(identities, route, open, highlighted) {
  const row = ({ argument, words, name, probability, reason, naming }) => {
    const isOpen = argument === open;
    const link = { id: `naming-${argument}`, href: address(isOpen ? route : { ...route, naming: argument }) };
    return h(
      "li",
      {},
      h(
        "div",
        {},
        h("span", {}, h(`mark.${argument}`, {}, named(words)), " was taken for ", h("b", {}, named(name))),
        probability !== null && meter(probability),
      ),
      reason && h("small.reason", {}, capitalised(reason)),
      h("q", {}, highlighted({ ...asArgument(naming.quote, argument), sentence: null })),
      h("a", link, isOpen ? "Back to the fact" : ["Named in ", named(naming.location || naming.doc)]),
    );
  };
  return identities.length > 0 && h("ul.identities", {}, identities.map(row));
}

/** A naming's name is its subject. It takes the colour of the argument that it explains. */
export const asArgument = (quote, argument) => ({ ...quote, subject: null, [argument]: quote.subject });

/** What else one document calls an entity. */
export function aliasList(aliases) {
  const row = ({ name, mentions, probability, reason }) => {
    const about = [reason, probability !== null && `${percent(probability)} sure`, counted(mentions, "mention")];
    return h("li", {}, quoted(name), h("small", {}, " ", about.filter(Boolean).join(" · ")));
  };
  return aliases.length > 0 && h("ul.aliases", {}, aliases.map(row));
}
