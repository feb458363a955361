// Charts that zoom and pan together. Names stay in the HTML around them: Bokeh would read $$ as TeX.
"use strict";

const HEALTHY = "#0072b2";
const ANOMALY = "#d55e00";
const MUTED = "#8a8a8a";
const PANEL_HEIGHT = 105; // pixels
const LANE_HEIGHT = 24; // pixels, as in the style sheet
const AXIS_WIDTH = 58; // pixels; the same for all panels, so that their times line up
const PIXELS_PER_TICK = 110; // room for a date
const MARGIN = 0.08; // of the height, above and below the readings
const EDGE = 0.015; // of the width, so that a mark at the very end is whole

function newFigure(options) {
  const figure = Bokeh.Plotting.figure({
    sizing_mode: "stretch_width", tools: [], toolbar_location: null, outline_line_color: null, ...options,
  });
  for (const axis of [...figure.xaxes, ...figure.yaxes]) {
    axis.setv({ axis_line_color: null, major_tick_line_color: null, minor_tick_line_color: null });
    axis.setv({ major_label_text_color: "#59636e", axis_label_text_font_style: "normal" });
  }
  return figure;
}

const source = data => new Bokeh.ColumnDataSource({ data });
const field = name => ({ field: name });

function timeFormatter() {
  const clock = "%H:%M:%S";
  return new Bokeh.DatetimeTickFormatter({
    milliseconds: "%M:%S.%3N", seconds: clock, minsec: clock, minutes: "%H:%M", hourmin: "%H:%M",
    hours: "%d %b\n%H:%M", days: "%d %b", months: "%b %Y",
  });
}

// Fit a panel's height to the points in view.
function fitHeight(figure, x, columns) {
  const { start, end } = figure.x_range;
  let low = Infinity;
  let high = -Infinity;
  for (const column of columns) {
    column.forEach((value, at) => {
      if (x[at] < start || x[at] > end || Number.isNaN(value)) return;
      low = Math.min(low, value);
      high = Math.max(high, value);
    });
  }
  if (low > high) return;
  const margin = MARGIN * (high - low || Math.abs(high) || 1);
  figure.y_range.setv({ start: low - margin, end: high + margin });
}

// The stretches in which `values` has no gap, since an area cannot have holes.
function filledRuns(values) {
  const runs = [];
  values.forEach((value, at) => {
    if (Number.isNaN(value)) return;
    if (runs.at(-1)?.end === at) runs.at(-1).end += 1;
    else runs.push({ start: at, end: at + 1 });
  });
  return runs;
}

class ChartGroup {
  constructor(parent, axis, from, to, legend) {
    const edge = EDGE * (to - from) || 1;
    this.parent = parent;
    this.axis = axis;
    this.whole = { start: from - edge, end: to + edge };
    this.inView = this.whole;
    this.ranges = [];
    this.views = [];
    const entries = Object.entries(legend).map(([name, text]) => element("span", { class: name }, text));
    parent.replaceChildren(element("div", { class: "chart-tools" },
      element("div", { class: "legend quiet" }, ...entries),
      element("div", {},
        button({ "aria-label": "Earlier" }, () => this.move(-0.4, 1), "←"),
        button({ "aria-label": "Zoom in" }, () => this.move(0, 0.5), "+"),
        button({ "aria-label": "Zoom out" }, () => this.move(0, 2), "−"),
        button({ "aria-label": "Later" }, () => this.move(0.4, 1), "→"),
        button({}, () => this.look(this.whole), "Reset"))));
  }

  // Move by `shift` widths, and make the view `scale` times as wide.
  move(shift, scale) {
    const { start, end } = this.inView;
    const width = Math.min(scale * (end - start), this.whole.end - this.whole.start);
    const wanted = (start + end - width) / 2 + shift * (end - start);
    const first = Math.min(Math.max(wanted, this.whole.start), this.whole.end - width);
    this.look({ start: first, end: first + width });
  }

  // Bokeh lets no two documents share a range, so each chart has its own, and they follow each other.
  look({ start, end }) {
    if (start === this.inView.start && end === this.inView.end) return;
    this.inView = { start, end };
    for (const range of this.ranges) range.setv(this.inView);
  }

  figure(options) {
    const pan = new Bokeh.PanTool({ dimensions: "width" });
    const zoom = new Bokeh.WheelZoomTool({ dimensions: "width", modifiers: { ctrl: true } });
    const x_range = new Bokeh.Range1d({ ...this.inView, bounds: [this.whole.start, this.whole.end] });
    x_range.change.connect(() => this.look(x_range));
    this.ranges.push(x_range);
    const figure = newFigure({ x_range, x_axis_type: this.axis.timed ? "datetime" : "linear", ...options });
    figure.add_tools(pan, zoom);
    figure.toolbar.active_scroll = zoom;
    const [axis] = figure.xaxes;
    axis.ticker.desired_num_ticks = Math.max(2, Math.floor(this.parent.clientWidth / PIXELS_PER_TICK));
    axis.formatter = this.axis.timed ? timeFormatter() : new Bokeh.NumeralTickFormatter({ format: "0,0.[000]" });
    return figure;
  }

