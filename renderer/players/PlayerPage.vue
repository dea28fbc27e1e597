<script setup lang="ts">
import { computed } from 'vue'
import { hasTakenPart } from '../../shared/campaign/lookup'
import type { Player } from '../../shared/campaign/schema'
import { useWords } from '../../shared/figures/use-words'
import RosterPanel from '../roster/RosterPanel.vue'
import { useCampaign } from '../stores/campaign'
import TextField from '../ui/TextField.vue'
import ArmsPicker from './ArmsPicker.vue'

const props = defineProps<{ player: Player }>()
const store = useCampaign()
const { t } = useWords()

const playerId = props.player.id
const team = computed(() => store.campaign.teams.find(({ id }) => id === props.player.teamId))
const removable = computed(() => !hasTakenPart(store.campaign, playerId))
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
      <button
        v-if="player.dropped || !removable"
        type="button"
        @click="store.send({ type: 'setDropped', playerId, dropped: !player.dropped })"
      >
        {{ t(player.dropped ? 'players.bringBack' : 'players.drop') }}
      </button>
      <button
        v-if="removable"
        type="button"
        @click="store.send({ type: 'removePlayer', playerId })"
      >
        {{ t('players.remove') }}
      </button>
    </header>
    <p v-if="player.dropped" class="soft">{{ t('players.droppedHint') }}</p>
    <RosterPanel :player />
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
