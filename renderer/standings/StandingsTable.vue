<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import { currentRoster, teamOf } from '../../shared/campaign/model/lookup'
import { settingsAt } from '../../shared/campaign/model/settings'
import { teamTracks, trackColumns } from '../../shared/campaign/progress/state'
import { standingsOf } from '../../shared/campaign/standings/standings'
import { teamStandings } from '../../shared/campaign/standings/teams'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { armyName } from '../../shared/figures/roster-words'
import { teamTracksOf } from '../../shared/figures/round-words'
import TrackValue from '../../shared/figures/TrackValue.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import StandingDetail from './StandingDetail.vue'

const COUNTS = ['played', 'won', 'drawn', 'lost', 'byes'] as const

const props = defineProps<{ round: number }>()
const store = useCampaign()
const words = useWords()
const { t } = words

const opened = ref<string>()
const standings = computed(() => standingsOf(store.campaign, props.round))
const teams = computed(() => teamStandings(store.campaign, standings.value, props.round))
const settings = computed(() => settingsAt(store.campaign, Math.max(props.round, 1)))
const tieBreaks = computed(() => settings.value.tieBreaks)
const joiner = computed(() => (settings.value.teamPoints === 'sum' ? ' + ' : ' · '))
const hasLists = computed(() =>
  store.campaign.players.some((it) => currentRoster(store.campaign, it)),
)
const tracks = computed(() => trackColumns(store.campaign))
</script>

<template>
  <ol v-if="teams.length" class="plain-list row wrap">
    <li
      v-for="{ rank, team, points, shares, ownPoints } in teams"
      :key="team.id"
      class="card row grow team"
    >
      <span class="rank">{{ rank }}</span>
      <span class="grow">
        <b>{{ team.name }}</b>
        <span class="small soft">
          {{ shares.map((it) => words.number(it.points)).join(joiner) }}</span
        >
        <span v-if="teamTracks(store.campaign).length" class="small soft own">{{
          [
            ...teamTracksOf(store.campaign, team.id, round, words),
            ...(ownPoints ? [t('standings.teamOwn', { points: words.signed(ownPoints) })] : []),
          ].join(' · ')
        }}</span>
      </span>
      <span class="total">{{ t('count.points', { count: points }) }}</span>
    </li>
  </ol>
  <div class="wide-table">
    <table class="ledger">
      <thead>
        <tr>
          <th class="figure">{{ t('standings.rank') }}</th>
          <th>{{ t('standings.player') }}</th>
          <th>{{ hasLists ? t('standings.army') : teams.length ? t('players.team') : '' }}</th>
          <th class="figure">{{ t('standings.points') }}</th>
          <th v-for="track in tracks" :key="track.id" class="figure">
            {{ words.text(track.name) }}
          </th>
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
          <td class="soft holds-names">
            {{ hasLists ? armyName(currentRoster(store.campaign, standing.player), words) : '' }}
            <span v-if="standing.player.teamId" class="tag">{{
              teamOf(store.campaign, standing.player.teamId)?.name
            }}</span>
          </td>
          <td class="figure points">{{ words.number(standing.points) }}</td>
          <td v-for="track in tracks" :key="track.id" class="figure">
            <TrackValue :campaign="store.campaign" :track :player="standing.player" :round />
          </td>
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
          <td :colspan="3 + tracks.length + COUNTS.length + tieBreaks.length">
            <StandingDetail :standing :standings :tie-breaks />
          </td>
        </tr>
      </tbody>
    </table>
  </div>
  <p v-if="standings.some((standing) => standing.decidedBy)" class="small soft">
    {{ t('standings.legend') }}
  </p>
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
.team {
  min-width: 16rem;
  padding-block: 0.3rem;
}
.rank,
.total,
.points {
  font: 600 1.12rem var(--serif);
}
.decisive {
  font-weight: 600;
  text-decoration: underline var(--accent) 2px;
  text-underline-offset: 0.22em;
}
.team b {
  margin-right: 0.5em;
}
.own {
  display: block;
}
</style>
