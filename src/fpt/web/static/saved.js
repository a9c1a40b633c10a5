// The list of the scales that were made on this page.

import { $, button, element, fill, warning } from "./dom.js";
import { useScale } from "./edit.js";
import { onScales, scales, setScales } from "./scales.js";
import { ask, messageOf } from "./server.js";
import { _ } from "./setup.js";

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
    button("", () => useScale(scale.name), _("Use in the editor")),
    button("", () => remove(scale), _("Delete")),
  );
  return element("li", {}, about, actions);
}

async function remove(scale) {
  if (!confirm(_("Delete the scale “{title}”? This cannot be undone.", { title: scale.title }))) return;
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
