// Small helpers. Text from the user's table enters the page only through `element`, as text nodes.
"use strict";

const byId = id => document.getElementById(id);

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function button(attributes, action, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", action);
  return made;
}

const quiet = text => element("span", { class: "quiet" }, text);
const capitalised = text => text.replace(/^(line|row) (?=\d+$)/, word => word[0].toUpperCase() + word.slice(1));
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// Whether `texts` hold every word in the search box.
function matchesSearch(texts) {
  const haystack = texts.join("\n").toLowerCase();
  return byId("search").value.toLowerCase().split(/\s+/).every(word => haystack.includes(word));
}

// The inverse of `packed` in shuttle_nb.page.thinning. An empty reading becomes NaN.
async function unpacked(text) {
  const bytes = Uint8Array.from(atob(text), letter => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return JSON.parse(await new Response(stream).text(), (_, value) => value ?? NaN);
}
