// A series: the list of events, the charts of the chosen one, and the overview.
"use strict";

const SEVERE = 4; // of 5; from here on the tag is coloured

class EventList {
  constructor(series) {
    this.series = series;
    this.charts = null;
    this.drawing = Promise.resolve();
    this.buttons = series.events.map((event, at) => this.entry(event, at));
    byId("events").append(...this.buttons.map(own => element("li", {}, own)));
    byId("events").addEventListener("keydown", press => this.step(press));
    byId("search").addEventListener("input", () => this.search());
  }

  entry(event, at) {
    const tag = element("span", { class: event.severity >= SEVERE ? "tag strong" : "tag" }, `severity ${event.severity}/5`);
    return button({}, () => this.reveal(at),
      element("span", { class: "top" }, element("span", { class: "when" }, capitalised(event.when)), tag),
      element("span", {}, [event.key, event.kind, event.lasts].filter(Boolean).join(" · ")),
      quiet(event.reason));
  }

  search() {
    this.buttons.forEach(own => { own.parentElement.hidden = !matchesSearch([own.textContent]); });
    byId("no-match").hidden = this.shown().length > 0;
    this.setTabStop();
  }

  shown() {
    return this.buttons.filter(own => !own.parentElement.hidden);
  }

  // The list is one stop for the Tab key: the chosen event, or else the first that is shown.
  setTabStop() {
    const shown = this.shown();
    const stop = shown.find(own => own === this.buttons[this.chosen]) ?? shown[0];
    for (const own of this.buttons) own.tabIndex = own === stop ? 0 : -1;
  }

  // The arrow keys go to the event above or below.
  step(press) {
    const direction = { ArrowDown: 1, ArrowUp: -1 }[press.key];
    if (!direction) return;
    press.preventDefault();
    const shown = this.shown();
    const next = shown[shown.indexOf(press.target) + direction];
    if (!next) return;
    next.focus();
    this.choose(this.buttons.indexOf(next));
  }

  async reveal(at) {
    await this.choose(at);
    const { top } = byId("chosen").getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) byId("chosen").scrollIntoView();
  }

  // One event is drawn at a time, and one that was passed over meanwhile is skipped.
  choose(at) {
    this.chosen = at;
    this.buttons.forEach((own, other) => own.setAttribute("aria-current", other === at));
    this.setTabStop();
    this.drawing = this.drawing.then(() => this.chosen === at && this.draw(this.series.events[at]));
    return this.drawing;
  }

  async draw(event) {
    const place = byId("chosen-charts");
    place.ariaBusy = true;
    const chart = await unpacked(event.chart);
    place.style.minHeight = `${place.clientHeight}px`; // so that the page does not jump meanwhile
    const facts = [event.lasts, event.address !== event.when && event.address, chart.thinned && "its middle is thinned"];
    byId("chosen-title").textContent = [event.key, event.kind, event.when].filter(Boolean).join(" · ");
    byId("chosen-reason").replaceChildren(event.reason, " ", quiet(`(${facts.filter(Boolean).join(", ")})`));
    const legend = { reading: "reading", event: "event" };
    if (chart.panels.some(panel => panel.lower)) Object.assign(legend, { band: "expected", outside: "outside the band" });
    this.charts?.remove();
    this.charts = new ChartGroup(place, this.series.axis, Math.min(event.from, ...chart.x), Math.max(event.to, ...chart.x), legend);
    for (const panel of chart.x.length ? chart.panels : []) await this.charts.addPanel(panel, chart.x, [event]);
    place.style.minHeight = "";
    place.ariaBusy = false;
  }
}

async function showFleet(series, marks, charts) {
  const lanes = series.keys.map(([name, from, to]) => ({ name, from, to }));
  const placed = marks.map(mark => ({ ...mark, lane: lanes.findIndex(lane => lane.name === mark.key) }));
  const which = lanes.length < series.keyCount ? `${lanes.length} of ${counted(series.keyCount, "key")}, the worst first. ` : "";
  byId("overview-note").append(`${which}A line shows when a key reported. `);
  await charts.addLanes(lanes, placed.filter(mark => mark.lane >= 0));
}

async function showOutlines(series, charts) {
  const panels = await unpacked(series.outlines);
  const which = panels.length < series.sensorCount ? `${panels.length} of ${counted(series.sensorCount, "sensor")}, the most blamed first. ` : "";
  byId("overview-note").append(`${which}Long stretches are thinned to their highest and lowest readings. `);
  for (const panel of panels) await charts.addPanel(panel, panel.x, series.events);
}

async function showSeries(series) {
  const list = series.events.length ? new EventList(series) : null;
  await list?.choose(0);
  const legend = series.keys ? { outside: "listed event" } : { reading: "reading", event: "listed event" };
  const charts = new ChartGroup(byId("overview"), series.axis, series.axis.from, series.axis.to, legend);
  const marks = series.events.map((event, at) => ({ ...event, choose: () => list.reveal(at) }));
  if (series.keys) await showFleet(series, marks, charts);
  else await showOutlines(series, charts);
  byId("overview-note").append("Drag to pan; Ctrl and the wheel zoom.");
}
