/**
 * What the server sends. `zilla/web/frames.py` and `panels.py` make these.
 *
 * @typedef {{code: string, name: string}} Card
 * @typedef {"good" | "bad" | "even"} Tone
 * @typedef {{lines: string[], limits: string}} FeltPrint
 * @typedef {{action: string, label: string, live: boolean, reason: string}} Move
 * @typedef {{label: string, value: number, text: string}} Bar
 * @typedef {[number, number]} Point
 * @typedef {{grade: "right" | "close" | "wrong", line: string, hint: Hint}} Feedback
 */

/**
 * @typedef {object} Hand
 * @property {Card[]} cards
 * @property {string} total
 * @property {boolean} bust
 * @property {string} stake
 * @property {number} cents
 * @property {boolean} active
 * @property {string} outcome
 * @property {string} net
 * @property {Tone} tone
 */

/**
 * @typedef {object} Frame The table at one moment.
 * @property {{cards: (Card | null)[], total: string, bust: boolean}} dealer null is face down
 * @property {Hand[]} hands
 * @property {string} insurance
 * @property {string} result
 * @property {Tone} tone
 * @property {string} question
 * @property {string[]} notes
 * @property {string} balance
 * @property {string} bet
 * @property {string} profit
 * @property {Tone} profitTone
 * @property {string} game
 * @property {string} round
 * @property {number} cardsLeft
 * @property {string} count
 */

/**
 * @typedef {object} Step An event, and the table after it.
 * @property {string} kind
 * @property {number | null} hand who gets a dealt card; null is the dealer
 * @property {string} say
 * @property {string} announce shown while the step is played
 * @property {string} lasting and after it
 * @property {Frame} frame
 */

/**
 * @typedef {object} TableState
 * @property {string} table
 * @property {string} title
 * @property {number} revision
 * @property {boolean} stale
 * @property {boolean} moved whether it answers a move
 * @property {FeltPrint} print
 * @property {Frame} frame
 * @property {Step[]} steps
 * @property {Move[]} moves
 * @property {string[]} commands
 * @property {{usual: number, most: number} | null} betting in cents; null at a fixed bet
 * @property {string | null} deposit
 * @property {string[]} notices
 */

/**
 * @typedef {object} Hint
 * @property {string} best
 * @property {string} title
 * @property {Bar[]} bars
 * @property {string[]} sentences
 * @property {string} bust
 * @property {{label: string, chance: number, text: string}[]} dealer
 */

/**
 * @typedef {{key: string, name: string, move: string, letters: string, bars: Bar[]}} ChartCell
 * @typedef {{title: string, columns: string[], rows: {label: string, cells: ChartCell[]}[]}} Part
 * @typedef {object} Chart
 * @property {Part[]} parts
 * @property {{move: string, letter: string}[]} legend
 * @property {string[]} notes
 * @property {string} valuesTitle
 * @property {string[]} rules
 * @property {string} edge
 */

/**
 * @typedef {object} ListedTable
 * @property {string} name
 * @property {string} title
 * @property {boolean} builtIn
 * @property {string} blurb
 * @property {string[]} rules
 * @property {string} balance
 * @property {string} note
 * @property {boolean} fixedBet
 * @property {string} bankroll
 * @property {string} bet
 */

/**
 * @callback OpenPage
 * @param {HTMLElement} root
 * @param {URLSearchParams} params
 * @param {AbortSignal} left fires when the player goes to another page
 * @returns {Promise<void>}
 */

export {};
