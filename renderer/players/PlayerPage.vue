<script setup lang="ts">
import { Diff, Ellipsis } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { teamOf } from '../../shared/campaign/model/lookup'
import { hasTakenPart } from '../../shared/campaign/model/state-of-play'
import { hasAftermath } from '../../shared/campaign/model/parts-in-use'
import type { Player } from '../../shared/campaign/model/schema'
import { stateAfter } from '../../shared/campaign/progress/state'
import { useWords } from '../../shared/figures/use-words'
import RosterPanel from '../roster/RosterPanel.vue'
import { useCampaign } from '../stores/campaign'
import { useView, type PlayerTab } from '../stores/view'
import PopMenu from '../ui/PopMenu.vue'
import TabBar from '../ui/TabBar.vue'
import TextField from '../ui/TextField.vue'
import ArmsPicker from './ArmsPicker.vue'
import DropDialog from './DropDialog.vue'
import HandOverDialog from './HandOverDialog.vue'
import NoteDialog from './NoteDialog.vue'

const ArmyPage = defineAsyncComponent(() => import('../aftermath/ArmyPage.vue'))
const AdjustDialog = defineAsyncComponent(() => import('./AdjustDialog.vue'))
const PlayerHistory = defineAsyncComponent(() => import('./PlayerHistory.vue'))

const props = defineProps<{ player: Player }>()
const store = useCampaign()
const view = useView()
const { t } = useWords()

const playerId = props.player.id
const team = computed(() => teamOf(store.campaign, props.player.teamId))
const removable = computed(() => !hasTakenPart(store.campaign, playerId))
const dialog = ref<'adjust' | 'handOver' | 'drop' | 'note'>()

/** Only a player who has played leaves a choice about their games. */
function dropOrBringBack(): void {
  const { dropped = false } = props.player
  if (!dropped && stateAfter(store.campaign).gamesOf(playerId).length > 0) dialog.value = 'drop'
  else void store.send({ type: 'setDropped', playerId, dropped: !dropped })
}

const tabs = computed((): PlayerTab[] =>
  hasAftermath(store.campaign) ? ['roster', 'army', 'history'] : ['roster', 'history'],
)
const tab = computed({
  get: () => (tabs.value.includes(view.playerTab) ? view.playerTab : 'roster'),
  set(chosen) {
    view.playerTab = chosen
    view.unitId = undefined
  },
})
</script>

<template>
  <article class="stack">
    <header class="row">
      <ArmsPicker :arms="player" @choose="store.send({ type: 'setArms', playerId, ...$event })" />
      <TextField
        class="name seamless grow"
        :aria-label="t('players.name')"
        :value="player.name"
        :save="(name) => store.send({ type: 'renamePlayer', playerId, name })"
      />
      <TextField
        class="team"
        list="teams"
        :aria-label="t('players.team')"
        :placeholder="t('players.noTeam')"
        :value="team?.name ?? ''"
        :save="(team) => store.send({ type: 'setTeam', playerId, team })"
      />
      <datalist id="teams">
        <option v-for="{ id, name } in store.campaign.teams" :key="id" :value="name" />
      </datalist>
      <button v-if="player.dropped || !removable" type="button" @click="dropOrBringBack">
        {{ t(player.dropped ? 'players.bringBack' : 'players.drop') }}
      </button>
      <button
        v-if="removable"
        type="button"
        @click="store.send({ type: 'removePlayer', playerId })"
      >
        {{ t('players.remove') }}
      </button>
      <PopMenu :label="t('army.more')">
        <template #trigger><Ellipsis /></template>
        <button type="button" class="line" @click="dialog = 'handOver'">
          {{ t('army.handOver') }}
        </button>
        <button type="button" class="line" @click="store.send({ type: 'startNewArmy', playerId })">
          {{ t('army.startNew') }}
        </button>
        <button type="button" class="line" @click="dialog = 'note'">
          {{ t('players.writeNote') }}
        </button>
        <button
          type="button"
          class="line"
          @click="store.send({ type: 'setGuest', playerId, guest: !player.guest })"
        >
          {{ t(player.guest ? 'players.makeMember' : 'players.makeGuest') }}
        </button>
      </PopMenu>
    </header>
    <p v-if="player.dropped" class="soft">
      {{ t(player.voided ? 'players.voidedHint' : 'players.droppedHint') }}
      <button
        type="button"
        class="link"
        @click="store.send({ type: 'setDropped', playerId, dropped: true, voided: !player.voided })"
      >
        {{ t(player.voided ? 'players.keepGames' : 'players.voidGames') }}
      </button>
    </p>
    <p v-if="player.guest" class="soft">{{ t('players.guestHint') }}</p>
    <p v-if="player.note" class="round-notice">
      <span class="tag">{{ t('players.note') }}</span> {{ player.note }}
    </p>
    <TabBar v-model="tab" :aria-label="player.name" :tabs :label="(each) => t(`army.tab.${each}`)">
      <span class="grow" />
      <button type="button" @click="dialog = 'adjust'"><Diff /> {{ t('adjustment.open') }}</button>
    </TabBar>
    <RosterPanel v-if="tab === 'roster'" :key="player.armyId" :player />
    <ArmyPage v-else-if="tab === 'army'" :player />
    <PlayerHistory v-else :player />
    <AdjustDialog v-if="dialog === 'adjust'" :player @close="dialog = undefined" />
    <DropDialog v-if="dialog === 'drop'" :player @close="dialog = undefined" />
    <NoteDialog v-if="dialog === 'note'" :player @close="dialog = undefined" />
    <HandOverDialog v-if="dialog === 'handOver'" :player @close="dialog = undefined" />
  </article>
</template>

<style scoped>
header .name {
  margin-left: -0.6rem;
  font: 600 1.45rem var(--serif);
}
.team {
  width: 9rem;
}
</style>
