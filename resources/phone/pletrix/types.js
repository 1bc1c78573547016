// A snapshot's table. boardgames/games/pletrix/phones/ writes it. A cell is a number: row × 16 + column.

/** @import { Prompt } from "../common/types.js" */

/**
 * @typedef {number[]} Cells
 * @typedef {[kind: string, text: string, x: number, y: number, size: number, spent: boolean]} Sign
 * @typedef {[points: number, x: number, y: number, scored: boolean]} Circle
 *
 * @typedef {object} Panel As it is printed.
 * @property {string} letter
 * @property {string} reminder
 * @property {Cells} cells
 * @property {boolean} falls
 * @property {Cells[]} parts
 * @property {Cells[]} highlights
 *
 * @typedef {object} DrawnPanel
 * @property {string} name
 * @property {string} score
 * @property {boolean} complete
 * @property {Cells[]} pieces
 * @property {boolean[]} earned By highlight.
 * @property {Sign[]} signs
 * @property {Circle[]} circles
 *
 * @typedef {object} Sheet One player's.
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {string} total
 * @property {number} headStart The total includes it.
 * @property {boolean[]} errors
 * @property {DrawnPanel[]} panels
 * @property {Figure[]} figures Those that are saved. These and the next are only to look at.
 * @property {Bonus[]} bonuses
 * @property {[panel: number, cells: Cells][]} news Drawn since the viewer's last turn.
 *
 * @typedef {object} GroupChoice What the main button does once a group is tapped, or why it can't be chosen.
 * @property {string} [refusal]
 * @property {string[]} [offers]
 * @property {string} [label]
 * @property {Prompt} [prompt]
 * @property {string} [caption]
 * @property {Cells} [lit]
 *
 * @typedef {object} Group
 * @property {Cells[]} dice
 * @property {string} name
 * @property {string} caption
 * @property {boolean} held
 * @property {boolean} gone
 * @property {boolean} cramped
 * @property {GroupChoice | null} choice
 *
 * @typedef {object} Places The verdict on each place of a figure's top left corner, in reading order.
 * @property {number} columns
 * @property {string[]} reasons
 * @property {number[]} why The number of a reason, or -1.
 * @property {number[]} tops Where figures fall, there is a place for each column, and this is its row.
 * @property {string | null} ending The offer that would end the game.
 * @property {Record<string, [offer: string, points: string, earns: string]>} legal
 *
 * @typedef {object} Side One way of turning a figure.
 * @property {Cells} cells
 * @property {number} turned
 * @property {number} flipped
 * @property {Record<string, Places>} panels
 *
 * @typedef {object} Figure
 * @property {string} key
 * @property {Cells} cells
 * @property {number} count
 * @property {string} name
 * @property {boolean} isBonus
 * @property {number | null} panel Null if it may go in any.
 * @property {boolean} helps
 * @property {string} [refusal]
 * @property {Side[]} [sides]
 * @property {Prompt} [prompt]
 *
 * @typedef {object} Bonus
 * @property {string} kind
 * @property {string} label
 * @property {string} name
 * @property {string} effect
 * @property {number} count
 * @property {boolean} helps
 * @property {string} [refusal]
 * @property {string} [offer]
 * @property {string} [confirm] The words of a second button, which sends the offer.
 * @property {Prompt} [prompt] While it waits for its die, or to be confirmed.
 * @property {number} [panel]
 * @property {{cells: Cells, name: string, offer: string}[]} [dice] To choose from.
 *
 * @typedef {object} Results The scores so far, until the game is over.
 * @property {boolean} over
 * @property {string} title
 * @property {string} subtitle
 * @property {number[]} ranking
 * @property {number[]} winners
 * @property {number | null} tieBreak
 *
 * @typedef {object} Look What is the same all through a game.
 * @property {string} title The sheet's.
 * @property {Record<string, string>[]} colours By panel, as properties for the style sheets.
 * @property {{dice: Cells[][], name: string}[]} faces By panel: those of each different die.
 * @property {DrawnPanel[]} blank
 *
 * @typedef {object} Pletrix
 * @property {Look} look
 * @property {string} round
 * @property {string} roll Changes with every throw.
 * @property {number} active
 * @property {string} warning
 * @property {Panel[]} panels
 * @property {Sheet[]} sheets
 * @property {{spoken: string, cells: Record<string, string[]>}[]} notes By panel of the viewer's sheet.
 * @property {(Group | null)[]} groups
 * @property {number | null} held The panel of the viewer's group.
 * @property {Figure[]} figures
 * @property {Bonus[]} bonuses
 * @property {{label: string, offers: string[], minor: boolean}} closing
 * @property {Results} results
 */

export {};
