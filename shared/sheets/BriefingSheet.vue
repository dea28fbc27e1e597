<!-- What one player needs to know before the battle. -->
<script setup lang="ts">
import { checkSeat, collectsLists } from '../campaign/armies/list-state'
import { namesOn, playerOf } from '../campaign/model/lookup'
import type { Seat } from '../campaign/model/schema'
import { settingsAt } from '../campaign/model/settings'
import { boardOf } from '../campaign/rounds/boards'
import { scenarioOf } from '../campaign/scenarios/scenarios'
import { opposite } from '../core/pair'
import { battleTitle, budgetOf } from '../figures/battle-words'
import ListStateTag from '../figures/ListStateTag.vue'
import PlayerNames from '../figures/PlayerNames.vue'
import { armiesOn } from '../figures/roster-words'
import TableDiagram from '../figures/table/TableDiagram.vue'
import { useWords } from '../figures/use-words'
import { mayScore } from '../rules/custom-scenario'
import { roleOfSide } from '../rules/field'
import BattleBrief from './BattleBrief.vue'
import PersonalLines from './PersonalLines.vue'
import type { Sitting } from './scenario-sheets'
import SideArmies from './SideArmies.vue'

const { sitting, seat } = defineProps<{ sitting: Sitting; seat: Seat }>()
const words = useWords()
const { t, tell, text } = words

const { campaign, battle, round, refereed, muster } = sitting
const { script } = muster
const side = battle.sides[0].seats.includes(seat) ? 0 : 1
const [own, theirs] = [battle.sides[side], battle.sides[opposite(side)]]
const role = roleOfSide(battle, side)
const { assignedRoles, reference, nameOnly } = scenarioOf(campaign, battle.scenario)
const objectives = script?.objectives.filter((objective) => mayScore(role, objective)) ?? []
</script>

<template>
  <header class="sheet-head">
    <h1><PlayerNames :players="[playerOf(campaign, seat.playerId)]" /></h1>
    <p>
      <b
        >{{ t('round.tableNumber', { table: battle.table }) }} ·
        {{ battleTitle(campaign, battle, words) }}</b
      >
    </p>
  </header>
  <PersonalLines :campaign :player="playerOf(campaign, seat.playerId)" :round />
  <div :class="{ worked: !nameOnly }">
    <TableDiagram
      v-if="!nameOnly"
      small
      :layout="refereed.layoutWith(boardOf(battle, refereed).pieces)"
      :unit="campaign.lengthUnit"
    />
    <div>
      <p>
        <b>{{
          t(collectsLists(campaign, round) ? 'pack.youFace' : 'pack.youFaceAlone', {
            names: namesOn(campaign, theirs),
            armies: armiesOn(campaign, theirs, words),
          })
        }}</b>
        {{ nameOnly ? '' : t(assignedRoles ? `pack.youAre.${role}` : 'pack.youAre.rolled') }}
        {{ t('pack.yourBudget', { budget: budgetOf(own, words) }) }}
        <ListStateTag :check="checkSeat(campaign, own, seat, round)" />
      </p>
      <BattleBrief :sitting />
      <p v-if="reference.scoring" class="detail">
        {{ tell({ key: `${reference.set}.rule.${reference.scoring}.text` }) }}
      </p>
      <template v-if="script">
        <p class="prose">{{ text(script[role].orders) }}</p>
        <p v-for="(objective, at) in objectives" :key="at" class="detail">
          <b>{{ words.signed(objective.points) }}</b> {{ text(objective.text) }}
          <template v-if="objective.times > 1">(× {{ objective.times }})</template>
        </p>
      </template>
    </div>
  </div>
  <template v-if="collectsLists(campaign, round) || !nameOnly">
    <SideArmies :sitting :side />
    <p v-if="settingsAt(campaign, round).closedLists" class="detail">{{ t('pack.listsClosed') }}</p>
    <SideArmies v-else :sitting :side="opposite(side)" />
  </template>
</template>
