// The speech bubble: what has just happened, and what to do now. Also the cheers for a capture and a win.

import { myPrompt } from "./afar.js";
import { badge, mascot } from "./art.js";
import { byId, calm, el, mark, redraw, refill, svg, write } from "./dom.js";
import { at } from "./drawing.js";
import { listen, state, watch } from "./line.js";
import { coloursInPlay } from "./table/in-play.js";
import { t } from "./words.js";

const CONFETTI = 70;
const MOST_TOLD = 20;
const SAID_BY_THE_PROMPT = ["roll", "chosen"];
const BEFORE_READY = ["ruling", "undo"];

function confetti() {
  const { colours } = state.settings;
  refill(
    byId("confetti"),
    Array.from({ length: CONFETTI }, (_, n) => {
      const scrap = el("i", { class: colours[n % colours.length], onanimationend: () => scrap.remove() });
      Object.assign(scrap.style, {
        left: `${100 * Math.random()}%`,
        animationDelay: `${1.5 * Math.random()}s`,
        animationDuration: `${2 + 2 * Math.random()}s`,
      });
      return scrap;
    }),
  );
}

function splash(drawing, hole) {
  const ripple = at(
    drawing.holes.get(hole).at,
    svg("circle", { r: 40, class: "splash", onanimationend: () => ripple.remove() }),
  );
  drawing.over.append(ripple);
}

export function showTalk(drawing) {
  let news = "";
  let latest = "";
  let remarked = null;

  function showNews() {
    const { problem, prompt, phase, connected, remark, offer, asleep } = state.table;
    const repeats = prompt.includes(news) || (SAID_BY_THE_PROMPT.includes(latest) && phase === "to_move");
    const over = latest === "link" && connected;
    const offered = offer && offer.what !== "stand" && !prompt.includes(offer.text) ? offer.text : null;
    const fresh = repeats || over || asleep || latest === "offer" ? "" : news;
    const answers = ["illegal", "refused", "notice"].includes(latest) && fresh;
    byId("news").classList.toggle("urgent", Boolean(problem || answers || remark || offered));
    byId("news").classList.toggle("asks", Boolean(offered && !problem));
    const asking = offered && [answers || remark, offered].filter(Boolean).join(" ");
    write(byId("news"), problem ?? (asking || answers || remark || (state.howTo && t(state.howTo)) || fresh));
  }

  watch([], () => (news = "")); // it was worded in the last language
  watch(["table", "settings", "howTo", "holds"], () => {
    const { turn, winner, phase, connected, asleep } = state.table;
    const prompt = myPrompt() ?? state.table.prompt;
    const speaker = winner?.[0] ?? turn ?? "yellow";
    const worried = phase === "mistake" || phase === "restoring" || !connected;
    const moved = prompt !== byId("prompt").textContent || (state.table.remark && state.table.remark !== remarked);
    remarked = state.table.remark;
    if (["illegal", "refused", "notice"].includes(latest) && moved) news = ""; // the mistake has been mended
    write(byId("prompt"), prompt);
    byId("board").classList.toggle("asleep", asleep);
    showNews();
    mark(byId("talk"), "class", `talk ${speaker} ${worried ? "worried" : ""}`);
    redraw(byId("speaker"), speaker, () => badge(mascot(speaker)));
    const playing = coloursInPlay();
    for (const corner of drawing.print.querySelectorAll("[data-corner]")) {
      const colour = corner.dataset.corner;
      corner.classList.toggle("up", colour === turn || Boolean(winner?.includes(colour)));
      corner.classList.toggle("asleep", !playing.includes(colour));
    }
  });
  watch(["online"], () => {
    byId("offline").hidden = state.online;
    byId("board").classList.toggle("stale", !state.online);
  });
  listen(({ event, text, captures = [] }) => {
    if (["count", "leaves_game"].includes(event) || (event === "ready" && BEFORE_READY.includes(latest))) return;
    [news, latest] = [event === "pass" && latest === "roll" ? `${news} ${text}` : text, event];
    showNews();
    const told = byId("told");
    if (!state.table.prompt.includes(text)) told.append(el("p", {}, text));
    if (told.children.length > MOST_TOLD) told.firstChild.remove();
    if (calm.matches) return;
    captures.forEach((hole) => splash(drawing, hole));
    if (event === "win") confetti();
  });
}
