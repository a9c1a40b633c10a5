// The little that the browser keeps: the key, choices, and changes on their way to fpt.
// Storage may be forbidden or full, so each of these does what it can.

function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function store(name) {
  return {
    get: (key) => attempt(() => JSON.parse(window[name].getItem(`fpt-${key}`))),
    // Returns whether a reload will find it.
    set: (key, value) => Boolean(attempt(() => (window[name].setItem(`fpt-${key}`, JSON.stringify(value)), true))),
    remove: (key) => attempt(() => window[name].removeItem(`fpt-${key}`)),
    keys: (prefix) =>
      (attempt(() => Object.keys(window[name])) ?? [])
        .filter((key) => key.startsWith(`fpt-${prefix}`))
        .map((key) => key.slice("fpt-".length)),
  };
}

export const allTabs = store("localStorage");
export const thisTab = store("sessionStorage");

export const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
export const randomId = (bytes = 8) => hex(crypto.getRandomValues(new Uint8Array(bytes)));
