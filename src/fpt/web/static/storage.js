// Keeping work in the browser. Each tab has its own copy, and a new tab starts from the latest.

const STORES = ["sessionStorage", "localStorage"];

export function recall(key, otherwise) {
  for (const store of STORES) {
    try {
      const found = JSON.parse(window[store].getItem(`fpt-${key}`));
      if (found) return { ...otherwise, ...found };
    } catch {
      // Storage may be forbidden.
    }
  }
  return otherwise;
}

// Returns whether a reload will find it.
export function remember(key, value) {
  const json = JSON.stringify(value);
  const stored = STORES.map((store) => {
    try {
      window[store].setItem(`fpt-${key}`, json);
      return true;
    } catch {
      return false;
    }
  });
  return stored[0];
}
