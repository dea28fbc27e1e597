import { ref, shallowRef, watch, type Ref } from 'vue'
import { freshId } from '../../shared/core/lists'
import { validate } from '../../shared/core/validate'
import { distance, type Point } from '../../shared/table/geometry'
import { outlineSchema } from '../../shared/table/outline'
import { newPiece } from '../../shared/table/pieces'
import { useNotices } from '../stores/notices'
import type { BoardContext } from './use-board'
import type { Camera } from './use-camera'

const SNAP_PX = 8

/** The two tools that set points down: the pen and the ruler. */
export interface Sketch {
  tool: Ref<'draw' | 'ruler' | undefined>
  points: Ref<Point[]>
  /** Where the next point goes. It follows the pointer, or the arrows. */
  cursor: Ref<Point>
  mark: () => void
  close: () => Promise<void>
}

export function useSketch({ board, held, commit }: BoardContext, camera: Camera): Sketch {
  const tool: Sketch['tool'] = ref()
  const points = shallowRef<Point[]>([])
  const cursor = shallowRef<Point>([0, 0])
  watch(tool, (chosen) => {
    points.value = []
    cursor.value = camera.centre.value
    if (chosen) held.value = undefined
  })

  function mark(): void {
    const [first, ...others] = points.value
    const isBack = first && distance(first, cursor.value) < SNAP_PX * camera.scale.value
    if (tool.value === 'draw' && isBack && others.length > 1) void close()
    else if (tool.value === 'ruler' && others.length > 0) points.value = [cursor.value]
    else points.value = [...points.value, cursor.value]
  }

  /** An outline that is refused stays on the board, to be put right. */
  async function close(): Promise<void> {
    const piece = newPiece(freshId('piece', board.value.pieces), 'other', points.value)
    const sound = validate(outlineSchema, piece.outline)
    if (!sound.ok) return useNotices().complain(sound.refusal)
    tool.value = undefined
    await commit({ kind: 'putPiece', piece })
    held.value = { on: 'piece', pieceId: piece.id, index: 0 }
  }

  return { tool, points, cursor, mark, close }
}
