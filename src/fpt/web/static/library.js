// The list of the user's texts, piles or scales, to open or delete.

import { button, element, fillSome, isNews } from "./dom.js";
import { ask } from "./server.js";
import { reporting } from "./notices.js";
import { _, language } from "./setup.js";

const AT_ONCE = 20;
const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

export const when = (seconds) => seconds > 0 && dates.format(seconds * 1000);

export function entry(title, about, ...actions) {
  const details = element("small", {}, about.filter(Boolean).join(" · "));
  return element("li", {}, element("div", {}, title, details), element("div", { className: "actions" }, actions));
}

// `about` and `actions` give more to say of a thing, and more to do with it. Returns the things.
export async function listThings(list, kind, { about, actions = () => [], onOpen, onDeleted }) {
  const asked = (list.latest = ask("GET", kind));
  const things = await asked;
  if (list.latest !== asked) return list.latest;
  const draw = (thing) => {
    const name = thing.name || _("Untitled");
    const remove = () => {
      if (!confirm(_("Delete “{name}” from this computer? This cannot be undone.", { name }))) return;
      list.closest("dialog")?.close();
      reporting(kind, async () => onDeleted(thing, await ask("DELETE", `${kind}/${thing.id}`)));
    };
    const open = button("link open", () => reporting(kind, () => onOpen(thing)), name);
    const title = [open, thing.problem && element("small", { className: "problem" }, thing.problem)];
    return entry(title, [...about(thing), when(thing.changed)], ...actions(thing), button("delete", remove, _("Delete")));
  };
  if (isNews(list, things.map((own) => [own, about(own)]))) fillSome(list, things, AT_ONCE, draw);
  return things;
}
