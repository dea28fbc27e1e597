<script setup lang="ts">
import { fieldedCost, type Veteran } from '../campaign/armies/veterans'
import type { Player, Roster } from '../campaign/model/schema'
import type { Track } from '../campaign/model/tracks'
import { fieldedPoints } from '../campaign/model/traits'
import PlayerNames from '../figures/PlayerNames.vue'
import UnitTrackCells from '../figures/UnitTrackCells.vue'
import VeteranMarks from '../figures/VeteranMarks.vue'
import { listSummary, unitDetails } from '../figures/roster-words'
import { useWords } from '../figures/use-words'
import { sumPoints } from '../rosters/roster'
import { nightPoints } from '../rules/night/traits'
import { BLANK_ROWS } from './blanks'

const props = defineProps<{
  /** With no player, the sheet is blank. */
  player?: Player
  roster?: Roster
  blankRows?: number
  veterans: Veteran[]
  /** The campaign's unit tracks, which each have a column. */
  tracks: Track[]
}>()
const words = useWords()
const { t } = words

const units = props.roster?.units ?? []
const [points, full] = [fieldedCost(props.veterans), sumPoints(units)]
</script>

<template>
  <section class="army" :class="{ long: units.length > 25 }">
    <header class="army-head">
      <h2>
        <PlayerNames v-if="player" :players="[player]" />
        <template v-else>{{ t('standings.player') }} <span class="blank long" /></template>
        <span v-if="roster?.name"> · {{ roster.name }}</span>
      </h2>
      <p v-if="player" class="detail">
        {{
          roster
            ? listSummary({ ...roster, points: fieldedPoints(roster) }, words)
            : t('pack.noList')
        }}
        <b v-if="points < full"> · {{ t('army.fielded', { points, full }) }}</b>
      </p>
    </header>
    <table>
      <thead>
        <tr>
          <th>{{ t('roster.unit') }}</th>
          <th class="figure">{{ t('roster.models') }}</th>
          <th class="figure">{{ t('roster.points') }}</th>
          <th v-for="{ id, name } in tracks" :key="id" class="figure">{{ words.text(name) }}</th>
          <th v-if="!player" class="pencil">{{ t('aftermath.lost') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="veteran in veterans.filter(({ absence }) => absence !== 'benched')"
          :key="veteran.unit.id"
        >
          <td>
            <component :is="veteran.absence ? 's' : 'b'">{{ veteran.unit.name }}</component>
            <span v-if="veteran.unit.general" class="mark">{{ t('roster.general') }}</span>
            {{ ' ' }}<span class="detail">{{ unitDetails(veteran.unit, units, words) }}</span>
            <VeteranMarks class="detail" :veteran spelled-out />
          </td>
          <td class="figure">
            {{ veteran.strength
            }}<span v-if="veteran.strength < veteran.full" class="detail">
              / {{ veteran.full }}</span
            >
          </td>
          <td class="figure">{{ veteran.cost === null ? '–' : words.number(veteran.cost) }}</td>
          <UnitTrackCells :veteran />
        </tr>
        <tr v-for="row in roster ? 0 : (blankRows ?? BLANK_ROWS)" :key="row" class="write-in">
          <td />
          <td v-for="cell in (player ? 2 : 3) + tracks.length" :key="cell" class="pencil" />
        </tr>
        <tr v-if="roster && nightPoints(roster)">
          <td colspan="2">{{ t('night.purchases') }}</td>
          <td class="figure">{{ nightPoints(roster) }}</td>
          <td v-if="tracks.length" :colspan="tracks.length" />
        </tr>
      </tbody>
    </table>
  </section>
</template>
