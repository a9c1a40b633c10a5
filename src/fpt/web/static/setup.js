// What the server wrote into the page: its translations, scales and limits.

export const setup = JSON.parse(document.getElementById("setup").textContent);
export const language = document.documentElement.lang;

// The English is the id. It must be a literal, so that `make messages` finds it.
export function _(template, values = {}) {
  const shown = (value) => (typeof value === "number" ? value.toLocaleString(language) : value);
  return (setup.translations[template] ?? template).replace(/\{(\w+)\}/g, (all, name) => shown(values[name]));
}

export const labelled = (label, text) => _("{label}: {text}", { label, text });
