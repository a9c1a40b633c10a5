// The sortable list of graded texts.

import { $, button, element, fill } from "./dom.js";
import { _, language } from "./setup.js";

const AT_ONCE = 200;
const names = new Intl.Collator(language, { numeric: true });
// Levels and scores compare only within a group, which is the texts on one scale.
const ORDERS = {
  name: (a, b) => names.compare(a.name, b.name),
  level: (a, b) => a.group - b.group || a.level - b.level || a.difficulty - b.difficulty,
  difficulty: (a, b) => a.group - b.group || a.difficulty - b.difficulty,
};

// `order` is { key, isReversed }. It is changed in place, and `onSort` is told.
export function showList(rows, order, onSort, onOpen) {
  let count = AT_ONCE;

  function draw() {
    const sorted = rows.toSorted(ORDERS[order.key]);
    if (order.isReversed) sorted.reverse();
    fill($("tbody"), sorted.slice(0, count).map((row) => drawn(row, onOpen)));
    $("#show-more").hidden = count >= rows.length;
    $("#show-more").textContent = _("Show more ({count} left)", { count: rows.length - count });
    for (const head of document.querySelectorAll("[data-sort]")) {
      const way = order.isReversed ? "descending" : "ascending";
      head.parentElement.ariaSort = head.dataset.sort === order.key ? way : null;
    }
  }

  for (const head of document.querySelectorAll("[data-sort]")) {
    head.onclick = () => {
      order.isReversed = order.key === head.dataset.sort && !order.isReversed;
      order.key = head.dataset.sort;
      onSort();
      draw();
    };
  }
  $("#show-more").onclick = () => {
    count += AT_ONCE;
    draw();
    $("button", $("tbody").rows[count - AT_ONCE]).focus();
  };
  draw();
}

function drawn(row, onOpen) {
  const name = row.title && row.title !== row.name ? `${row.name} · ${row.title}` : row.name;
  const warnings = row.warnings.map((text) => element("small", {}, text));
  return element(
    "tr",
    {},
    element("td", {}, button("link", () => onOpen(row), name), warnings),
    element("td", {}, element("b", { className: `chip l${row.level}` }, row.level_name)),
    element("td", { className: "range" }, row.range),
    element("td", {}, row.score),
  );
}
