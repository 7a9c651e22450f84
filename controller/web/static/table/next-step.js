// The keys in the speech bubble: the board's offer, or whatever else would let the game go on.

import { choose, isFree, myChoices, myTurnToPop, takeSeat } from "../afar.js";
import { firstTap } from "../common/double-tap.js";
import { key } from "../controls.js";
import { byId, redraw } from "../dom.js";
import { send, state, watch } from "../line.js";
import { mayPlayAgain, playAgain } from "../new-game.js";
import { nameOf, t } from "../words.js";
import { quickStarts } from "./quick-start.js";
import { changePlayers } from "./table-sheet.js";

const MOST_KEYS = 3; // but for the moves from afar, whose labels are short
const TIME_TO_READ_MS = 700;

/**
 * @typedef {object} Step
 * @property {string} label
 * @property {() => unknown} act
 * @property {boolean} [pressed] for a key that stays down
 * @property {boolean} [disabled]
 * @property {boolean} [plain] not green, since most will not want it
 * @property {string} [spoken] what a screen reader says in place of the label
 */

/** @returns {Step[]} a way to drop or add the colour whose home was tapped before the game */
function changeOfPlayers() {
  const { phase, players } = state.table;
  const colour = state.tappedHome;
  if (phase !== "setting_up" || !colour) return [];
  const joins = !players.includes(colour);
  const label = t(joins ? "offer_join" : "offer_leave", { name: nameOf(colour) });
  return joins || players.length > 2 ? [{ label, act: () => changePlayers(colour, joins) }] : [];
}

/** @returns {Step[]} the pop or the moves of a player from afar, or else a way to take that seat while nobody has it */
function fromAfar() {
  const { turn } = state.table;
  if (turn && isFree(turn)) return [{ label: t("i_am", { name: nameOf(turn) }), act: () => takeSeat(turn) }];
  if (myTurnToPop()) return [{ label: t("pop"), act: () => send("pop_from_afar") }];
  return myChoices().map((/** @type {any} */ move, /** @type {number} */ n) => ({
    label: `${n + 1}. ${t(`pick_${move.kind}`)}`,
    spoken: `${n + 1}. ${move.text}`,
    pressed: move.chosen,
    act: () => choose(move),
  }));
}

let lastOffer = "";
let justReplaced = false;

/** Two people may press "Let it stand" at once. The later press must not accept the offer that takes its place. */
function noteTheOffer() {
  const offer = state.table.offer?.what ?? "";
  if (lastOffer && offer && offer !== lastOffer) {
    justReplaced = true;
    setTimeout(() => {
      justReplaced = false;
      drawKeys();
    }, TIME_TO_READ_MS);
  }
  lastOffer = offer;
}

/** @returns {Step[]} */
function nextSteps() {
  const { offer, connected, mayCarryOn } = state.table;
  if (state.about.watching || !connected) return [];
  const carryOn = mayCarryOn ? [{ label: t("carry_on"), act: () => send("carry_on"), plain: true }] : [];
  if (offer) {
    const label = t(`offer_${offer.what}`, { name: offer.colour && nameOf(offer.colour) });
    const act = () => send("accept", { what: offer.what });
    return [{ label, act, disabled: justReplaced }, ...carryOn, ...fromAfar()];
  }
  if (changeOfPlayers().length) return changeOfPlayers();
  if (myChoices().length) return fromAfar();
  const again = mayPlayAgain() && !mayCarryOn ? [{ label: t("again"), act: playAgain }] : [];
  return [...carryOn, ...again, ...fromAfar(), ...quickStarts()].slice(0, MOST_KEYS);
}

/** @param {Step} step @param {number} n */
function stepKey({ label, pressed, plain, spoken, disabled }, n) {
  const take = firstTap(() => nextSteps()[n]?.act());
  const stays = pressed !== undefined;
  const attributes = { "aria-pressed": stays && String(pressed), "aria-label": spoken, disabled };
  return key(label, take, { class: stays || plain ? "key small" : "key go small", ...attributes });
}

function drawKeys() {
  const steps = nextSteps();
  redraw(byId("next"), steps, () => steps.map(stepKey));
}

export function showNextStep() {
  watch(["table"], noteTheOffer);
  watch(["table", "settings", "holds", "held", "tappedHome", "family"], drawKeys);
}
