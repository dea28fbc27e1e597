<!-- The map under the pointer: it pans and zooms, and a drag on it gives an order or paints. -->
<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { orderOf } from '../../shared/campaign/forces/orders'
import { findForce, standingForces } from '../../shared/campaign/forces/standing-forces'
import { holdingsAfter } from '../../shared/campaign/map/holdings'
import { regionsById, type Atlas } from '../../shared/campaign/map/regions'
import { playerOf } from '../../shared/campaign/model/lookup'
import { isSettled } from '../../shared/campaign/model/state-of-play'
import { takesOrders } from '../../shared/campaign/model/parts-in-use'
import type { Territory } from '../../shared/campaign/model/territory'
import { asMessage } from '../../shared/core/wording'
import CampaignMap from '../../shared/figures/map/CampaignMap.vue'
import { MOST_LABELLED, trailOfOrder, trailsOfRound } from '../../shared/figures/map/map-layout'
import { useWords } from '../../shared/figures/use-words'
import { distance, minus, type Point } from '../../shared/table/geometry'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'
import {
  bordering,
  ordering,
  painting,
  placing,
  type Brush,
  type Drag,
  type Sketch,
} from './map-tools'
import MapSketch from './MapSketch.vue'
import { boxOfPin, usePins } from './use-pins'
import { useViewport } from './use-viewport'

const chosenId = defineModel<string>('regionId')
const forceId = defineModel<string>('forceId')
const props = defineProps<{ atlas: Atlas; round: number | undefined; brush: Brush }>()
const store = useCampaign()
const { t, text } = useWords()

/** A press that strays less than this many pixels is a click. */
const SLACK = 4
const ZOOM_STEP = 1.5

const stage = useTemplateRef<HTMLElement>('stage')
const viewport = useViewport(() => props.atlas)
const pins = usePins(props)
/** The template passes on the ref and never reads it, so a drag redraws only `MapSketch`. */
const drawing = { live: shallowRef<Sketch & { point: Point }>() }
let press: { at: Point; point: Point; drag?: Drag; hasMoved: boolean } | undefined

const tool = computed(() => (props.round === undefined ? props.brush.tool : 'select'))
const hasPins = computed(() => store.campaign.map?.kind === 'picture' && !props.atlas.grid)
/** The round whose stakes are drawn, if any. */
const stakesOf = computed(() => {
  const { rounds } = store.campaign
  if (props.round !== undefined) return props.round + Number(!rounds[props.round]?.turn)
  return rounds.at(-1)?.battles.every(isSettled) ? undefined : rounds.length
})
const trails = computed(() => {
  const { campaign } = store
  const ordered =
    props.round === undefined
      ? standingForces(campaign).filter(({ id }) => campaign.orders?.[id])
      : []
  if (ordered.length === 0) return trailsOfRound(campaign, props.round ?? campaign.rounds.length)
  return ordered.map((force) => trailOfOrder(campaign, force, orderOf(campaign, force.id)))
})

function labelOf({ id, name }: Territory): string {
  const ownerId = holdingsAfter(store.campaign, props.round).get(id)
  return ownerId
    ? t('territory.heldBy', { name, owner: playerOf(store.campaign, ownerId).name })
    : text(name)
}

function pointAt({ clientX, clientY }: MouseEvent): Point {
  const toMap = stage.value?.querySelector<SVGSVGElement>('.sketch')?.getScreenCTM()?.inverse()
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toMap)
  return [x, y]
}

function choose(regionId: string | undefined): void {
  if (tool.value !== 'select' && tool.value !== 'place') return
  chosenId.value = regionId
  forceId.value = undefined
}

/** Undefined where a drag moves the map itself. */
function dragFrom({ target, button }: PointerEvent): Drag | undefined {
  const [{ campaign }, { atlas, brush }] = [store, props]
  if (button !== 0) return undefined
  if (tool.value === 'border') return bordering(campaign, atlas, brush.border)
  if (tool.value === 'terrain' || tool.value === 'owner') return painting(atlas, brush)
  const id =
    target instanceof Element
      ? target.closest<SVGElement>('[data-force]')?.dataset.force
      : undefined
  const force = findForce(campaign, id ?? '')
  if (!force.ok || props.round !== undefined) return undefined
  forceId.value = force.value.id
  chosenId.value = force.value.regionId
  return tool.value === 'select' && takesOrders(campaign)
    ? ordering(campaign, atlas, force.value)
    : placing(atlas, force.value)
}

function onPress(event: PointerEvent): void {
  const [point, drag] = [pointAt(event), dragFrom(event)]
  const isOnAPin = event.target instanceof Element && event.target.matches('.pin')
  if (isOnAPin && !drag) return
  press = { at: [event.clientX, event.clientY], point, drag, hasMoved: false }
  const sketch = drag?.(point)
  if (sketch && !sketch.force) drawing.live.value = { ...sketch, point }
}

