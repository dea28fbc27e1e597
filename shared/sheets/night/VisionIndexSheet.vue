<script setup lang="ts">
import type { Campaign } from '../../campaign/model/schema'
import { unique } from '../../core/lists'
import { fieldedUnits, unknownFactions } from '../../figures/night/vision-review'
import { useWords } from '../../figures/use-words'
import { indexName, type IndexLine } from '../../rules/night/index-schema'

const props = defineProps<{ campaign: Campaign; whole: boolean }>()
const { t, language } = useWords()

const fielded = fieldedUnits(props.campaign)
const factions = props.campaign.visionIndex
  .filter((each) => props.whole || fielded.some(({ faction }) => faction === each))
  .toSorted((a, b) => indexName(a, language).localeCompare(indexName(b, language), language))
const unknown = unknownFactions(fielded).flatMap(({ players }) => players.map(({ name }) => name))
const hasLuminescent = factions.some(({ luminescent }) => luminescent.length > 0)
const namesIn = (lines: IndexLine[]): string =>
  unique(lines.map((line) => indexName(line, language))).join(', ') || '–'
</script>

<template>
  <article class="sheet">
    <header class="sheet-head">
      <h1>{{ t('screen.vision') }}</h1>
      <p>{{ t(whole ? 'vision.everyFaction' : 'vision.campaignFactions') }}</p>
    </header>
    <table class="index">
      <thead>
        <tr>
          <th>{{ t('column.faction') }}</th>
          <th>{{ t('trait.vision') }}</th>
          <th>{{ t('vision.sheetExceptions') }}</th>
          <th v-if="hasLuminescent">{{ t('vision.luminescent') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="faction in factions" :key="faction.id">
          <td>
            <b>{{ indexName(faction, language) }}</b>
            <span v-if="faction.ours" class="mark">{{ t('provenance.ours') }}</span>
          </td>
          <td>{{ t(`choice.vision.${faction.default}`) }}</td>
          <td>{{ namesIn(faction.exceptions) }}</td>
          <td v-if="hasLuminescent">{{ namesIn(faction.luminescent) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-if="unknown.length">{{ t('vision.sheetUnknown', { names: unique(unknown) }) }}</p>
    <p>{{ t('night.note.mount') }}</p>
    <p class="credit">{{ t('about.vision') }} {{ t('app.unofficial') }}</p>
  </article>
</template>
