<script setup lang="ts">
import { computed, watch } from 'vue'
import { tablesAwaiting } from '../../shared/campaign/armies/army-facts'
import { checkList } from '../../shared/campaign/armies/list-state'
import {
  budgetAt,
  currentRoster,
  findPlayerNamed,
  placeOf,
} from '../../shared/campaign/model/lookup'
import { roundInForce } from '../../shared/campaign/model/state-of-play'
import { LIMITS } from '../../shared/core/limits'
import { withoutNoise } from '../../shared/core/numbers'
import PlayerArms from '../../shared/figures/PlayerArms.vue'
import { listSummary } from '../../shared/figures/roster-words'
import { useWords } from '../../shared/figures/use-words'
import type { ArmyList } from '../../shared/rosters/roster'
import { withQualities } from '../../shared/rules/morale/stated-qualities'
import { useCampaign } from '../stores/campaign'
import WarningLine from '../ui/WarningLine.vue'
import ListChanges from './ListChanges.vue'
import QualityQuestions from './QualityQuestions.vue'

const owner = defineModel<string>('owner', { required: true })
const links = defineModel<(string | null)[]>('links')
const waits = defineModel<boolean>('waits')
const qualities = defineModel<Record<string, string>>('qualities')
const props = defineProps<{ list: ArmyList; source: string; clashes: boolean }>()
const store = useCampaign()
const words = useWords()
const { t, tell } = words

const player = computed(() => {
  const found = findPlayerNamed(store.campaign, owner.value)
  return found.ok ? found.value : undefined
})
const budget = computed(() => {
  const { campaign } = store
  return player.value
    ? checkList(campaign, player.value).budget
    : budgetAt(campaign, roundInForce(campaign))
})
const places = computed(() =>
  (player.value ? tablesAwaiting(store.campaign, player.value) : []).map(({ battle, number }) =>
    tell(placeOf(battle, number)),
  ),
)
const excess = computed(() => withoutNoise((props.list.points ?? 0) - budget.value))

watch(
  () => player.value?.id,
  () => (links.value = undefined),
)
</script>

<template>
  <div class="row pending">
    <div class="grow">
      <b>{{ list.name ?? t('roster.untitled') }}</b>
      <span class="small soft"> · {{ source }}</span>
      <div class="small soft">{{ listSummary(list, words) }}</div>
      <WarningLine v-if="excess > 0">{{
        t('listState.overBudget', { excess, budget })
      }}</WarningLine>
      <WarningLine v-for="(warning, at) in list.warnings" :key="at">{{
        tell(warning)
      }}</WarningLine>
      <WarningLine v-for="line in list.unread" :key="line.line">{{
        t('list.unreadLine', line)
      }}</WarningLine>
    </div>
    <input
      v-model="owner"
      list="player-names"
      :maxlength="LIMITS.nameLength"
      :placeholder="t('import.ownerHint')"
      :aria-label="t('import.ownerOf', { source })"
      :aria-invalid="clashes"
    />
    <span class="badge">
      <PlayerArms v-if="player" :arms="player" />
      <span v-else-if="owner.trim()" class="tag accent">{{ t('import.newPlayer') }}</span>
    </span>
  </div>
  <label v-if="places.length" class="check small">
    <input type="checkbox" :checked="!waits" @change="waits = !waits" />
    <span>{{ t('import.replacesAtTable', { places }) }}</span></label
  >
  <QualityQuestions
    v-if="owner.trim() && store.campaign.ruleSets.includes('morale')"
    v-model="qualities"
    :list
    :veterans="player && currentRoster(store.campaign, player)?.units"
  />
  <ListChanges
    v-if="player && currentRoster(store.campaign, player)"
    v-model="links"
    :list="withQualities(list, qualities)"
    :player
  />
</template>

<style scoped>
.pending {
  align-items: start;
}
.pending > input {
  width: 15rem;
}
.badge {
  width: 4.6rem;
  padding-top: 0.3rem;
}
</style>
