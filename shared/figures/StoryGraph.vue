<!-- A story from left to right, with the path taken lit. -->
<script setup lang="ts">
import { computed } from 'vue'
import { depthsOf, sequelsOf, TURNS, type Chapter, type Turn } from '../campaign/model/chapters'
import type { Campaign } from '../campaign/model/schema'
import { scenarioOf } from '../campaign/scenarios/scenarios'
import { episodesOf, sequelOf } from '../campaign/story/course'
import { groupBy, mean } from '../core/lists'
import { clipped } from '../core/names'
import FittedText from './FittedText.vue'
import { useWords } from './use-words'

const BOX = { width: 150, height: 50, across: 204, down: 72 }
const SIGNS: Record<Turn, string> = { first: 'A', draw: '=', second: 'B' }

const props = defineProps<{ campaign: Campaign; chosen?: string }>()
defineEmits<{ choose: [id: string] }>()
const { t, tell, text } = useWords()

const episodes = computed(() => episodesOf(props.campaign))
const upcoming = computed(() => {
  const last = episodes.value.at(-1)
  return last?.settled === false ? undefined : sequelOf(props.campaign, last)
})

/** A column for each depth, in which a chapter stands near those that lead to it. */
const layout = computed(() => {
  const { story } = props.campaign
  const depths = depthsOf(story)
  const columns = [...groupBy(story, ({ id }) => depths?.get(id) ?? 0)].sort(([a], [b]) => a - b)
  const rows = Math.max(...columns.map(([, chapters]) => chapters.length))
  const places = new Map<string, { x: number; y: number }>()
  const pullOn = ({ id }: Chapter): number =>
    mean(
      story.flatMap((from) =>
        TURNS.flatMap((turn, at) =>
          from.next?.[turn] === id ? (places.get(from.id)?.y ?? 0) + at : [],
        ),
      ),
    )
  for (const [depth, chapters] of columns) {
    for (const [row, { id }] of chapters.toSorted((a, b) => pullOn(a) - pullOn(b)).entries()) {
      places.set(id, { x: depth * BOX.across, y: (row + (rows - chapters.length) / 2) * BOX.down })
    }
  }
  return {
    places,
    width: (columns.length - 1) * BOX.across + BOX.width,
    height: (rows - 1) * BOX.down + BOX.height,
  }
})

const placeOf = (id: string): { x: number; y: number } =>
  layout.value.places.get(id) ?? { x: 0, y: 0 }

const links = computed(() =>
  props.campaign.story.flatMap((chapter) =>
    sequelsOf(chapter).map((id, at, all) => {
      const turns = TURNS.filter((turn) => chapter.next?.[turn] === id)
      const [from, to] = [placeOf(chapter.id), placeOf(id)]
      const [x, y] = [from.x + BOX.width, from.y + ((at + 0.5) / all.length) * BOX.height]
      const [middle, end] = [(x + 20 + to.x) / 2, to.y + BOX.height / 2]
      const taken = episodes.value.some(
        (it) => it.chapter === chapter && it.settled && turns.includes(it.turn),
      )
      const path = `M${x} ${y}h20C${middle} ${y} ${middle} ${end} ${to.x} ${end}`
      return {
        path,
        taken,
        x: x + 3,
        y: y - 4,
        label: turns.length < 3 ? turns.map((turn) => SIGNS[turn]).join('') : '',
      }
    }),
  ),
)

function stateOf(chapter: Chapter): string {
  const episode = episodes.value.find((each) => each.chapter === chapter)
  if (episode) return t('standings.shortRound', { round: episode.round })
  return chapter === upcoming.value ? t('story.upNext') : ''
}
</script>

<template>
  <svg
    class="story-graph"
    :viewBox="`-4 -10 ${layout.width + 8} ${layout.height + 14}`"
    :style="{ maxWidth: `${1.1 * layout.width}px`, minWidth: `${0.7 * layout.width}px` }"
    role="group"
    :aria-label="t('story.graph')"
  >
    <g v-for="(link, at) in links" :key="at" class="story-link" :class="{ taken: link.taken }">
      <path :d="link.path" />
      <text :x="link.x" :y="link.y">{{ link.label }}</text>
    </g>
    <g
      v-for="chapter in campaign.story"
      :key="chapter.id"
      class="chapter"
      :class="{ lit: stateOf(chapter), upcoming: chapter === upcoming }"
      :transform="`translate(${placeOf(chapter.id).x} ${placeOf(chapter.id).y})`"
      role="button"
      tabindex="0"
      :aria-label="`${text(chapter.title)} ${stateOf(chapter)}`.trim()"
      :aria-pressed="chapter.id === chosen"
      @click="$emit('choose', chapter.id)"
      @keydown.enter.space.prevent="$emit('choose', chapter.id)"
    >
      <rect
        :width="BOX.width"
        :height="BOX.height"
        :rx="TURNS.every((turn) => chapter.next?.[turn]) ? 3 : 14"
      />
      <FittedText
        class="title"
        :x="BOX.width / 2"
        y="21"
        :text="clipped(text(chapter.title), 26)"
        :size="13"
        :room="BOX.width - 10"
      />
      <text :x="BOX.width / 2" y="39">
        {{ clipped(tell(scenarioOf(campaign, chapter.scenario).name), 24) }}
      </text>
      <text class="state" x="10" y="4">{{ stateOf(chapter) }}</text>
    </g>
  </svg>
</template>
