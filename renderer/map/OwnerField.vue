<script setup lang="ts">
import { computed } from 'vue'
import { holdingsAfter } from '../../shared/campaign/map/holdings'
import { playerOf } from '../../shared/campaign/model/lookup'
import type { Territory } from '../../shared/campaign/model/territory'
import PlayerArms from '../../shared/figures/PlayerArms.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'

/** Given a past round, it is only to be read. */
const props = defineProps<{ territory: Territory; round: number | undefined }>()
const store = useCampaign()
const { t } = useWords()

const ownerId = computed(() => holdingsAfter(store.campaign, props.round).get(props.territory.id))
</script>

<template>
  <span class="row">
    <PlayerArms v-if="ownerId" :arms="playerOf(store.campaign, ownerId)" />
    <span v-else class="arms" />
    <SelectField
      class="grow seamless"
      :aria-label="t('territory.of', { column: t('territory.owner'), name: territory.name })"
      :disabled="round !== undefined || territory.retired"
      :value="ownerId ?? ''"
      :options="['', ...store.campaign.players.map(({ id }) => id)]"
      :label="(id) => (id ? playerOf(store.campaign, id).name : t('territory.unowned'))"
      @choose="
        store.send({ type: 'grantTerritory', territoryId: territory.id, ownerId: $event || null })
      "
    />
  </span>
</template>
