<script setup lang="ts">
import { holdingsAfter, paysIncomes } from '../campaign/map/holdings'
import { atlasOf } from '../campaign/map/regions'
import { territoriesInPlay } from '../campaign/map/territories'
import { playerOf } from '../campaign/model/lookup'
import type { Campaign } from '../campaign/model/schema'
import { incomeAt } from '../campaign/model/territory'
import CampaignMap from '../figures/map/CampaignMap.vue'
import { ROOMY_REGIONS } from '../figures/map/map-layout'
import RealmLegend from '../figures/map/RealmLegend.vue'
import PlayerNames from '../figures/PlayerNames.vue'
import { useWords } from '../figures/use-words'

/** The map stands as it did after `round`, with the stakes of the next round marked. */
const { campaign, round } = defineProps<{ campaign: Campaign; round: number }>()
const { t, text, number } = useWords()

const atlas = atlasOf(campaign, round)
const owners = holdingsAfter(campaign, round)
const isCrowded = (atlas?.regions.length ?? 0) > ROOMY_REGIONS || atlas?.grid !== undefined
/** A crowded map says who holds what, so its table only has the regions with something to tell. */
const listed = territoriesInPlay(campaign, round).filter(
  (it) => !isCrowded || it.bonus || (!atlas?.grid && paysIncomes(campaign)),
)
const lines = listed.map((territory) => {
  const ownerId = owners.get(territory.id)
  return {
    ...territory,
    income: incomeAt(territory, round + 1),
    holders: ownerId ? [playerOf(campaign, ownerId)] : [],
  }
})
</script>

<template>
  <article class="sheet">
    <header class="sheet-head">
      <h1>{{ t('screen.map') }}</h1>
      <p>{{ round ? t('army.after', { round }) : t('army.start') }}</p>
    </header>
    <CampaignMap v-if="atlas" :campaign :atlas :round :stakes-of="round + 1" />
    <RealmLegend v-if="isCrowded" :campaign :round />
    <table v-if="lines.length">
      <thead>
        <tr>
          <th>{{ t('territory.name') }}</th>
          <th>{{ t('territory.owner') }}</th>
          <th v-if="paysIncomes(campaign)" class="figure">{{ t('territory.income') }}</th>
          <th>{{ t('territory.bonus') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, name, holders, income, bonus } in lines" :key="id">
          <td>
            <b>{{ text(name) }}</b>
          </td>
          <td><PlayerNames :players="holders" /></td>
          <td v-if="paysIncomes(campaign)" class="figure">{{ number(income) }}</td>
          <td class="detail">{{ text(bonus) }}</td>
        </tr>
      </tbody>
    </table>
  </article>
</template>
