<!-- What the players of a table have reported, for the organizer to confirm or dismiss. -->
<script setup lang="ts">
import { X } from '@lucide/vue'
import { playersById } from '../../shared/campaign/model/lookup'
import type { Battle, Claim } from '../../shared/campaign/model/schema'
import { describeClaim } from '../../shared/campaign/results/result-words'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'

const props = defineProps<{ battle: Battle }>()
const store = useCampaign()
const { t } = useWords()

function told({ playerId, result }: Claim): string {
  const name = playersById(store.campaign.players).get(playerId)?.name ?? ''
  return t('claim.says', { name, result: describeClaim(store.campaign, props.battle, result) })
}
</script>

<template>
  <div v-for="claim in battle.claims" :key="claim.playerId" class="row">
    <span class="grow holds-names">{{ told(claim) }}</span>
    <button
      type="button"
      :aria-label="t('claim.acceptWhat', { what: told(claim) })"
      @click="store.send({ type: 'acceptClaim', battleId: battle.id, playerId: claim.playerId })"
    >
      {{ t('claim.accept') }}
    </button>
    <IconButton
      :icon="X"
      :label="t('claim.dismissWhat', { what: told(claim) })"
      @click="store.send({ type: 'withdrawClaim', battleId: battle.id, playerId: claim.playerId })"
    />
  </div>
</template>
