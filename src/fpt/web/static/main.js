import "./edit.js";
import "./many.js";
import "./make.js";
import { holdsFiles } from "./files.js";
import { followAddress } from "./tabs.js";

addEventListener("hashchange", followAddress);
followAddress();

// A file that misses its place would otherwise replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => holdsFiles(event) && event.preventDefault());
}
