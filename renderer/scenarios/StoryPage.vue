<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Chapter } from '../../shared/campaign/model/chapters'
import { firstOpenRound } from '../../shared/campaign/model/state-of-play'
import { settingsAt } from '../../shared/campaign/model/settings'
import { ourStory } from '../../shared/campaign/presets/shipped'
import { findScenario } from '../../shared/campaign/scenarios/scenarios'
import { campsOf, episodesOf, nextChapter } from '../../shared/campaign/story/course'
import { blankChapter } from '../../shared/campaign/story/edits'
import { bySide } from '../../shared/core/pair'
import StoryGraph from '../../shared/figures/StoryGraph.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import EmptyState from '../ui/EmptyState.vue'
import WarningLine from '../ui/WarningLine.vue'
import ChapterFields from './ChapterFields.vue'

const store = useCampaign()
const { t, text } = useWords()

const chosenId = ref<string>()
const current = computed(() => {
  const last = episodesOf(store.campaign).at(-1)
  return (last?.settled === false ? undefined : nextChapter(store.campaign)) ?? last?.chapter
})
const chosen = computed(
  () => store.campaign.story.find(({ id }) => id === chosenId.value) ?? current.value,
)
const camps = computed(() =>
  bySide((at) => campsOf(store.campaign)[at]?.name ?? t('story.camp', { sign: at ? 'B' : 'A' })),
)
const fromRound = computed(() =>
  Math.max(firstOpenRound(store.campaign), store.campaign.rounds.length + 1),
)
const isFollowed = computed(
  () => settingsAt(store.campaign, fromRound.value).scenarioWay === 'story',
)

const begin = (chapters: Chapter[]): Promise<boolean> => store.send({ type: 'setStory', chapters })

/** A scenario that the club has removed gives way to Encounter. */
function takeOurs(): void {
  void begin(
    ourStory().map((it) =>
      findScenario(store.campaign, it.scenario).ok ? it : { ...it, scenario: 'encounter' },
    ),
  )
}
</script>

<template>
  <EmptyState v-if="!chosen" :title="t('story.emptyTitle')" :text="t('story.empty')">
    <button type="button" class="primary" @click="takeOurs">{{ t('story.takeOurs') }}</button>
    <button type="button" @click="begin([blankChapter([], t('story.newChapter'), 'encounter')])">
      {{ t('story.write') }}
    </button>
  </EmptyState>
  <template v-else>
    <WarningLine v-if="!isFollowed">
      {{ t('story.notFollowed') }}
      <button
        type="button"
        class="link"
        @click="store.send({ type: 'changeSettings', fromRound, values: { scenarioWay: 'story' } })"
      >
        {{ t('story.follow', { round: fromRound }) }}
      </button>
    </WarningLine>
    <div class="graph">
      <StoryGraph :campaign="store.campaign" :chosen="chosen.id" @choose="chosenId = $event" />
    </div>
    <p class="small soft key">{{ t('story.key', { first: camps[0], second: camps[1] }) }}</p>
    <div class="chapters">
      <ol class="plain-list" :aria-label="t('story.chapters')">
        <li v-for="{ id, title } in store.campaign.story" :key="id">
          <button
            type="button"
            class="line"
            :aria-current="id === chosen.id || undefined"
            @click="chosenId = id"
          >
            <span class="clip">{{ text(title) }}</span>
          </button>
        </li>
      </ol>
      <ChapterFields :key="chosen.id" :chapter="chosen" :camps @open="chosenId = $event" />
    </div>
  </template>
</template>

<style scoped>
.graph {
  flex: none;
  overflow-x: auto;
}
.key {
  margin-top: -0.7rem;
  text-align: center;
}
.chapters {
  display: grid;
  grid-template-columns: 13rem minmax(0, 1fr);
  align-items: start;
  gap: 1rem;
}
.chapters button.line {
  min-height: 1.6rem;
  padding-block: 0;
}
</style>
