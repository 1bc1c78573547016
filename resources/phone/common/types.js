// What the host sends. boardgames/phones/snapshot.py writes it.

/**
 * @typedef {object} Prompt
 * @property {string} title
 * @property {string} detail
 * @property {boolean} [urgent]
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {string} title The name, with a computer's level.
 * @property {string} level Empty for a person.
 * @property {boolean} awaited The game is waiting for this player.
 * @property {string | null} colour Any CSS colour.
 * @property {string | null} portrait A path under resources/art/.
 * @property {{level: string, name: string} | null} help The tag of somebody who has hints or the coach.
 *
 * @typedef {{offer: string, brief: string, move: string, reason: string, runnerUp: string}} Hint
 * @typedef {{offer: string, title: string, move: string, reason: string, rule: string, advice: string}} Objection
 *
 * @typedef {object} OwnHelp
 * @property {string | null} level Null where it can't be chosen.
 * @property {boolean} hintButton
 * @property {boolean} canHint
 * @property {boolean} medalAtStake A hint would cost it, so the page asks first.
 * @property {boolean} seeking
 * @property {Hint | null} hint
 * @property {boolean} checking The coach is looking at the move that was sent.
 * @property {Objection | null} objection
 */

/**
 * @template [T=any] The game's own table.
 * @typedef {object} Snapshot
 * @property {string | null} game Null between games, when there are no players and no table.
 * @property {number} step
 * @property {string[]} offers
 * @property {number} seat
 * @property {boolean} yourTurn
 * @property {string} notice
 * @property {number} noticeNumber Tells two notices with the same words apart.
 * @property {string} noUndo Why Undo isn't on offer.
 * @property {[icon: string, text: string][]} endNotes
 * @property {string | null} rules A path under /static/.
 * @property {Prompt} prompt
 * @property {OwnHelp} [help] During a game.
 * @property {Player[]} players
 * @property {T} table
 * @property {string} language
 * @property {Record<string, string>} languages
 * @property {Record<string, string>} words
 */

/**
 * A game's screen. It keeps what the person has chosen but not yet sent.
 * @typedef {object} Table
 * @property {(snapshot: Snapshot, before: Snapshot | null) => void} follow
 * @property {() => import("./dom.js").Node} view
 * @property {() => import("./dom.js").Child} dialog Whatever lies over the table.
 * @property {() => void} showScores
 * @property {(offer: string) => void} pointAt Shows a hint's move, without making it.
 * @property {(picture: any) => import("./dom.js").Child} picture Draws one of those in the rules.
 * @property {() => void} cancel Lets go of whatever was chosen last.
 */

/**
 * What a game's table.js exports as `Screen`.
 * @typedef {new (page: import("./page.js").Page, snapshot: Snapshot) => Table} TableClass
 */

export {};
