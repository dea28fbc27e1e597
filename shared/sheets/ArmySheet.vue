<script setup lang="ts">
import type { Player, Roster } from '../campaign/schema'
import { fieldedPoints } from '../campaign/traits'
import PlayerNames from '../figures/PlayerNames.vue'
import { listSummary, unitDetails } from '../figures/roster-words'
import { useWords } from '../figures/use-words'
import { withDistinctNames } from '../rosters/roster'
import { nightPoints } from '../rules/night/traits'
import { BLANK_ROWS } from './blanks'

defineProps<{ player: Player; roster: Roster | undefined }>()
const words = useWords()
const { t } = words
</script>

<template>
  <section class="army">
    <header class="army-head">
      <h2>
        <PlayerNames :players="[player]" />
        <span v-if="roster?.name"> · {{ roster.name }}</span>
      </h2>
      <p class="detail">
        {{
          roster
            ? listSummary({ ...roster, points: fieldedPoints(roster) }, words)
            : t('pack.noList')
        }}
      </p>
    </header>
    <table>
      <thead>
        <tr>
          <th>{{ t('roster.unit') }}</th>
          <th class="figure">{{ t('roster.models') }}</th>
          <th class="figure">{{ t('roster.points') }}</th>
          <th class="pencil">{{ t('pack.lost') }}</th>
          <th class="pencil">{{ t('pack.destroyed') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="unit in withDistinctNames(roster?.units ?? [])" :key="unit.id">
          <td>
            <b>{{ unit.name }}</b>
            <span v-if="unit.general" class="mark">{{ t('roster.general') }}</span>
            {{ ' ' }}<span class="detail">{{ unitDetails(unit, roster?.units ?? [], words) }}</span>
          </td>
          <td class="figure">{{ unit.models }}</td>
          <td class="figure">{{ unit.points === null ? '–' : words.number(unit.points) }}</td>
          <td class="pencil" />
          <td class="pencil"><span class="box" /></td>
        </tr>
        <tr v-for="row in roster ? 0 : BLANK_ROWS" :key="row" class="write-in">
          <td />
          <td class="pencil" />
          <td class="pencil" />
          <td class="pencil" />
          <td class="pencil"><span class="box" /></td>
        </tr>
        <tr v-if="roster && nightPoints(roster)">
          <td colspan="2">{{ t('night.purchases') }}</td>
          <td class="figure">{{ nightPoints(roster) }}</td>
          <td colspan="2" />
        </tr>
      </tbody>
    </table>
  </section>
</template>
