// What the server wrote into the page: its words, scales and limits.

export const setup = JSON.parse(document.getElementById("setup").textContent);
export const language = document.documentElement.lang;

export function say(key, values = {}) {
  const shown = (value) => (typeof value === "number" ? value.toLocaleString(language) : value);
  return setup.words[key].replace(/\{(\w+)\}/g, (_, name) => shown(values[name]));
}

export function labelled(label, value) {
  const parts = [label, value];
  return setup.words.labelled.replaceAll("{}", () => parts.shift());
}
