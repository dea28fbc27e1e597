<script setup lang="ts">
import { ClipboardPaste, PenLine } from '@lucide/vue'
import { computed, ref } from 'vue'
import { activePlayers } from '../../shared/campaign/model/lookup'
import { settingsAt } from '../../shared/campaign/model/settings'
import { teamStandings } from '../../shared/campaign/standings/teams'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import FromThePhones from '../phones/FromThePhones.vue'
import { useResultsImport } from '../results/results-import'
import RecordGameDialog from '../rounds/RecordGameDialog.vue'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import ScreenFrame from '../ui/ScreenFrame.vue'
import LatestRound from './LatestRound.vue'
import MisfitList from './MisfitList.vue'
import NextSteps from './NextSteps.vue'
import RoundTrack from './RoundTrack.vue'

const LEADERS = 8
const LAST_CHANGES = 4

const store = useCampaign()
const view = useView()
const { t, tell, number } = useWords()

const subtitle = computed(() => {
  const players = t('count.players', { count: activePlayers(store.campaign).length })
  return `${t(`game.${store.campaign.game}`)} · ${players}`
})
const recording = ref(false)
const takesGames = computed(() => {
  const { campaign } = store
  const hasARound = campaign.rounds.length > 0 || settingsAt(campaign, 1).pairing === 'free'
  return hasARound && campaign.players.length > 1
})
const leaders = computed(() => store.standings.slice(0, LEADERS))
const teams = computed(() => teamStandings(store.campaign, store.standings).slice(0, LEADERS))
const changes = computed(() => store.history.undo.slice(-LAST_CHANGES).toReversed())
</script>

<template>
  <ScreenFrame :title="t('screen.overview')" :subtitle>
    <template v-if="takesGames" #actions>
      <button type="button" class="quiet" @click="useResultsImport().add('', [{ text: '' }])">
        <ClipboardPaste /> {{ t('menu.pasteResults') }}
      </button>
      <button type="button" @click="recording = true"><PenLine /> {{ t('record.open') }}</button>
    </template>
    <RecordGameDialog v-if="recording" @close="recording = false" />
    <RoundTrack />
    <FromThePhones />
    <MisfitList />
    <div class="columns">
      <div class="stack loose">
        <NextSteps @record="recording = true" />
        <LatestRound />
      </div>

      <div class="stack loose">
        <section v-if="leaders.length">
          <div class="row ruled">
            <h2 class="grow">{{ t('screen.standings') }}</h2>
            <button type="button" class="link small" @click="view.showStandings('table')">
              {{ t('overview.allStandings') }}
            </button>
          </div>
          <table class="ledger">
            <tbody v-if="teams.length" class="teams">
              <tr v-for="{ rank, team, points } in teams" :key="team.id">
                <td class="figure soft">{{ rank }}</td>
                <th scope="row" class="holds-names">{{ team.name }}</th>
                <td class="figure">
                  <b>{{ number(points) }}</b>
                </td>
              </tr>
            </tbody>
            <tbody>
              <tr v-for="{ rank, player, points } in leaders" :key="player.id">
                <td class="figure soft">{{ rank }}</td>
                <td><PlayerNames :players="[player]" /></td>
                <td class="figure">
                  <b>{{ number(points) }}</b>
                </td>
              </tr>
            </tbody>
          </table>
        </section>

        <section v-if="changes.length" class="stack changes">
          <h2 class="ruled">{{ t('overview.changes') }}</h2>
          <p v-for="(change, index) in changes" :key="index" class="small soft">
            {{ tell(change.summary) }}
          </p>
        </section>
      </div>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
  gap: 2.4rem;
}
.changes {
  gap: 0.35rem;
  overflow-wrap: anywhere;
}
.teams {
  border-bottom: 3px double var(--line-strong);
}
</style>
