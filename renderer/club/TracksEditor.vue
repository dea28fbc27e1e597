<script setup lang="ts">
import { Pencil, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { unlistedExperience } from '../../shared/campaign/model/parts-in-use'
import type { Command } from '../../shared/campaign/commands/perform'
import { settingsAt, termsOf } from '../../shared/campaign/model/settings'
import {
  type Track,
  TRACK_HOLDERS,
  tracksInUse,
  type TrackTerms,
} from '../../shared/campaign/model/tracks'
import { isSameJson, withoutUndefined } from '../../shared/core/json'
import { useWords } from '../../shared/figures/use-words'
import { afterPendingEdits } from '../shell/after-pending-edits'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'
import NewLineField from '../ui/NewLineField.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import WarningLine from '../ui/WarningLine.vue'
import { onColumnKey } from '../ui/column-keys'
import RanksDialog from './RanksDialog.vue'
import { holdersOffered } from './rule-drafts'

const FIGURES = ['weight', 'weightPer', 'mostPerRound', 'start', 'min', 'max'] as const
type Figure = (typeof FIGURES)[number]
const COLUMNS = ['name', 'of', ...FIGURES, 'reset', 'ranks'] as const

const props = defineProps<{ fromRound: number }>()
const store = useCampaign()
const { t, text } = useWords()
const rankedId = ref<string>()
const ranked = computed(() => store.campaign.tracks.find(({ id }) => id === rankedId.value))
const experience = computed(() => unlistedExperience(store.campaign))
const retired = computed(() => store.campaign.tracks.filter((track) => track.retired))

const termsFor = ({ id }: Track): TrackTerms =>
  termsOf(settingsAt(store.campaign, props.fromRound), id)

/** The tracks whose terms here are not those of the round before. */
const changedHere = computed(() => {
  const earlier = settingsAt(store.campaign, props.fromRound - 1)
  const changed = tracksInUse(store.campaign).filter(
    (it) => !isSameJson(termsOf(earlier, it.id), termsFor(it)),
  )
  return props.fromRound > 1 ? changed.map(({ name }) => text(name)) : []
})

function labelOf(column: (typeof COLUMNS)[number], { name }: Track): string {
  return t('track.cell', { column: t(`track.column.${column}`), name })
}

function edit(
  { id: trackId }: Track,
  changes: Extract<Command, { type: 'editTrack' }>['changes'],
): Promise<boolean> {
  return store.send({ type: 'editTrack', trackId, changes })
}

function setTerms(track: Track, changes: TrackTerms): Promise<boolean> {
  return afterPendingEdits(() => {
    const terms = withoutUndefined({ ...termsFor(track), ...changes })
    return store.send({
      type: 'setTrackTerms',
      trackId: track.id,
      fromRound: props.fromRound,
      terms,
    })
  })
}

function setFigure(track: Track, figure: Figure, value?: number): Promise<boolean> {
  return figure === 'start'
    ? edit(track, { start: value ?? null })
    : setTerms(track, { [figure]: value })
}
</script>

<template>
  <section class="stack">
    <div class="row ruled">
      <h2>{{ t('track.title') }}</h2>
      <p class="small soft">{{ t('track.hint') }}</p>
    </div>
    <table v-if="tracksInUse(store.campaign).length" class="ledger compact">
      <thead>
        <tr>
          <th v-for="column in COLUMNS" :key="column" :class="column">
            {{ t(`track.column.${column}`) }}
          </th>
          <td class="figure" />
        </tr>
      </thead>
      <tbody @keydown="onColumnKey">
        <tr v-for="track in tracksInUse(store.campaign)" :key="track.id">
          <td>
            <TextField
              :aria-label="labelOf('name', track)"
              :value="text(track.name)"
              :save="(name) => edit(track, { name })"
            />
          </td>
          <td>
            <SelectField
              :aria-label="labelOf('of', track)"
              :value="track.of"
              :options="holdersOffered(store.campaign, TRACK_HOLDERS, track.of)"
              :label="(of) => t(`track.of.${of}`)"
              @choose="edit(track, { of: $event })"
            />
          </td>
          <td v-for="figure in FIGURES" :key="figure">
            <NumberField
              :aria-label="labelOf(figure, track)"
              :value="(figure === 'start' ? track.start : termsFor(track)[figure]) ?? null"
              :save="(value) => setFigure(track, figure, value)"
              :clear="() => setFigure(track, figure)"
            />
          </td>
          <td>
            <input
              type="checkbox"
              :aria-label="labelOf('reset', track)"
              :checked="termsFor(track).reset"
              @change="setTerms(track, { reset: !termsFor(track).reset })"
            />
          </td>
          <td>
            <button
              type="button"
              class="quiet"
              :aria-label="labelOf('ranks', track)"
              @click="rankedId = track.id"
            >
              <Pencil /> {{ termsFor(track).ranks?.length || '' }}
            </button>
          </td>
          <td class="figure">
            <IconButton
              :icon="X"
              :label="t('territory.remove', { name: track.name })"
              @click="store.send({ type: 'removeTrack', trackId: track.id })"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <WarningLine v-if="changedHere.length">{{
      t('track.keptTerms', { round: fromRound - 1, names: changedHere })
    }}</WarningLine>
    <div class="row">
      <NewLineField
        class="grow"
        :label="t('track.add')"
        :add="(name) => store.send({ type: 'addTrack', name })"
      />
      <button
        v-if="experience"
        type="button"
        @click="store.send({ type: 'addTrack', name: text(experience.name) })"
      >
        {{ t('track.listExperience') }}
      </button>
      <p v-if="store.campaign.tracks.length && fromRound > 1" class="small soft grow">
        {{ t('track.startHint') }}
      </p>
    </div>
    <p v-for="track in retired" :key="track.id" class="row small">
      <span class="tag">{{ t('territory.retired') }}</span> {{ text(track.name) }}
      <button type="button" class="link" @click="edit(track, { retired: null })">
        {{ t('territory.restore') }}
      </button>
    </p>
    <RanksDialog
      v-if="ranked"
      :title="labelOf('ranks', ranked)"
      :ranks="termsFor(ranked).ranks ?? []"
      :of-units="ranked.of === 'unit'"
      :save="setTerms.bind(null, ranked)"
      @close="rankedId = undefined"
    />
  </section>
</template>

<style scoped>
.ledger thead th {
  width: 6%;
  text-transform: none;
  letter-spacing: 0;
}
.ledger thead th.name {
  width: 25%;
}
.ledger thead th.of {
  width: 16%;
}
</style>
