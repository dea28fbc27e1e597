<script setup lang="ts">
import { computed } from 'vue'
import { checkList } from '../../shared/campaign/armies/list-state'
import { currentRoster } from '../../shared/campaign/model/lookup'
import { fieldedPoints } from '../../shared/campaign/model/traits'
import ListStateTag from '../../shared/figures/ListStateTag.vue'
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
    check: checkList(store.campaign, player),
  })),
)
</script>

<template>
  <ul class="plain-list pane-list" :aria-label="words.t('screen.players')">
    <li v-for="{ player, roster, check } in lines" :key="player.id">
      <button
        type="button"
        class="line"
        :aria-current="player.id === selected || undefined"
        @click="$emit('select', player.id)"
      >
        <PlayerArms :arms="player" />
        <span class="grow">
          <b class="clip">{{ player.name }}</b>
          <span
            v-if="roster ?? check.state"
            class="small clip"
            :class="roster ? 'soft' : 'missing'"
          >
            {{ armyName(roster, words) }}
          </span>
        </span>
        <span v-if="player.dropped" class="tag">{{ words.t('players.dropped') }}</span>
        <span v-else-if="player.guest" class="tag">{{ words.t('players.guest') }}</span>
        <ListStateTag v-else-if="roster && check.state && check.state !== 'received'" :check />
        <span v-else-if="roster?.points" class="small soft">{{
          words.number(fieldedPoints(roster) ?? 0)
        }}</span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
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
