<!-- A player's page: the parts that their campaign uses, with the tabs under the thumb. -->
<script setup lang="ts">
import { Dices, ListOrdered, Map as MapIcon, Shield, Swords, X } from '@lucide/vue'
import {
  computed,
  defineAsyncComponent,
  shallowReactive,
  useTemplateRef,
  watch,
  type Component,
} from 'vue'
import type { OwnPage, PhoneView } from '../../shared/campaign/phones/player-page'
import { opposite } from '../../shared/core/pair'
import { present } from '../../shared/core/result'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import ChipChoice from '../ui/ChipChoice.vue'
import IconButton from '../ui/IconButton.vue'
import RoundClock from '../ui/RoundClock.vue'
import ArmyTab from './ArmyTab.vue'
import { clockOffsetMs } from './connection'
import { kept } from './kept'
import MapTab from './MapTab.vue'
import { notices } from './notices'
import StandingsTab from './StandingsTab.vue'
import TonightTab from './TonightTab.vue'

// The rules are most of the code, and many evenings do not need them.
const RefereeTab = defineAsyncComponent(() => import('./RefereeTab.vue'))

const ICONS = {
  tonight: Swords,
  referee: Dices,
  army: Shield,
  map: MapIcon,
  standings: ListOrdered,
} satisfies Record<string, Component>
type Tab = keyof typeof ICONS

const props = defineProps<{ view: PhoneView; own: OwnPage }>()
const { t, tell } = useWords()

const refereed = computed(() =>
  props.own.tables.filter(({ referee, isSettled }) => referee && !isSettled),
)
const tabs = computed((): Tab[] => [
  'tonight',
  ...(refereed.value.length > 0 ? (['referee'] as const) : []),
  'army',
  ...((props.view.mapEdition ?? props.own.orders) ? (['map'] as const) : []),
  'standings',
])
const chosen = kept<Tab>('tab', 'tonight')
const tab = computed(() => (tabs.value.includes(chosen.value) ? chosen.value : 'tonight'))

const seen = shallowReactive(new Set([tab.value]))
const opened = computed(() => tabs.value.filter((each) => seen.has(each)))

const tableId = kept('table', '')
const table = computed(
  () => refereed.value.find(({ battleId }) => battleId === tableId.value) ?? refereed.value[0],
)

function referee(battleId: string): void {
  tableId.value = battleId
  chosen.value = 'referee'
}

function nameOfTable(id: string): string {
  const { table, sides, side } = present(refereed.value.find(({ battleId }) => battleId === id))
  return t('phone.tableAgainst', { table, names: sides[opposite(side)].map(({ name }) => name) })
}

const main = useTemplateRef<HTMLElement>('main')
watch(tab, (now) => {
  chosen.value = now
  seen.add(now)
  main.value?.scrollTo(0, 0)
})
</script>

<template>
  <div class="phone shell" :data-revision="view.revision">
    <header class="row">
      <h1 class="grow"><PlayerNames :players="[own.player]" /></h1>
      <RoundClock
        v-if="view.hall.clockEndsAt"
        :ends-at="view.hall.clockEndsAt"
        :offset-ms="clockOffsetMs"
      />
      <span v-else class="small soft clip campaign">{{ view.hall.name }}</span>
    </header>
    <main ref="main" tabindex="0">
      <!-- A tab stays alive once it has been opened, so that what is half typed in it is kept. -->
      <div v-for="each in opened" v-show="each === tab" :key="each" class="stack loose page">
        <TonightTab v-if="each === 'tonight'" :hall="view.hall" :own @referee="referee" />
        <template v-else-if="each === 'referee' && table">
          <ChipChoice
            v-if="refereed.length > 1"
            :model-value="table.battleId"
            :aria-label="t('round.table')"
            :options="refereed.map(({ battleId }) => battleId)"
            :label="nameOfTable"
            @update:model-value="referee"
          />
          <RefereeTab
            :key="table.battleId"
            :table
            :player-id="own.player.id"
            :desk="view.desks.find(({ battleId }) => battleId === table?.battleId)"
          />
        </template>
        <ArmyTab v-else-if="each === 'army'" :own />
        <MapTab v-else-if="each === 'map'" :edition="view.mapEdition" :page="own.orders" />
        <StandingsTab v-else :hall="view.hall" :player-id="own.player.id" />
      </div>
    </main>
    <div aria-live="polite">
      <p v-if="notices.problem" class="row notice problem" role="alert">
        <span class="grow">{{ tell(notices.problem) }}</span>
        <IconButton :icon="X" :label="t('action.close')" @click="notices.dismiss" />
      </p>
      <p v-else-if="notices.news" class="notice">{{ tell(notices.news) }}</p>
    </div>
    <nav>
      <button
        v-for="each in tabs"
        :key="each"
        type="button"
        :aria-current="each === tab || undefined"
        @click="chosen = each"
      >
        <component :is="ICONS[each]" /> <span>{{ t(`phone.tab.${each}`) }}</span>
      </button>
    </nav>
  </div>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
}
header {
  padding: 0.5rem 0.8rem;
  border-bottom: 3px double var(--line-strong);
}
h1 {
  max-height: 2.4em;
  overflow: hidden;
  font-size: 1.2rem;
}
.campaign {
  max-width: 50%;
}
main {
  position: relative;
  overflow-y: auto;
  outline-offset: -2px;
}
.page {
  max-width: 44rem;
  margin-inline: auto;
  padding: 0.8rem;
}
.notice {
  padding: 0.5rem 0.8rem;
  border-top: 1px solid var(--line-strong);
  background: var(--tint);
}
.problem {
  background: var(--accent-wash);
  color: var(--accent);
}
nav {
  display: flex;
  padding-bottom: env(safe-area-inset-bottom);
  border-top: 1px solid var(--line-strong);
  background: var(--paper-sunk);
}
.shell nav button {
  flex: 1 1 auto;
  flex-direction: column;
  gap: 0.1rem;
  min-height: 3.4rem;
  padding: 0.3rem 0.2rem;
  border: 0;
  border-radius: 0;
  background: none;
  font-size: 0.8rem;
}
nav svg {
  font-size: 1.25rem;
}
.shell nav button[aria-current] {
  background: var(--paper-raised);
  box-shadow: inset 0 3px var(--accent);
  color: var(--accent);
}
</style>
