// The list of the scales that were made on this page.

import { $, button, element, fill, warning } from "./dom.js";
import { useScale } from "./edit.js";
import { onScales, scales, setScales } from "./scales.js";
import { ask, messageOf } from "./server.js";
import { say } from "./setup.js";

function listSaved() {
  const saved = scales.filter((scale) => scale.kind === "saved");
  $("#saved").hidden = !saved.length;
  fill($("#saved ul"), saved.map(row));
}

function row(scale) {
  const about = element(
    "div",
    {},
    element("b", {}, scale.title),
    ` · ${scale.levels.join(" < ")}`,
    element("code", {}, scale.folder),
  );
  const actions = element(
    "div",
    { className: "actions" },
    button("", () => useScale(scale.name), say("use")),
    button("", () => remove(scale), say("delete")),
  );
  return element("li", {}, about, actions);
}

async function remove(scale) {
  if (!confirm(say("confirm_delete", { title: scale.title }))) return;
  try {
    await ask("DELETE", "scales", { scale: scale.name });
    fill($("#make-notes"));
    setScales(scales.filter((own) => own !== scale));
  } catch (error) {
    fill($("#make-notes"), warning(messageOf(error)));
  }
}

onScales(listSaved);
listSaved();
