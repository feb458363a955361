// A table: the flagged rows under their causes, with search, filter and marks.
"use strict";

const FIRST_ROWS = 3; // of each cause, so that several causes fit on the first screen
const MORE_ROWS = 50; // for each press of the button
const MOST_LANES = 15; // causes in the overview

class RowList {
  constructor(table) {
    this.table = table;
    this.verdicts = new Verdicts(table);
    byId("search").addEventListener("input", () => this.show());
    byId("filter").addEventListener("change", () => this.show());
    this.show();
  }

  passes(row) {
    const mark = this.verdicts.marks[row.number];
    const filters = { all: true, clear: !row.weak, open: mark === undefined, real: mark === true, false: mark === false };
    if (this.only) return row === this.only;
    return filters[byId("filter").value] && matchesSearch([row.address, row.reason, ...row.cells]);
  }

  // Show the rows that pass the search and the filter, or else `only` one row, opened.
  show(only) {
    this.only = only;
    const { causes } = this.table;
    const isNarrowed = Boolean(only || byId("search").value.trim()) || byId("filter").value !== "all";
    const found = causes.map(cause => ({ cause, rows: cause.rows.filter(row => this.passes(row)) })).filter(own => own.rows.length);
    const total = (items, size) => items.reduce((sum, item) => sum + size(item), 0);
    const listed = total(causes, cause => cause.rows.length);
    const isAll = listed === total(causes, cause => cause.count);
    const whole = isAll ? "" : " A large cause lists its worst rows and some drawn at random; the output file has them all.";
    const matching = isNarrowed ? `${total(found, own => own.rows.length)} of ` : "";
    byId("matches").textContent = `${matching}${counted(listed, "listed row")}. Open one to see its cells.${whole}`;
    byId("causes").replaceChildren(...found.map(({ cause, rows }, at) => this.group(cause, rows, isNarrowed || at === 0)));
  }

  group(cause, rows, mustOpen) {
    const isWeak = cause.rows.every(row => row.weak);
    const tag = element("span", { class: isWeak ? "tag" : "tag strong" }, counted(cause.count, "row"));
    const summary = element("summary", {}, cause.name, " ", tag, " ", quiet(isWeak ? "may be chance" : ""));
    const more = button({}, () => add(MORE_ROWS)[0].querySelector("summary").focus());
    const group = element("details", { class: "cause" }, summary, more);
    let shown = 0;
    const add = count => {
      const entries = rows.slice(shown, shown + count).map(row => this.entry(row, row.weak && !isWeak));
      more.before(...entries);
      shown += entries.length;
      more.textContent = `Show more (${counted(rows.length - shown, "row")} left)`;
      more.hidden = shown === rows.length;
      return entries;
    };
    add(FIRST_ROWS);
    group.open = mustOpen || !isWeak;
    return group;
  }

  entry(row, saysWeak) {
    const id = row.id === null ? "" : `${this.table.headers[row.header][row.id]} ${row.cells[row.id]}`;
    const summary = element("summary", {}, element("span", { class: "when" }, capitalised(row.address)), " ", quiet(id), " ",
      row.reason, " ", saysWeak ? element("span", { class: "tag" }, "may be chance") : "");
    const details = element("details", {}, summary);
    details.addEventListener("toggle", () => details.append(this.cells(row)), { once: true });
    details.open = row === this.only;
    return element("div", { class: "row" }, details, this.markButtons(row));
  }

  cells(row) {
    const lines = this.table.headers[row.header].map((name, at) => {
      const cell = element("td", {}, row.cells[at] === "" ? quiet("empty") : element("span", {}, row.cells[at]));
      const saying = row.odd[at];
      // The value is already there, so of "52 (expected about 50)" only the bracket is repeated.
      if (saying) cell.append(element("div", {}, saying.replace(/^(?:'.*?'|[^'(]*) \((.*?)\)(?=;|$)/s, "$1")));
      return element("tr", { class: saying ? "odd" : "" }, element("th", { scope: "row" }, name), cell);
    });
    const count = `Row ${row.number} of the data`;
    return element("table", {}, element("caption", { class: "quiet" }, count), ...lines);
  }

  markButtons(row) {
    const group = element("div", { role: "group", "aria-label": `Verdict on ${row.address}` });
    const refresh = () => {
      const [real, notReal] = group.children;
      real.setAttribute("aria-pressed", this.verdicts.marks[row.number] === true);
      notReal.setAttribute("aria-pressed", this.verdicts.marks[row.number] === false);
    };
    const mark = isReal => () => {
      this.verdicts.toggle(row.number, isReal);
      refresh();
    };
    group.append(button({ class: "real" }, mark(true), "Real"), button({}, mark(false), "False"));
    refresh();
    return group;
  }

  reveal(row) {
    this.show(row);
    byId("matches").append(" ", button({}, () => this.show(), "Show all"));
    byId("search").scrollIntoView();
  }
}

async function showTable(table) {
  if (!table.causes.length) return;
  const list = new RowList(table);
  const causes = table.causes.slice(0, MOST_LANES);
  const lanes = causes.map(cause => ({ name: cause.name, from: 1, to: table.rowCount }));
  const marks = causes.flatMap((cause, lane) => cause.rows.toReversed().map(row => (
    { lane, from: row.number, to: row.number, weak: row.weak, choose: () => list.reveal(row) })));
  const legend = { outside: "beyond chance, by row of data", weak: "may be chance" };
  await new ChartGroup(byId("overview"), { name: "row of data" }, 1, table.rowCount, legend).addLanes(lanes, marks);
}
