<script setup lang="ts">
import { armyAfter } from '../../campaign/armies/veterans'
import { activePlayers, roundInForce } from '../../campaign/model/lookup'
import type { Campaign } from '../../campaign/model/schema'
import { settingsAt } from '../../campaign/model/settings'
import PlayerNames from '../../figures/PlayerNames.vue'
import { armyName } from '../../figures/roster-words'
import { useWords } from '../../figures/use-words'
import VeteranMarks from '../../figures/VeteranMarks.vue'

const { campaign } = defineProps<{ campaign: Campaign }>()
const words = useWords()
const { t } = words

const { closedLists } = settingsAt(campaign, roundInForce(campaign))

/** With closed lists, only the units that have made a name for themselves. */
const armies = activePlayers(campaign).flatMap((player) => {
  const { roster, veterans } = armyAfter(campaign, player)
  const shown = veterans.filter(({ record }) => !closedLists || record.marks.length > 0)
  return shown.length > 0 ? { player, roster, shown } : []
})
</script>

<template>
  <section v-if="armies.length">
    <h2>{{ t('standings.tab.armies') }}</h2>
    <details v-for="{ player, roster, shown } in armies" :key="player.id">
      <summary>
        <PlayerNames :players="[player]" />
        <span class="detail">{{ ' ' }}{{ armyName(roster, words) }}</span>
      </summary>
      <table>
        <tbody>
          <tr v-for="veteran in shown" :key="veteran.unit.id">
            <td>{{ veteran.unit.name }} <VeteranMarks class="detail" :veteran spelled-out /></td>
            <td v-if="!closedLists" class="figure">{{ veteran.strength }}/{{ veteran.full }}</td>
            <td class="figure detail">
              {{
                veteran.record.experience
                  ? t('army.experienceShort', { count: veteran.record.experience })
                  : ''
              }}
            </td>
          </tr>
        </tbody>
      </table>
    </details>
  </section>
</template>
