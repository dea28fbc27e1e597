import { computed, ref, shallowRef, type ComputedRef, type Ref } from 'vue'
import { clamp } from '../../shared/core/numbers'
import { along, minus, plus, type Bounds, type Point } from '../../shared/table/geometry'
import { useResize } from '../ui/use-resize'

const LETTER_PX = 14
const MARGIN_PX = 26
const SCALES = { least: 0.05, most: 30 }

/** The part of the table that is in view. */
export interface Camera {
  view: ComputedRef<Bounds & { letter: number }>
  centre: ComputedRef<Point>
  /** Millimetres to a pixel. */
  scale: ComputedRef<number>
  pointAt(event: MouseEvent): Point
  pan(by: Point): void
  zoom(factor: number, about?: Point): void
  /** With no bounds, goes back to the whole table. */
  frame(bounds?: Bounds): void
}

export function useCamera(box: Readonly<Ref<HTMLElement | null>>, table: () => Bounds): Camera {
  const size = ref<Point>([800, 500])
  useResize(box, ({ width, height }) => (size.value = [width, height]))

  function fitting({ left, top, right, bottom }: Bounds): { centre: Point; scale: number } {
    const room = (pixels: number): number => Math.max(pixels - 2 * MARGIN_PX, 1)
    return {
      centre: [(left + right) / 2, (top + bottom) / 2],
      scale: Math.max((right - left) / room(size.value[0]), (bottom - top) / room(size.value[1])),
    }
  }

  const chosen = shallowRef<{ centre: Point; scale: number }>()
  const shot = computed(() => chosen.value ?? fitting(table()))
  const centre = computed(() => shot.value.centre)
  const scale = computed(() => shot.value.scale)
  const view = computed(() => {
    const half: Point = [(size.value[0] * scale.value) / 2, (size.value[1] * scale.value) / 2]
    const [[left, top], [right, bottom]] = [minus(centre.value, half), plus(centre.value, half)]
    return { left, top, right, bottom, letter: LETTER_PX * scale.value }
  })

  return {
    view,
    centre,
    scale,
    pointAt({ clientX, clientY }) {
      const { x = 0, y = 0 } = box.value?.getBoundingClientRect() ?? {}
      const { left, top } = view.value
      return [left + (clientX - x) * scale.value, top + (clientY - y) * scale.value]
    },
    pan: (by) => (chosen.value = { centre: plus(centre.value, by), scale: scale.value }),
    zoom(factor, about = centre.value) {
      const next = clamp(scale.value / factor, SCALES.least, SCALES.most)
      chosen.value = { centre: along([about, centre.value], next / scale.value), scale: next }
    },
    frame: (bounds) => (chosen.value = bounds && fitting(bounds)),
  }
}
