/** How many units a player with no list is given room to write in. */
export const BLANK_ROWS = 8
