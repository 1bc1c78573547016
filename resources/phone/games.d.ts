// The host writes games.js and games.css from its list of games, in boardgames/phones/game_list.py.

import type { TableClass } from "./common/types.js";

export const screens: Record<string, TableClass>;