  hover(figure, renderer, names) {
    const when = [this.axis.name, this.axis.timed ? "@x{%F %T}" : "@x{0,0.[000]}"];
    const tooltips = [when, ...names.map(name => [name, `@${name}{%s}`])];
    const formatters = Object.fromEntries(names.map(name => [`@${name}`, "printf"]));
    if (this.axis.timed) formatters["@x"] = "datetime";
    figure.add_tools(new Bokeh.HoverTool({ renderers: [renderer], tooltips, formatters, mode: "vline", limit: 1 }));
  }

  async show(figure, label, place) {
    const holder = element("div", { role: "img", "aria-label": label });
    place.append(holder);
    this.views.push(await Bokeh.Plotting.show(figure, holder));
  }

  // One sensor: its readings, its band if it has one, and the shaded `spans`.
  async addPanel(panel, x, spans) {
    const y_range = new Bokeh.Range1d({ start: 0, end: 1 });
    const figure = this.figure({ y_range, frame_height: PANEL_HEIGHT, min_border_left: AXIS_WIDTH });
    figure.yaxis.ticker = new Bokeh.BasicTicker({ desired_num_ticks: 3 });
    const shading = source({ x0: spans.map(span => span.from), x1: spans.map(span => span.to) });
    figure.vstrip({ x0: field("x0"), x1: field("x1"), source: shading, color: ANOMALY, fill_alpha: 0.14, line_alpha: 0.25, line_width: 2 });
    const names = ["value", "expected", "lower", "upper"].filter(name => name in panel);
    for (const { start, end } of filledRuns(panel.lower ?? [])) {
      const band = source({ x: x.slice(start, end), y1: panel.lower.slice(start, end), y2: panel.upper.slice(start, end) });
      figure.varea({ x: field("x"), y1: field("y1"), y2: field("y2"), source: band, fill_color: HEALTHY, fill_alpha: 0.17 });
    }
    const readings = source({ x, ...Object.fromEntries(names.map(name => [name, panel[name]])) });
    const line = figure.line({ x: field("x"), y: field("value"), source: readings, color: HEALTHY, line_width: 1.3 });
    const dots = (places, style) => figure.scatter({ x: places.map(at => x[at]), y: places.map(at => panel.value[at]), ...style });
    const lone = filledRuns(panel.value).filter(run => run.end - run.start === 1).map(run => run.start);
    dots(lone, { color: HEALTHY, size: 2 });
    dots(panel.outside ?? [], { color: ANOMALY, size: 5 });
    this.hover(figure, line, names);
    const fit = () => fitHeight(figure, x, names.map(name => panel[name]));
    figure.x_range.change.connect(fit);
    fit();
    const caption = element("figcaption", { class: panel.blamed ? "blamed" : "" },
      element("span", {}, panel.name), " ", quiet(panel.note ?? ""));
    const place = this.parent.appendChild(element("figure", {}, caption));
    await this.show(figure, `Chart of ${panel.name}`, place);
  }

  // A line for each of `lanes`, with its `marks` on it. Choosing a mark calls its `choose`.
  async addLanes(lanes, marks) {
    const y_range = new Bokeh.Range1d({ start: lanes.length - 0.5, end: -0.5 });
    const figure = this.figure({ y_range, frame_height: lanes.length * LANE_HEIGHT, min_border_top: 0, y_axis_type: null });
    const segments = (items, y, style) => figure.segment({ x0: items.map(item => item.from), x1: items.map(item => item.to), y0: y, y1: y, ...style });
    segments(lanes, lanes.map((_, at) => at), { color: HEALTHY, line_alpha: 0.3, line_width: 2 });
    const y = marks.map(mark => mark.lane);
    segments(marks, y, { color: ANOMALY, line_width: 6, line_alpha: 0.6 });
    const points = source({ x: marks.map(mark => mark.from), y, colour: marks.map(mark => mark.weak ? MUTED : ANOMALY) });
    const dots = figure.scatter({ x: field("x"), y: field("y"), source: points, color: field("colour"), size: 9, alpha: 0.8, nonselection_alpha: 0.8 });
    figure.add_tools(new Bokeh.TapTool({ renderers: [dots] }));
    points.selected.properties.indices.change.connect(() => marks[points.selected.indices[0]]?.choose());
    const names = element("div", { class: "lane-names" }, ...lanes.map(lane => element("div", { title: lane.name }, lane.name)));
    const place = this.parent.appendChild(element("div", { class: "lanes" }, names));
    await this.show(figure, `Chart of ${counted(marks.length, "mark")} by ${this.axis.name}`, place);
  }

  remove() {
    for (const view of this.views) view.remove();
  }
}
