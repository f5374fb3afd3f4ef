// The Grid and Week tabs. Rejected posts are in neither.

import { DAY, TIME, badge, button, el, format, wallClock, when } from "./dom.js";
import { avatar } from "./post.js";
import { open, state } from "./state.js";

const DAY_MS = 24 * 60 * 60 * 1000;

const planned = () => state.brand.posts.filter(({ status }) => status !== "rejected");
const thumbnail = (post) => el("img", { src: post.photos[0].thumbnail, alt: post.photos[0].alt, loading: "lazy" });

export function gridTab() {
  const { name, handle, about } = state.brand;
  return el("div.profile", {},
    el("div.account", {}, avatar(), el("div", {}, el("h2", {}, handle), el("b", {}, name === handle ? "" : name), el("p", { dir: "auto" }, about))),
    el("div.grid", {}, planned().reverse().map((post) => button([thumbnail(post), badge(post)], () => open(post)))),
    el("small", {}, "Newest first and trimmed to 3:4, as a profile shows them."));
}

export function weekTab() {
  const tile = (post) => button(
    [thumbnail(post), el("span", {}, el("b", {}, when(post, TIME)), el("span.opening", { dir: "auto" }, post.text), badge(post))],
    () => open(post), { kind: "tile" });
  const dated = planned().filter(({ scheduled }) => scheduled);
  const undated = planned().filter(({ scheduled }) => !scheduled);
  const dayOf = (post) => Math.floor(wallClock(post.scheduled) / DAY_MS);

  // Each row starts on the first post not yet shown, so seven daily posts make one row.
  const starts = [];
  for (const day of dated.map(dayOf)) {
    if (!starts.length || day >= starts.at(-1) + 7) starts.push(day);
  }
  const column = (day) => el("div.day", {}, el("p.label", {}, format(new Date(day * DAY_MS), DAY)),
    dated.filter((post) => dayOf(post) === day).map(tile));
  return el("div", {},
    starts.map((start) => el("div.week", {}, Array.from({ length: 7 }, (_, offset) => column(start + offset)))),
    undated.length && el("div.week", {}, undated.map((post) => el("div.day", {}, el("p.label", {}, "No date"), tile(post)))),
    !planned().length && el("p.empty", {}, "Every post here was rejected."));
}
