// Precision against recall over all thresholds, with the one in use.
"use strict";

const CURVE_HEIGHT = 240; // pixels

async function showCurve(labels) {
  if (!labels.curve) return;
  const shares = () => new Bokeh.Range1d({ start: -0.03, end: 1.03 });
  const figure = newFigure({
    x_range: shares(), y_range: shares(), height: CURVE_HEIGHT, x_axis_label: "recall", y_axis_label: "precision",
  });
  figure.line({ x: labels.curve.recall, y: labels.curve.precision, color: HEALTHY, line_width: 2 });
  if (labels.precision !== null) figure.scatter({ x: [labels.recall], y: [labels.precision], color: ANOMALY, size: 10 });
  const holder = element("div", { role: "img", "aria-label": "Precision against recall" });
  byId("curve").append(quiet("The line runs through all thresholds. The dot is the one in use."), holder);
  await Bokeh.Plotting.show(figure, holder);
}
