<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import { currentRoster } from '../../shared/campaign/lookup'
import { settingsAt } from '../../shared/campaign/settings'
import { standingsOf } from '../../shared/campaign/standings/standings'
import { range } from '../../shared/core/lists'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { armyName } from '../../shared/figures/roster-words'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import EmptyState from '../ui/EmptyState.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SelectField from '../ui/SelectField.vue'
import StandingDetail from './StandingDetail.vue'

const COUNTS = ['played', 'won', 'drawn', 'lost', 'byes'] as const

const store = useCampaign()
const view = useView()
const words = useWords()
const { t } = words

const chosenRound = ref(Infinity)
const opened = ref<string>()
const paired = computed(() => store.campaign.rounds.length)
const round = computed(() => Math.min(chosenRound.value, paired.value))
const standings = computed(() => standingsOf(store.campaign, round.value))
const tieBreaks = computed(() => settingsAt(store.campaign, Math.max(round.value, 1)).tieBreaks)
</script>

<template>
  <ScreenFrame
    :title="t('screen.standings')"
    :subtitle="standings.length ? t('standings.hint') : ''"
  >
    <template #actions>
      <SelectField
        v-if="paired > 1"
        :aria-label="t('standings.asOf')"
        :value="round"
        :options="range(paired).map((index) => index + 1)"
        :label="(each) => t('standings.after', { round: each })"
        @choose="chosenRound = $event === paired ? Infinity : $event"
      />
    </template>

    <EmptyState v-if="!standings.length" :title="t('next.addPlayers')" :text="t('standings.empty')">
      <button type="button" class="primary" @click="view.showPlayer(undefined)">
        {{ t('players.add') }}
      </button>
    </EmptyState>

    <table v-else class="ledger">
      <thead>
        <tr>
          <th class="figure">{{ t('standings.rank') }}</th>
          <th>{{ t('standings.player') }}</th>
          <th>{{ t('standings.army') }}</th>
          <th class="figure">{{ t('standings.points') }}</th>
          <th v-for="count in COUNTS" :key="count" class="figure">{{ t(`standings.${count}`) }}</th>
          <th
            v-for="each in tieBreaks"
            :key="each"
            class="figure"
            :title="t(`tieBreak.${each}.name`)"
          >
            {{ t(`tieBreak.${each}.short`) }}
          </th>
        </tr>
      </thead>
      <tbody v-for="standing in standings" :key="standing.player.id">
        <tr
          class="standing"
          @click="opened = opened === standing.player.id ? undefined : standing.player.id"
        >
          <td class="figure rank">{{ standing.rank }}</td>
          <th scope="row">
            <button type="button" class="line" :aria-expanded="opened === standing.player.id">
              <component
                :is="opened === standing.player.id ? ChevronDown : ChevronRight"
                class="soft"
              />
              <PlayerNames :players="[standing.player]" />
              <span v-if="standing.player.dropped" class="tag">{{ t('players.dropped') }}</span>
            </button>
          </th>
          <td class="soft">
            {{ armyName(currentRoster(store.campaign, standing.player), words) }}
          </td>
          <td class="figure points">{{ words.number(standing.points) }}</td>
          <td v-for="count in COUNTS" :key="count" class="figure">{{ standing[count] }}</td>
          <td
            v-for="each in tieBreaks"
            :key="each"
            class="figure"
            :class="standing.decidedBy === each ? 'decisive' : 'soft'"
          >
            {{ words[each === 'difference' ? 'signed' : 'number'](standing.tieBreaks[each]) }}
          </td>
        </tr>
        <tr v-if="opened === standing.player.id">
          <td />
          <td :colspan="3 + COUNTS.length + tieBreaks.length">
            <StandingDetail :standing :standings />
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="standings.some((standing) => standing.decidedBy)" class="small soft">
      {{ t('standings.legend') }}
    </p>
  </ScreenFrame>
</template>

<style scoped>
.standing {
  cursor: pointer;
}
.standing:hover {
  background: var(--tint);
}
.standing button.line {
  gap: 0.3rem;
  padding: 0;
}
.rank,
.points {
  font: 600 1.12rem var(--serif);
}
.decisive {
  font-weight: 600;
  text-decoration: underline var(--accent) 2px;
  text-underline-offset: 0.22em;
}
</style>
