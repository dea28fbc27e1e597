<!-- Each player's place after each round. A line ends in its player's arms and name, so colour is never alone. -->
<script setup lang="ts">
import { computed } from 'vue'
import { COLOURS } from '../campaign/model/heraldry'
import type { Runner } from '../campaign/standings/race'
import { clipped } from '../core/names'
import FittedText from './FittedText.vue'
import PlayerArms from './PlayerArms.vue'
import { useWords } from './use-words'

const MOST_RUNNERS = 16
const [ROW, LEFT, TOP, NAMES] = [28, 46, 38, 150]

const { race, width = 900 } = defineProps<{ race: Runner[]; width?: number }>()
const { t, number } = useWords()

const runners = computed(() => race.slice(0, MOST_RUNNERS))
const laps = computed(() => race[0]?.laps.length ?? 0)
const stride = computed(() => Math.min((width - LEFT - NAMES) / Math.max(laps.value - 1, 1), 220))
/** In a large field, one more row stands for every place below those shown. */
const rows = computed(() => runners.value.length + Number(race.length > MOST_RUNNERS))

const xOf = (lap: number): number => LEFT + lap * stride.value
const yOf = (place: number): number => TOP + (Math.min(place, rows.value) - 1) * ROW

function pathOf({ laps }: Runner): string {
  const bend = stride.value / 2
  return laps
    .map(({ place }, lap) => {
      const [x, y, from] = [xOf(lap), yOf(place), laps[lap - 1]]
      return from ? `C${x - bend} ${yOf(from.place)} ${x - bend} ${y} ${x} ${y}` : `M${x} ${y}`
    })
    .join('')
}
</script>

<template>
  <svg
    class="race"
    :viewBox="`0 0 ${width} ${yOf(rows) + ROW / 2}`"
    role="img"
    :aria-label="t('standings.race')"
  >
    <text v-for="lap in laps" :key="lap" class="axis" :x="xOf(lap - 1)" y="10">
      {{ t('standings.shortRound', { round: lap }) }}
    </text>
    <text v-for="row in rows" :key="row" class="axis" x="12" :y="yOf(row)">
      {{ row > MOST_RUNNERS ? '…' : row }}
    </text>
    <g
      v-for="runner in runners.toReversed()"
      :key="runner.player.id"
      class="runner"
      :color="COLOURS[runner.player.colour]"
    >
      <path class="casing" :d="pathOf(runner)" />
      <path class="course" :d="pathOf(runner)" />
      <g
        v-for="({ place, points }, lap) in runner.laps"
        :key="lap"
        :transform="`translate(${xOf(lap)} ${yOf(place)})`"
      >
        <circle :r="place > MOST_RUNNERS ? 3 : 11" />
        <text v-if="place <= MOST_RUNNERS" class="points">{{ number(points) }}</text>
      </g>
      <g :transform="`translate(${xOf(laps - 1) + 17} ${yOf(runners.indexOf(runner) + 1)})`">
        <PlayerArms :arms="runner.player" inset y="-9" width="15" height="18" />
        <FittedText
          class="name"
          x="21"
          :text="clipped(runner.player.name, 16)"
          :size="13"
          :room="NAMES - 40"
        />
      </g>
    </g>
  </svg>
</template>
