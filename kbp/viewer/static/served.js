// The source that asks `kbp serve`.

import { start } from "./app.js";

async function request(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error("the server does not answer; is “kbp serve” still running? Start it and reload this page");
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

const VIEWS = ["summary", "corrections", "entities", "search", "entity", "facts", "members", "evidence"];
const view = (name) => (asked) => request(`${name}?${new URLSearchParams(asked)}`);

start({
  ...Object.fromEntries(VIEWS.map((name) => [name, view(name)])),
  correct: (action, details) =>
    request(action, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(details) }),
});
