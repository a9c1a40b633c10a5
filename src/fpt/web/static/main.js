import { $, fill, warning } from "./dom.js";
import * as edit from "./edit/index.js";
import { acceptDrops } from "./files.js";
import * as make from "./make.js";
import * as many from "./many.js";
import { loadScales } from "./scales.js";
import { messageOf, Problem, signIn } from "./server.js";
import { _ } from "./setup.js";
import { followAddress, shownTab } from "./tabs.js";

const jobs = { edit, many, make };

try {
  if (!CSS.highlights || !$("#text").isContentEditable) {
    throw new Problem(_("This browser is too old for the page. Update it, or use another."));
  }
  await signIn();
  await loadScales();
  await edit.start();
  followAddress();
  addEventListener("hashchange", followAddress);
  // Another tab may have changed something meanwhile.
  addEventListener("focus", () => loadScales().then(followAddress, () => {}));
  acceptDrops((taken, target) => jobs[shownTab()].take(taken, target));
} catch (error) {
  fill($("main"), warning(messageOf(error)));
}
