// A snapshot's table. boardgames/games/lost_cities/phones/ writes it. Pairs run from left to right.

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} key Tells equal cards apart.
 * @property {string} suit
 * @property {number | null} number Null for a wager.
 * @property {number} nearness From 0 to 1: how close the picture has come to the destination.
 * @property {string} name
 * @property {{from: string, tag: string, name: string, passed: boolean} | null} [arrival] If it is new.
 *
 * @typedef {object} Pile
 * @property {string} place
 * @property {Card[]} cards
 * @property {string} name For screen readers.
 * @property {string[]} note A title, then the details.
 *
 * @typedef {Pile & {score: string, times: string, bonus: string, bonusAt: number}} Expedition
 * @typedef {{suit: string, name: string, expeditions: Expedition[], discard: Pile}} Row
 * @typedef {{score: string, match: string, headStart: number, seats: (Pile & {seat: number})[]}} Side
 * @typedef {{word: string, gain?: string, half?: string, offer?: string}} Target
 *
 * @typedef {object} Choice What a tap on each place would do.
 * @property {string} title
 * @property {Record<string, Target>} targets
 * @property {Record<string, string>} refusals
 *
 * @typedef {object} Passing
 * @property {Record<string, string>} offers By two cards' ids, in the order of the hand.
 * @property {string} refusal
 * @property {string[]} titles By the number of cards chosen.
 *
 * @typedef {object} Pad
 * @property {string} title
 * @property {string} subtitle
 * @property {string[]} names
 * @property {{suit?: string, name: string, entries: [points: string, working: string][]}[]} rows
 * @property {Card[][] | null} hands Once the round is over.
 * @property {string[]} totals
 * @property {boolean[]} won
 *
 * @typedef {{cards: Card[], names?: string[], working?: string}} Picture One of those in the rules.
 *
 * @typedef {object} Cities
 * @property {string} round
 * @property {Side[]} sides
 * @property {Row[]} rows
 * @property {Pile & {layers: number, count: number | null}} drawPile
 * @property {Card[]} hand
 * @property {{seat: number, words: string}[]} moves With four, each other seat's latest turn.
 * @property {Record<string, string>} latelyLaid By pile, the place that its top card has just come from.
 * @property {Card[] | null} unseen
 * @property {Pad | null} pad
 * @property {boolean} roundOver
 * @property {Choice} unchosen
 * @property {Record<string, Choice>} chosen By a card's id.
 * @property {string} handRefusal
 * @property {Passing | null} passing
 */

export {};
