import { computed, shallowRef, type ComputedRef } from 'vue'
import type { Atlas } from '../../shared/campaign/map/regions'
import { clamp } from '../../shared/core/numbers'
import { distance, minus, plus, type Point } from '../../shared/table/geometry'
import { useCampaign } from '../stores/campaign'

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-8, 0],
  ArrowRight: [8, 0],
  ArrowUp: [0, -8],
  ArrowDown: [0, 8],
}
/** A press that strays less than this is a click. */
const SLACK = 4

interface Pins {
  /** With the pin in hand where it is being taken. */
  atlas: ComputedRef<Atlas>
  handlersOf: (id: string) => Record<string, (event: never) => unknown>
}

/** The box round a pin, as a path. It stands in for the outline of a region that has none. */
export function boxOfPin([x, y]: Point): string {
  return `M${x - 45} ${y - 32}h90v64h-90Z`
}

/** Moves the pins of a picture, by pointer or arrows. One command is sent, on release. */
export function usePins(props: { atlas: Atlas }): Pins {
  const store = useCampaign()
  const carried = shallowRef<{ id: string; heart: Point }>()
  let press: { from: Point; heart: Point } | undefined

  const atlas = computed(() => ({
    ...props.atlas,
    regions: props.atlas.regions.map((it) =>
      it.territory.id === carried.value?.id ? { ...it, heart: carried.value.heart } : it,
    ),
  }))
  const heartOf = (id: string): Point =>
    atlas.value.regions.find(({ territory }) => territory.id === id)?.heart ?? [0, 0]

  function carry(id: string, [x, y]: Point): void {
    carried.value = { id, heart: [clamp(x, 0, props.atlas.width), clamp(y, 0, props.atlas.height)] }
  }

  async function drop(): Promise<void> {
    const dropped = carried.value
    press = undefined
    if (!dropped) return
    const at: Point = [dropped.heart[0] / props.atlas.width, dropped.heart[1] / props.atlas.height]
    await store.send(
      { type: 'editTerritory', territoryId: dropped.id, changes: { at } },
      { quiet: true },
    )
    if (carried.value === dropped) carried.value = undefined
  }

  const handlersOf: Pins['handlersOf'] = (id) => ({
    pointerdown(event: PointerEvent) {
      press = { from: pointAt(event), heart: heartOf(id) }
      if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId)
    },
    pointermove(event: PointerEvent) {
      const point = pointAt(event)
      if (press && distance(point, press.from) > SLACK) {
        carry(id, plus(press.heart, minus(point, press.from)))
      }
    },
    keydown(event: KeyboardEvent) {
      const by = ARROWS[event.key]
      if (by) carry(id, plus(heartOf(id), by))
    },
    pointerup: drop,
    keyup: drop,
  })

  return { atlas, handlersOf }
}

function pointAt({ target, clientX, clientY }: PointerEvent): Point {
  const toMap = target instanceof SVGGraphicsElement ? target.getScreenCTM()?.inverse() : undefined
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toMap)
  return [x, y]
}
