// Taking over the texts that version 0.1.0 kept in the browser, under the key "fpt-edit".

import { ask } from "../server.js";
import { allTabs, hex, thisTab } from "../storage.js";

// Returns the id of the one that was in the editor.
export async function takeOver() {
  let id;
  for (const store of [allTabs, thisTab]) {
    const old = store.get("edit");
    if (!old) continue;
    for (const { text, original = "", scale = "" } of [old.last, old].filter((own) => own?.text?.trim())) {
      // Each tab had a copy. Those that are equal become one text.
      const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify([text, original])));
      const content = { text, original, scale, target: old.targets?.[scale] ?? "" };
      const path = `texts/${hex(new Uint8Array(hash, 0, 8))}`;
      ({ id } = await ask("PUT", path, { content, revision: ["0.1.0", 1] }));
    }
    allTabs.set("choices", { scales: old.scales ?? {}, targets: old.targets ?? {} });
    store.remove("edit");
  }
  return id;
}
