<script setup lang="ts">
import { computed } from 'vue'
import { campsOnTheMap } from '../../shared/campaign/reports/side-report'
import { range, toggled } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { contentsOf, INKS, PAPERS, partsOf } from '../../shared/sheets/pack-options'
import { useApp } from '../stores/app'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import SelectField from '../ui/SelectField.vue'
import { usePack } from './pack'

const [app, store, view, pack] = [useApp(), useCampaign(), useView(), usePack()]
const { t } = useWords()

const preferences = computed(() => app.state.preferences)
const tables = computed(
  () => store.campaign.rounds[pack.options.round - 1]?.battles.map(({ table }) => table) ?? [],
)
const camps = computed(
  () =>
    new Map(campsOnTheMap(store.campaign).map(({ name, members }) => [members[0]?.id ?? '', name])),
)
const parts = computed(() => partsOf(store.campaign, Boolean(pack.options.table)))
</script>

<template>
  <div class="stack choices">
    <SelectField
      :aria-label="t('sheets.content')"
      :value="pack.options.content"
      :options="contentsOf(store.campaign)"
      :label="(content) => t(`sheets.contentOf.${content}`)"
      @choose="view.sheets = $event"
    />
    <SelectField
      v-if="pack.options.content === 'reports'"
      :aria-label="t('report.whose')"
      :value="pack.options.playerId ?? ''"
      :options="['', ...camps.keys()]"
      :label="(id) => camps.get(id) ?? t('report.everySide')"
      @choose="view.reportFor = $event || undefined"
    />
    <template v-if="pack.options.content === 'round' && pack.options.round > 0">
      <div class="row wrap">
        <SelectField
          class="grow"
          :aria-label="t('standings.round')"
          :value="pack.options.round"
          :options="range(store.campaign.rounds.length).map((index) => index + 1)"
          :label="(round) => t('round.number', { round })"
          @choose="view.round = $event"
        />
        <SelectField
          class="grow"
          :aria-label="t('sheets.tables')"
          :value="pack.options.table ?? 0"
          :options="[0, ...tables]"
          :label="(table) => (table ? t('round.tableNumber', { table }) : t('desk.allTables'))"
          @choose="view.table = $event"
        />
      </div>
      <fieldset>
        <legend class="caps">{{ t('sheets.parts') }}</legend>
        <label v-for="part in parts" :key="part" class="row part">
          <input
            type="checkbox"
            :checked="preferences.parts.includes(part)"
            @change="app.prefer({ parts: toggled(preferences.parts, part) })"
          />
          {{ t(`sheets.part.${part}`) }}
        </label>
      </fieldset>
    </template>
    <div class="row">
      <SelectField
        :aria-label="t('preferences.paper')"
        :value="preferences.paper"
        :options="PAPERS"
        :label="(paper) => t(`paper.${paper}`)"
        @choose="app.prefer({ paper: $event })"
      />
      <SelectField
        class="grow"
        :aria-label="t('sheets.ink')"
        :value="preferences.ink"
        :options="INKS"
        :label="(ink) => t(`sheets.inks.${ink}`)"
        @choose="app.prefer({ ink: $event })"
      />
    </div>
  </div>
</template>

<style scoped>
.choices {
  padding: 0.9rem 0.8rem 1rem 3px;
}
.wrap select {
  flex-basis: auto;
}
.part {
  padding-block: 0.2rem;
}
</style>
