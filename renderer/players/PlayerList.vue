<script setup lang="ts">
import { computed } from 'vue'
import { currentRoster } from '../../shared/campaign/lookup'
import PlayerArms from '../../shared/figures/PlayerArms.vue'
import { armyName } from '../../shared/figures/roster-words'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'

defineProps<{ selected: string | undefined }>()
defineEmits<{ select: [id: string] }>()
const store = useCampaign()
const words = useWords()

const lines = computed(() =>
  store.campaign.players.map((player) => ({
    player,
    roster: currentRoster(store.campaign, player),
  })),
)
</script>

<template>
  <ul class="plain-list players" :aria-label="words.t('screen.players')">
    <li v-for="{ player, roster } in lines" :key="player.id">
      <button
        type="button"
        class="line"
        :aria-current="player.id === selected || undefined"
        @click="$emit('select', player.id)"
      >
        <PlayerArms :arms="player" />
        <span class="grow">
          <b class="clip">{{ player.name }}</b>
          <span class="small clip" :class="roster ? 'soft' : 'missing'">
            {{ armyName(roster, words) }}
          </span>
        </span>
        <span v-if="player.dropped" class="tag">{{ words.t('players.dropped') }}</span>
        <span v-else-if="roster?.points" class="small soft">{{ words.number(roster.points) }}</span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
.players {
  padding-block: 0.6rem;
  overflow-y: auto;
  border-right: 1px solid var(--line);
}
button.line {
  border-radius: 0;
  outline-offset: -2px;
}
.arms {
  font-size: 1.4rem;
}
.clip {
  display: block;
}
.missing {
  color: var(--accent);
}
</style>
