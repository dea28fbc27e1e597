<!-- The sum behind one line of the standings. -->
<script setup lang="ts">
import { computed } from 'vue'
import { playerOf } from '../../shared/campaign/model/lookup'
import type { TieBreak } from '../../shared/campaign/model/settings'
import { POINTS } from '../../shared/campaign/model/tracks'
import type { TrackEntry } from '../../shared/campaign/progress/accounts'
import type { PlayedGame } from '../../shared/campaign/progress/games'
import { gameBehind, stateAfter } from '../../shared/campaign/progress/state'
import { entryEvent } from '../../shared/campaign/reports/player-history'
import { whyAhead, type Standing } from '../../shared/campaign/standings/standings'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'

const props = defineProps<{ standing: Standing; standings: Standing[]; tieBreaks: TieBreak[] }>()
const store = useCampaign()
const view = useView()
const { t, tell, number, signed, date } = useWords()

const ties = computed(() => {
  const at = props.standings.indexOf(props.standing)
  return [at - 1, at].flatMap((place) => {
    const [first, second] = [props.standings[place], props.standings[place + 1]]
    return (first && second && whyAhead(first, second, props.tieBreaks)) ?? []
  })
})

/** The entries that a game's rules made, where they gave points. */
function bonusesOf(game: PlayedGame): TrackEntry[] {
  const entries = stateAfter(store.campaign).entriesScoredBy(game.playerId)
  return entries.filter((entry) => entry.points !== 0 && gameBehind(entry) === game)
}

function whyOf(entry: TrackEntry): string {
  const { headline, details, note } = entryEvent(store.campaign, entry)
  // A rule that gives points says so itself.
  const told =
    entry.trackId === POINTS && entry.cause.kind === 'rule' ? details : [headline, ...details]
  return [...told.map(tell), ...(note ? [note] : [])].join(' · ')
}

function strengthOf({ opponentIds }: PlayedGame): string {
  const opponents = props.standings.filter(({ player }) => opponentIds.includes(player.id))
  return opponents.map((opponent) => number(opponent.pointsPerGame)).join(' / ')
}
</script>

<template>
  <p v-if="standing.games.length + standing.entries.length === 0" class="soft">
    {{ t('standings.noGames') }}
  </p>
  <div v-else class="card stack">
    <table class="ledger">
      <thead>
        <tr>
          <th>{{ t('standings.round') }}</th>
          <th>{{ t('standings.opponent') }}</th>
          <th>{{ t('round.result') }}</th>
          <th class="figure">{{ t('standings.points') }}</th>
          <th class="figure">{{ t('tieBreak.opponents.short') }}</th>
          <th class="figure">{{ t('tieBreak.difference.short') }}</th>
          <th class="figure">{{ t('tieBreak.scored.short') }}</th>
        </tr>
      </thead>
      <tbody>
        <template v-for="(line, at) in standing.games" :key="at"
          ><tr :class="{ soft: !standing.counted.includes(line) }">
            <td>
              {{ line.round }}
            </td>
            <td>
              <PlayerNames :players="line.opponentIds.map((id) => playerOf(store.campaign, id))" />
            </td>
            <td>
              {{ t(`outcome.${line.outcome}`) }}
              <span v-if="line.battle?.date" class="small soft"
                >· {{ date(line.battle.date) }}{{ ' ' }}</span
              >
              <span v-if="!standing.counted.includes(line)" class="tag">{{
                t(line.skipped ? `record.skipped.${line.skipped}` : 'standings.notCounted')
              }}</span>
            </td>
            <td class="figure">{{ number(line.points) }}</td>
            <td class="figure">{{ strengthOf(line) }}</td>
            <td class="figure">
              {{ line.scores && signed(line.scores.own - line.scores.theirs) }}
            </td>
            <td class="figure">{{ line.scores && number(line.scores.own) }}</td>
          </tr>
          <tr
            v-for="(entry, place) in bonusesOf(line)"
            :key="place"
            class="small"
            :class="{ soft: !standing.counted.includes(line) }"
          >
            <td />
            <td colspan="2">{{ whyOf(entry) }}</td>
            <td class="figure">{{ signed(entry.points) }}</td>
            <td colspan="3" />
          </tr>
        </template>
        <tr v-for="(entry, at) in standing.entries" :key="`entry-${at}`">
          <td>{{ entry.round || '' }}</td>
          <td colspan="2">{{ whyOf(entry) }}</td>
          <td class="figure">{{ signed(entry.points) }}</td>
          <td colspan="3" />
        </tr>
      </tbody>
      <tfoot>
        <tr>
          <th colspan="3">{{ t('standings.sum') }}</th>
          <td class="figure">{{ number(standing.points) }}</td>
          <td class="figure">{{ number(standing.tieBreaks.opponents) }}</td>
          <td class="figure">{{ signed(standing.tieBreaks.difference) }}</td>
          <td class="figure">{{ number(standing.tieBreaks.scored) }}</td>
        </tr>
      </tfoot>
    </table>
    <p v-for="(tie, at) in ties" :key="at" class="small">{{ tell(tie) }}</p>
    <p class="small">
      <button type="button" class="link" @click="view.showPlayer(standing.player.id, 'history')">
        {{ t('standings.page') }}
      </button>
    </p>
  </div>
</template>
