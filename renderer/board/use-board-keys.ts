import { plus, type Point } from '../../shared/table/geometry'
import { promoted, turnedBy, withCorner, without, type Grip } from './grips'
import type { BoardContext } from './use-board'
import type { Camera } from './use-camera'
import type { Carry } from './use-carry'
import type { Sketch } from './use-sketch'

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}
const PAN_PX = 40
export const ZOOM_STEP = 1.4
export const TURN_STEP = Math.PI / 12

export interface Hands {
  camera: Camera
  carry: Carry
  sketch: Sketch
}

type Keys = Partial<Record<string, () => unknown>>

/** Gives the board's key handler, which tells whether the key was one of its own. */
export function useBoardKeys(
  { board, held, commit }: BoardContext,
  { camera, carry, sketch }: Hands,
): (event: KeyboardEvent) => boolean {
  function onArrow([x, y]: Point, { shiftKey, altKey }: KeyboardEvent): void {
    const fine = altKey ? 0.5 : 5
    const stride = (length: number): Point => [x * length, y * length]
    const step = stride(shiftKey ? 25 : fine)
    if (sketch.tool.value) sketch.cursor.value = plus(sketch.cursor.value, step)
    else if (held.value) carry.nudge(held.value, step)
    else camera.pan(stride(PAN_PX * camera.scale.value))
  }

  const viewKeys: Keys = {
    '+': () => camera.zoom(ZOOM_STEP),
    '=': () => camera.zoom(ZOOM_STEP),
    '-': () => camera.zoom(1 / ZOOM_STEP),
    '0': () => camera.frame(),
  }
  const sketchKeys: Keys = {
    ' ': sketch.mark,
    enter: () => (sketch.tool.value === 'draw' ? sketch.close() : sketch.mark()),
    backspace: () => (sketch.points.value = sketch.points.value.slice(0, -1)),
    escape: () => (sketch.tool.value = undefined),
  }

  function gripKeys(grip: Grip, { shiftKey }: KeyboardEvent): Keys {
    const remove = (): Promise<void> => commit(without(board.value, grip))
    return {
      r: () => commit(turnedBy(board.value, grip, shiftKey ? -TURN_STEP : TURN_STEP)),
      a: () => grip.on === 'corner' && commit(withCorner(board.value, grip)),
      l: () =>
        grip.on === 'model' &&
        commit(promoted(board.value, grip)).then(() => (held.value = { ...grip, index: 0 })),
      delete: remove,
      backspace: remove,
      enter: () => carry.drop(),
      escape: () => carry.cancel(),
    }
  }

  return (event) => {
    if (event.ctrlKey || event.metaKey) return false
    const arrow = ARROWS[event.key]
    const own = sketch.tool.value ? sketchKeys : held.value && gripKeys(held.value, event)
    const action = arrow
      ? () => onArrow(arrow, event)
      : { ...viewKeys, ...own }[event.key.toLowerCase()]
    action?.()
    return action !== undefined
  }
}
