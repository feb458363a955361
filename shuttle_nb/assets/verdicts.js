// The reader's marks: kept by the browser, and downloaded as the file that --verdicts takes.
"use strict";

const ROW_HEADINGS = ["row", "data row", "row number", "row no"];
const VERDICT_HEADINGS = ["verdict", "verdicts", "label"];

class Verdicts {
  constructor(table) {
    this.key = `shuttle-nb verdicts ${table.id}`;
    this.names = table.headers.flat();
    this.isKept = true;
    this.marks = this.stored() ?? { ...table.judged }; // by row number: true for a real anomaly
    byId("download").addEventListener("click", () => this.download());
    this.say();
  }

  stored() {
    try {
      return JSON.parse(localStorage.getItem(this.key));
    } catch {
      this.isKept = false; // a browser may forbid storage
      return null;
    }
  }

  // Giving the same mark again takes it away.
  toggle(number, isReal) {
    const isUndone = this.marks[number] === isReal;
    if (this.isKept) this.marks = this.stored() ?? this.marks; // another tab may have marked more
    if (isUndone) delete this.marks[number];
    else this.marks[number] = isReal;
    try {
      localStorage.setItem(this.key, JSON.stringify(this.marks));
    } catch {
      this.isKept = false;
    }
    this.say();
  }

  say() {
    const marks = Object.values(this.marks);
    const real = marks.filter(Boolean).length;
    const warning = this.isKept ? "" : " This browser will not keep the marks, so download them before you leave.";
    const words = marks.length
      ? [`${real} real, ${marks.length - real} false. Scan again with `, element("code", {}, "--verdicts verdicts.csv")]
      : ["Mark rows as real or false, and the next scan learns from them."];
    byId("marks").replaceChildren(...words, warning);
    byId("download").disabled = !marks.length;
  }

  // A heading that the table has itself would be read as the table's column.
  heading(choices) {
    return choices.find(choice => !this.names.includes(choice)) ?? choices[0].toUpperCase();
  }

  download() {
    const lines = Object.entries(this.marks).map(([row, isReal]) => `${row},${isReal ? "anomaly" : "ok"}\n`);
    const header = `${this.heading(ROW_HEADINGS)},${this.heading(VERDICT_HEADINGS)}\n`;
    const file = new Blob([header, ...lines], { type: "text/csv" });
    element("a", { href: URL.createObjectURL(file), download: "verdicts.csv" }).click();
  }
}
