import { computed, ref, shallowRef, type ComputedRef, type Ref } from 'vue'
import type { Atlas } from '../../shared/campaign/map/regions'
import { clamp } from '../../shared/core/numbers'
import { frameOfMap } from '../../shared/figures/map/map-layout'
import { along, plus, type Point } from '../../shared/table/geometry'

const MOST_ZOOM = 16

export interface Viewport {
  viewBox: ComputedRef<string>
  zoom: Ref<number>
  /** Zooms about a point, which stays where it is on screen; by default, about the middle. */
  zoomBy: (factor: number, about?: Point) => void
  panBy: (shift: Point) => void
}

/** The part of a map that is on screen. */
export function useViewport(atlas: () => Atlas): Viewport {
  const zoom = ref(1)
  const wanted = shallowRef<Point>([0, 0])

  const box = computed(() => {
    const [x, y, width, height] = frameOfMap(atlas())
    const size: Point = [width / zoom.value, height / zoom.value]
    const corner: Point = [
      clamp(wanted.value[0], x, x + width - size[0]),
      clamp(wanted.value[1], y, y + height - size[1]),
    ]
    return { corner, size }
  })

  function zoomBy(factor: number, about?: Point): void {
    const { corner, size } = box.value
    const fixed = about ?? plus(corner, [size[0] / 2, size[1] / 2])
    const next = clamp(zoom.value * factor, 1, MOST_ZOOM)
    wanted.value = along([fixed, corner], zoom.value / next)
    zoom.value = next
  }

  return {
    viewBox: computed(() => [...box.value.corner, ...box.value.size].join(' ')),
    zoom,
    zoomBy,
    panBy: (shift) => (wanted.value = plus(box.value.corner, shift)),
  }
}
