// Fills the page from the data in it.
"use strict";

async function start() {
  const data = JSON.parse(byId("data").textContent);
  Bokeh.set_log_level("warn");
  if (data.series) await showSeries(data.series);
  if (data.table) await showTable(data.table);
  if (data.labels) await showCurve(data.labels);
  document.body.dataset.ready = "";
}

start();
