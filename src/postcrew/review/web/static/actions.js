// What a post's buttons do.

import { button, el, field, note, tick } from "./dom.js";
import { dialog, toast } from "./overlays.js";
import { call, change, everyPost, load, open, state, typed } from "./state.js";

const PARTS = { card: "On the picture", comment: "In the first comment" };

export function findingNote({ severity, text, message, part }) {
  const where = PARTS[part] ?? state.brand.limits.networks[part]?.title;
  return note(severity, message, [where, text].filter(Boolean).join(": "));
}

async function decide(post, action, done, body) {
  await change(post, action, body);
  const posts = state.brand?.posts ?? [];
  const at = posts.findIndex(({ id }) => id === post.id);
  const next = [...posts.slice(at), ...posts.slice(0, at)].find(({ status }) => status === "draft");
  if (next && state.place.tab === "posts" && state.place.post === post.folder) open(next);
  toast(done, { undo: () => reopen(post) });
}

export async function approve(post) {
  try {
    await decide(post, "approve", "Approved.");
  } catch (error) {
    if (!error.claims) throw error;
    const answer = {};
    const body = () => [
      error.claims.map(findingNote),
      field("If this is true, type “confirm”. Your confirmation is kept with the post.", answer, "word", {
        required: true, pattern: "\\s*[Cc][Oo][Nn][Ff][Ii][Rr][Mm]\\s*", title: "Type: confirm",
        autofocus: true, autocomplete: "off", autocapitalize: "none",
      }),
    ];
    const submit = () => decide(post, "approve", "Approved.", { confirmed: error.claims.map(({ text }) => text) });
    if (!(await dialog("Nothing backs this", body, "Approve anyway", { kind: "danger", isDecision: true, submit }))) await load();
  }
}

export const reject = (post) => decide(post, "reject", "Rejected. Its photo is free again.");

export async function reopen(post) {
  await change(post, "reopen");
  if (everyPost().some(({ id }) => id === post.id)) open(post);
  toast("It is a draft again.");
}

export async function useCaption(post, caption) {
  const text = [caption, post.hashtags.join(" ")].join("\n\n");
  const saved = (await change(post, "edit", { text, learn: false })).post;
  toast("Caption replaced. The one before is under Earlier versions.", {
    undo: async () => {
      await change(saved, "edit", { text: post.text, learn: false });
      toast("The earlier caption is back.");
    },
  });
}

export async function restore(post, number) {
  await change(post, "restore", { number });
  toast(`Version ${number} is back. The one that it replaced is kept.`);
}

export async function rewrite(post) {
  typed.feedback[post.id] ||= post.failed_feedback ?? "";
  let rules = [];
  const body = () => field("What should change? The crew redoes this post alone.", typed.feedback, post.id,
    { rows: 3, required: true, maxLength: 1000, placeholder: "Shorter, and no emoji" });
  async function submit() {
    ({ rules } = await change(post, "revise", { feedback: typed.feedback[post.id] }));
    delete typed.feedback[post.id];
  }
  await dialog("Ask for a rewrite", body, "Rewrite", { submit });
  await offerRules(rules);
}

export async function cancelRewrite(post) {
  await change(post, "cancel");
  toast("The rewrite is cancelled.");
}

export async function move(post) {
  await change(post, "move");
  toast("Moved and checked again.");
}

export async function swapPhoto(post, slide) {
  const { photos } = await call(`${post.id}/photos`);
  const swap = (wish) => change(post, "revise", { slide, ...wish });
  const body = (accept) => [
    el("p", {}, slide ? "The caption stays as it is." : "The crew fits the caption to the one that you choose."),
    !photos.length && el("p", {}, "Every photo that the crew looked at is in a post already, so it will search your folder."),
    el("div.choices", {}, photos.map(({ source, description, preview }) =>
      button([el("img", { src: preview, alt: description, loading: "lazy" }), el("small", {}, source)],
        () => accept(() => swap({ photo: source })), { kind: "choice", title: description }))),
  ];
  const title = post.photos.length > 1 ? `Swap slide ${slide + 1}` : "Swap the photo";
  await dialog(title, body, "Let the crew choose", { kind: "", submit: () => swap({ another_photo: true }) });
}

export async function offerRules(rules) {
  if (!rules.length) return;
  const accepted = new Set(rules.map(({ id }) => id));
  const { index, name } = state.brand;
  const body = () => [
    el("p", {}, `From now on, for every post of ${name}:`),
    rules.map(({ id, text }) => tick(text, accepted.has(id), (on) => (on ? accepted.add(id) : accepted.delete(id)))),
  ];
  if (!(await dialog("Make it a rule?", body, "Remember", { cancel: "Just this once", isDecision: true })) || !accepted.size) return;
  const { file } = await call(`brands/${index}/rules`, { accepted: [...accepted] });
  toast(`Kept in ${file}, which you can edit.`);
}

export async function copy(text, what = "Caption") {
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(text);
  } else {
    // A phone reaches this page over plain HTTP, where browsers withhold the clipboard API.
    const box = Object.assign(document.createElement("textarea"), { className: "offstage", value: text, readOnly: true });
    document.body.appendChild(box).select();
    const copied = document.execCommand("copy");
    box.remove();
    if (!copied) throw new Error("This browser would not copy. Select the words and copy them by hand.");
  }
  toast(`${what} copied.`);
}
