<!-- The sum behind one line of the standings. -->
<script setup lang="ts">
import { computed } from 'vue'
import { playerOf } from '../../shared/campaign/lookup'
import type { PlayedRound } from '../../shared/campaign/standings/games'
import type { Standing } from '../../shared/campaign/standings/standings'
import { say } from '../../shared/core/message'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ standing: Standing; standings: Standing[] }>()
const store = useCampaign()
const { t, number, signed } = useWords()

const levelWith = computed(() =>
  props.standings
    .filter((other) => other !== props.standing && other.points === props.standing.points)
    .map(({ player }) => player.name),
)

function strengthOf({ opponentIds }: PlayedRound): string {
  const opponents = props.standings.filter(({ player }) => opponentIds.includes(player.id))
  return opponents.map((opponent) => number(opponent.pointsPerRound)).join(' / ')
}
</script>

<template>
  <p v-if="standing.rounds.length === 0" class="soft">{{ t('standings.noGames') }}</p>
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
        <tr v-for="line in standing.rounds" :key="line.round" :class="{ soft: !line.counted }">
          <td>{{ line.round }}</td>
          <td>
            <PlayerNames :players="line.opponentIds.map((id) => playerOf(store.campaign, id))" />
          </td>
          <td>
            {{ t(`outcome.${line.outcome}`) }}
            <span v-if="!line.counted" class="tag">{{ t('standings.notCounted') }}</span>
          </td>
          <td class="figure">{{ number(line.points) }}</td>
          <td class="figure">{{ strengthOf(line) }}</td>
          <td class="figure">{{ line.scores && signed(line.scores.own - line.scores.theirs) }}</td>
          <td class="figure">{{ line.scores && number(line.scores.own) }}</td>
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
    <p v-if="standing.decidedBy" class="small">
      {{
        t('standings.decided', { names: levelWith, by: say(`tieBreak.${standing.decidedBy}.name`) })
      }}
    </p>
  </div>
</template>
