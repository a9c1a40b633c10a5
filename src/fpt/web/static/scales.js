// The scales on offer, and the lists that they are chosen from.

import { element, fill } from "./dom.js";
import { ask } from "./server.js";
import { _ } from "./setup.js";

let scales = [];
const listeners = [];

export const scaleNamed = (name) => scales.find((scale) => scale.name === name);

const titleWithLanguage = ({ title, language_name }) => _("{title} ({language})", { title, language: language_name });

// A model that was named to the command comes before the built-in scales.
export const usualScale = (language) =>
  scales.find((scale) => scale.language === language && scale.kind !== "saved");

export const givenScale = () => scales.find((scale) => scale.kind === "given");

export async function loadScales() {
  const found = await ask("GET", "scales");
  if (JSON.stringify(found) === JSON.stringify(scales)) return;
  scales = found;
  for (const listener of listeners) listener();
}

export const onScales = (listener) => listeners.push(listener);

export function listScales(select, chosen, ...first) {
  const group = (label, own) => {
    const options = own.map((scale) => new Option(titleWithLanguage(scale), scale.name));
    return options.length > 0 && element("optgroup", { label }, options);
  };
  fill(
    select,
    first,
    group(_("Your scales"), scales.filter((scale) => scale.kind !== "built-in")),
    group(_("Built in"), scales.filter((scale) => scale.kind === "built-in" && scale.has_levels)),
    group(_("Other languages"), scales.filter((scale) => !scale.has_levels)),
  );
  select.value = chosen;
}
