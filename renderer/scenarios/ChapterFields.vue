<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { TURNS, type Chapter, type Turn } from '../../shared/campaign/model/chapters'
import {
  blankChapter,
  endedOn,
  linked,
  without,
  withSequel,
} from '../../shared/campaign/story/edits'
import { SIDES, type Pair } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import { afterPendingEdits } from '../shell/after-pending-edits'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'
import NumberField from '../ui/NumberField.vue'
import ProseField from '../ui/ProseField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import ConditionButtons from './ConditionButtons.vue'
import ScenarioField from './ScenarioField.vue'

const [END, NEW] = ['', 'new']

const props = defineProps<{ chapter: Chapter; camps: Pair<string> }>()
const emit = defineEmits<{ open: [id: string] }>()
const store = useCampaign()
const { t, text } = useWords()

const story = computed(() => store.campaign.story)
const others = computed(() => story.value.filter(({ id }) => id !== props.chapter.id))
function save(edited: (story: Chapter[]) => Chapter[]): Promise<boolean> {
  return afterPendingEdits(() => store.send({ type: 'setStory', chapters: edited(story.value) }))
}

function edit(changes: Partial<Chapter>): Promise<boolean> {
  return save((all) =>
    all.map((each) => (each.id === props.chapter.id ? { ...each, ...changes } : each)),
  )
}

async function lead(turn: Turn, to: string): Promise<void> {
  const sequel = blankChapter(story.value, t('story.newChapter'), props.chapter.scenario)
  if (to === END) await save((all) => endedOn(all, props.chapter, turn))
  else if (to !== NEW) await save((all) => linked(all, props.chapter.id, turn, to))
  else if (await save((all) => withSequel(all, props.chapter, turn, sequel))) {
    emit('open', sequel.id)
  }
}

function labelOf(id: string): string {
  const title = others.value.find((each) => each.id === id)?.title
  return title ? text(title) : t(id === END ? 'story.theEnd' : 'story.addChapter')
}

const outcomeOf = (turn: Turn): string =>
  turn === 'draw'
    ? t('story.ifDrawn')
    : t('story.ifWon', { name: props.camps[turn === 'first' ? 0 : 1] })
</script>

<template>
  <section class="card stack">
    <div class="row">
      <TextField
        class="seamless grow title"
        :aria-label="t('story.title')"
        :value="text(chapter.title)"
        :save="(title) => edit({ title })"
      />
      <IconButton
        :icon="Trash2"
        :label="t('territory.remove', { name: chapter.title })"
        @click="save((all) => without(all, chapter))"
      />
    </div>
    <ProseField
      rows="2"
      :aria-label="t('story.text')"
      :placeholder="t('story.text')"
      :value="text(chapter.text)"
      :save="(text) => edit({ text })"
    />
    <div class="row fields">
      <label class="field">
        <span>{{ t('round.scenario') }}</span>
        <ScenarioField :value="chapter.scenario" @choose="edit({ scenario: $event })" />
      </label>
      <label class="field">
        <span>{{ t('role.attacker') }}</span>
        <SelectField
          :value="chapter.attacker"
          :options="SIDES"
          :label="(camp) => camps[camp]"
          @choose="edit({ attacker: $event })"
        />
      </label>
      <ConditionButtons :chosen="chapter.conditions" @choose="edit({ conditions: $event })" />
      <template v-if="chapter !== story[0]">
        <label class="field">
          <span>{{ t('story.edgeBudget') }}</span>
          <NumberField :value="chapter.edgeBudget" :save="(edgeBudget) => edit({ edgeBudget })" />
        </label>
        <label class="check edge">
          <input
            type="checkbox"
            :checked="chapter.edgeRole"
            @change="edit({ edgeRole: !chapter.edgeRole })"
          />
          {{ t('story.edgeRole') }}
        </label>
      </template>
    </div>
    <div class="row">
      <label v-for="turn in TURNS" :key="turn" class="field grow">
        <span class="clip">{{ outcomeOf(turn) }}</span>
        <SelectField
          :value="chapter.next?.[turn] ?? END"
          :options="[END, ...others.map(({ id }) => id), NEW]"
          :label="labelOf"
          @choose="lead(turn, $event)"
        />
      </label>
    </div>
  </section>
</template>

<style scoped>
.card {
  gap: 0.45rem;
  padding-top: 0.5rem;
}
.row .title {
  margin-left: -0.5rem;
  font: 600 1.2rem var(--serif);
}
.edge {
  min-height: 2rem;
}
select {
  max-width: 100%;
}
</style>
