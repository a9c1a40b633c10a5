// The cards of Make my scale: a name and some files for each level.

import { button, element, fill } from "./dom.js";
import { acceptFiles } from "./files.js";
import { _, setup } from "./setup.js";

// `level` is { name, files }. It is changed in place, and `onChange` is told.
export function levelCard(level, number, { onChange, onFiles, onRemove }) {
  const title = _("Level {number}", { number });
  const name = element("input", { value: level.name, maxLength: setup.limits.name });
  name.oninput = () => {
    level.name = name.value;
    onChange();
  };
  const opener = button("", null, _("Choose files"));
  const input = element("input", { type: "file", multiple: true, hidden: true });
  const [count, list] = [element("small"), element("ul")];
  const remove = onRemove && button("link", onRemove, _("Remove this level"));
  const card = element(
    "div",
    { className: "card level", role: "group", ariaLabel: title },
    element("header", {}, element("h2", {}, title), remove),
    element("label", {}, _("Its name"), name),
    element("div", { className: "drop" }, element("p", {}, _("Drop this level's texts here")), opener, input),
    count,
    list,
  );

  function fileRow(file) {
    const removeFile = () => {
      level.files = level.files.filter((own) => own !== file);
      onChange();
      listFiles();
      opener.focus();
    };
    const cross = button("", removeFile, "×");
    cross.ariaLabel = _("Remove {name}", { name: file.name });
    return element("li", {}, file.name, cross);
  }

  function listFiles() {
    fill(count, level.files.length > 0 && _("Files: {count}", { count: level.files.length }));
    fill(list, level.files.map(fileRow));
  }

  acceptFiles(card, opener, input, (taken) => onFiles(taken).then(listFiles));
  listFiles();
  return card;
}