/** A large grid has no room for its cells' names, so the one under the pointer is told. */
function nameCellAt(point: Point): void {
  const name = props.atlas.regionAt(point)?.territory.name
  drawing.live.value = name ? { caption: asMessage(name), point } : undefined
}

function onMove(event: PointerEvent): void {
  if (!press && props.atlas.regions.length > MOST_LABELLED) nameCellAt(pointAt(event))
  if (!press || (!press.hasMoved && distance(press.at, [event.clientX, event.clientY]) < SLACK)) {
    return
  }
  if (!press.hasMoved) stage.value?.setPointerCapture(event.pointerId)
  press.hasMoved = true
  const point = pointAt(event)
  if (press.drag) drawing.live.value = { ...press.drag(point), point }
  else viewport.panBy(minus(press.point, point))
}

function onRelease(): void {
  const { command } = drawing.live.value ?? {}
  if (press && !press.drag && !press.hasMoved) {
    choose(props.atlas.regionAt(press.point)?.territory.id)
  }
  cancel()
  if (command) void store.send(command)
}

function cancel(): void {
  press = drawing.live.value = undefined
}

/** On a grid the arrows go from cell to cell, since there are too many for Tab. */
function onKey({ key }: KeyboardEvent): void {
  if (key === 'Escape') return press ? cancel() : choose(undefined)
  const { grid, regions } = props.atlas
  const shift =
    grid && { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -grid.columns, ArrowDown: grid.columns }[key]
  if (!shift) return
  const from = regionsById(props.atlas).get(chosenId.value ?? '')?.territory.cell ?? -shift
  choose(
    regions.find(({ territory }) => territory.cell === from + shift)?.territory.id ??
      chosenId.value,
  )
}
</script>

<template>
  <div
    ref="stage"
    class="stage"
    :class="`with-${tool}`"
    role="group"
    tabindex="0"
    :aria-label="t('map.stage')"
    @pointerdown="onPress"
    @pointermove="onMove"
    @pointerup="onRelease"
    @pointercancel="cancel"
    @pointerleave="press || cancel()"
    @keydown="onKey"
    @wheel.prevent="viewport.zoomBy(ZOOM_STEP ** -Math.sign($event.deltaY), pointAt($event))"
  >
    <CampaignMap
      role="group"
      :viewBox="viewport.viewBox.value"
      :campaign="store.campaign"
      :atlas="pins.atlas.value"
      :round
      :stakes-of
      :trails
    >
      <path
        v-for="{ territory, outline, heart } in atlas.grid ? [] : pins.atlas.value.regions"
        :key="territory.id"
        class="handle"
        :class="{ pin: hasPins }"
        :d="hasPins ? boxOfPin(heart) : outline"
        role="button"
        tabindex="0"
        :aria-label="labelOf(territory)"
        :aria-pressed="territory.id === chosenId"
        @click="choose(territory.id)"
        @keydown.enter.space.prevent="choose(territory.id)"
        v-on="hasPins && tool === 'select' ? pins.handlersOf(territory.id) : {}"
      />
    </CampaignMap>
    <MapSketch
      :atlas="pins.atlas.value"
      :view-box="viewport.viewBox.value"
      :chosen-id
      :live="drawing.live"
    />
    <div class="row zoom" @pointerdown.stop>
      <IconButton :icon="Plus" :label="t('map.zoomIn')" @click="viewport.zoomBy(ZOOM_STEP)" />
      <IconButton
        :icon="Minus"
        :label="t('map.zoomOut')"
        :disabled="viewport.zoom.value === 1"
        @click="viewport.zoomBy(1 / ZOOM_STEP)"
      />
    </div>
  </div>
</template>

<style scoped>
.stage {
  position: relative;
  min-height: 0;
  overflow: hidden;
  touch-action: none;
  user-select: none;
}
.stage > :deep(svg.campaign-map) {
  position: absolute;
  /* The zoom buttons have a margin of their own, or they would cover a corner cell. */
  width: calc(100% - 2.4rem);
  height: 100%;
  /* Each drawing has a layer of its own. */
  will-change: transform;
}
:is(.with-terrain, .with-owner, .with-border),
:is(.with-terrain, .with-owner, .with-border) .handle {
  cursor: crosshair;
}
.stage :deep([data-force]) {
  cursor: grab;
  transition: transform 0.5s;
}
.stage :deep(:is(.trail, .staked)) {
  pointer-events: none;
}
.handle {
  fill: transparent;
  fill-rule: evenodd;
  outline: none;
  cursor: pointer;
}
.handle:hover {
  fill: #ffffff30;
}
.handle:focus-visible {
  stroke: #8c2b1f;
  stroke-dasharray: 6 6;
  stroke-width: 3;
}
.pin {
  cursor: move;
}
.zoom {
  position: absolute;
  right: 0;
  bottom: 0;
  flex-direction: column;
  gap: 0;
  border: 1px solid var(--line-strong);
  border-radius: 3px;
  background: var(--paper);
}
@media (prefers-reduced-motion) {
  .stage :deep([data-force]) {
    transition: none;
  }
}
</style>
