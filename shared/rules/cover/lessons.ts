/** The author's six cases: blue shoots at red, about a wood that is taller than a trooper. */
import { USUAL_BASE_MM, type Board, type Squad, type TableSize } from '../../table/board'
import type { Point } from '../../table/geometry'
import { newPiece } from '../../table/pieces'

export const LESSON_TABLE: TableSize = { widthMm: 600, depthMm: 320 }
export const LESSON_NUMBERS = [1, 2, 3, 4, 5, 6] as const
export type LessonNumber = (typeof LESSON_NUMBERS)[number]

// prettier-ignore
const WOOD: Point[] = [[200, 30], [400, 30], [400, 230], [200, 230]]
// prettier-ignore
const BLUE_IN_THE_WOOD: Point[] = [[215, 130], [160, 100], [160, 160], [150, 130]]
// prettier-ignore
const RED_IN_THE_WOOD: Point[] = [[385, 130], [440, 100], [440, 160], [450, 130]]

// prettier-ignore
const PLACES: Record<LessonNumber, [blue: Point[], red: Point[]]> = {
  1: [[[100, 130], [70, 90]], [[500, 130], [530, 170]]],
  2: [[[186.5, 226], [150, 270]], [[450, 230], [470, 265]]],
  3: [[[100, 230], [70, 270]], [[450, 230], [520, 230]]],
  4: [BLUE_IN_THE_WOOD, [[450, 130], [480, 170]]],
  5: [[[100, 130], [70, 100], [70, 160]], RED_IN_THE_WOOD],
  6: [BLUE_IN_THE_WOOD, RED_IN_THE_WOOD],
}

export function lessonBoard(number: LessonNumber): Board {
  const squadAt = (places: Point[]): Squad => ({
    models: places.map(([x, y]) => ({ x, y, base: USUAL_BASE_MM, wounds: 1 })),
  })
  const [blue, red] = PLACES[number]
  return {
    pieces: [newPiece('piece-1', 'wood', WOOD)],
    attackers: squadAt(blue),
    defenders: squadAt(red),
  }
}
