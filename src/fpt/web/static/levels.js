// The cards of Make my scale: a name and some files for each level.

import { button, element, fill, fillSome, isNews, setText } from "./dom.js";
import { showValue } from "./dropped.js";
import { acceptChosen } from "./files.js";
import { _, setup } from "./setup.js";
import { randomId } from "./storage.js";

export const newLevel = (name = "") => ({ id: randomId(4), name });

// A card lasts as long as its level, so that nothing is lost from under one's hands.
export class Levels {
  #cards = new Map();

  // `change` takes a function that edits the record, and `add` some files and a level's id.
  constructor(box, change, add) {
    Object.assign(this, { box, change, add });
  }

  show({ record, isBusy }) {
    const cards = record.levels.map(({ id }) => [id, this.#cards.get(id) ?? this.#card(id)]);
    this.#cards = new Map(cards);
    const wanted = cards.map(([, card]) => card.box);
    if (wanted.length !== this.box.children.length || wanted.some((own, n) => own !== this.box.children[n])) {
      const focused = document.activeElement;
      fill(this.box, wanted);
      focused.focus();
    }
    for (const [place, [, card]] of cards.entries()) card.show(record, place, isBusy);
  }

  async insert(placeIn) {
    const level = newLevel();
    await this.change((record) => record.levels.splice(placeIn(record), 0, level));
    this.#cards.get(level.id)?.name.focus();
  }

  #card(id) {
    const placeIn = (record) => record.levels.findIndex((own) => own.id === id);
    const move = (step) => () =>
      this.change((record) => {
        const place = placeIn(record);
        record.levels.splice(Math.max(0, place + step), 0, ...record.levels.splice(place, 1));
      });
    let files = [];
    const remove = () => {
      const question = _("Remove the level “{name}” with its files ({count})?", { name: name.value, count: files.length });
      if (files.length && !confirm(question)) return;
      this.change((record) => {
        record.levels = record.levels.filter((own) => own.id !== id);
        record.files = record.files.filter((own) => own.level !== id);
      });
    };
    const name = element("input", { maxLength: setup.limits.name });
    name.oninput = () => this.change((record) => (record.levels[placeIn(record)].name = name.value));
    const [title, count, list] = [element("h2"), element("small"), element("ul", { className: "files" })];
    const opener = button("", null, _("Choose files"));
    const input = element("input", { type: "file", multiple: true, hidden: true });
    const earlier = button("link earlier", move(-1), _("Move earlier"));
    const later = button("link later", move(1), _("Move later"));
    const insert = button("link insert", () => this.insert(placeIn), _("Insert a level before"));
    const remover = button("link remove", remove, _("Remove this level"));
    const box = element(
      "div",
      { className: "card level", role: "group" },
      element("header", {}, title, remover),
      element("label", {}, _("Its name"), name),
      element("div", { className: "drop" }, element("p", {}, _("Drop this level's texts here")), opener, input),
      count,
      list,
      element("footer", {}, earlier, later, insert),
    );
    box.dataset.id = id;
    acceptChosen(opener, input, (taken) => this.add(taken, id));

    const show = (record, place, isBusy) => {
      const { levels } = record;
      setText(title, (box.ariaLabel = _("Level {number}", { number: place + 1 })));
      showValue(name, levels[place].name, isBusy && box.dataset.isShown);
      box.dataset.isShown = true;
      remover.hidden = levels.length <= 2;
      [earlier.disabled, later.disabled] = [place === 0, place === levels.length - 1];
      insert.disabled = levels.length >= setup.limits.levels;
      files = record.files.filter((own) => own.level === id);
      if (!isNews(list, [files, levels])) return;
      setText(count, files.length ? _("Files: {count}", { count: files.length }) : "");
      fillSome(list, files, 50, (file) => this.#fileRow(file, levels, opener));
    };
    return { box, name, show };
  }

  #fileRow({ key, name, level }, levels, opener) {
    const isIt = (file) => file.key === key && file.level === level;
    const others = levels.flatMap((own, place) =>
      own.id === level ? [] : new Option(own.name || _("Level {number}", { number: place + 1 }), own.id),
    );
    const mover = element("select", { ariaLabel: _("Move {name}", { name }) }, new Option(_("Move to"), ""), others);
    mover.onchange = () => {
      const to = mover.value;
      opener.focus({ preventScroll: true });
      this.change((record) => record.files.filter(isIt).forEach((file) => (file.level = to)));
    };
    const remove = () => {
      if (!confirm(_("Remove {name} from fpt? Your own file is not touched.", { name }))) return;
      opener.focus({ preventScroll: true });
      this.change((record) => (record.files = record.files.filter((file) => !isIt(file))));
    };
    const cross = Object.assign(button("cross", remove, "×"), { ariaLabel: _("Remove {name}", { name }) });
    return element("li", {}, element("span", {}, name), mover, cross);
  }
}
