<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { namesOn, placedBattles, type PlacedBattle } from '../../shared/campaign/model/lookup'
import { isAtTheDesk } from '../../shared/campaign/model/state-of-play'
import { battleTitle } from '../../shared/figures/battle-words'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import ScreenFrame from '../ui/ScreenFrame.vue'
import ApproachPlanner from './ApproachPlanner.vue'
import BattleList from './BattleList.vue'
import MusterPage from './MusterPage.vue'
import OrganizerDesk from './OrganizerDesk.vue'
import QuickBattleDialog from './QuickBattleDialog.vue'

const store = useCampaign()
const view = useView()
const words = useWords()
const { t, tell, list } = words

const addingQuickBattle = ref(false)
const battles = computed(() => placedBattles(store.campaign))
const shown = computed(() => battles.value.find(({ battle }) => battle.id === view.desk))
const tabs = computed(() =>
  battles.value.filter((it) => it === shown.value || isAtTheDesk(it.battle)),
)
const page = computed(
  () => shown.value?.battle.id ?? (view.desk === 'planner' ? 'planner' : undefined),
)

function subtitleOf({ battle }: PlacedBattle): string {
  const sides = battle.sides.map((side) => list(namesOn(store.campaign, side)))
  return `${battleTitle(store.campaign, battle, words)} · ${sides.join(` ${t('round.versus')} `)}`
}
</script>

<template>
  <ScreenFrame
    :title="t('screen.desk')"
    :subtitle="shown && subtitleOf(shown)"
    :fixed="Boolean(shown?.battle.desk)"
  >
    <template #actions>
      <button
        type="button"
        :disabled="store.campaign.players.length < 2"
        @click="addingQuickBattle = true"
      >
        <Plus /> {{ t('desk.quick') }}
      </button>
    </template>

    <nav class="tabs" :aria-label="t('screen.desk')">
      <button type="button" :aria-current="!page || undefined" @click="view.desk = undefined">
        {{ t('desk.allTables') }}
      </button>
      <button
        v-for="{ battle, place } in tabs"
        :key="battle.id"
        type="button"
        :aria-current="page === battle.id || undefined"
        @click="view.desk = battle.id"
      >
        {{ tell(place) }}
      </button>
      <span class="grow" />
      <button
        type="button"
        :aria-current="page === 'planner' || undefined"
        @click="view.desk = 'planner'"
      >
        {{ t('planner.title') }}
      </button>
    </nav>

    <ApproachPlanner v-if="page === 'planner'" />
    <BattleList v-else-if="!shown" :battles />
    <OrganizerDesk
      v-else-if="shown.battle.desk"
      :key="page"
      :placed="shown"
      :desk="shown.battle.desk"
    />
    <MusterPage v-else :key="`muster-${page}`" :battle="shown.battle" :round="shown.number" />
    <QuickBattleDialog v-if="addingQuickBattle" @close="addingQuickBattle = false" />
  </ScreenFrame>
</template>
