<!-- Every rule of the campaign, as its settings have them today. -->
<script setup lang="ts">
import { definitionsOf } from '../battle/rule-sets'
import { lastRoundOf } from '../campaign/model/lookup'
import { roundInForce } from '../campaign/model/state-of-play'
import type { Campaign } from '../campaign/model/schema'
import { settingsAt } from '../campaign/model/settings'
import { houseRules } from '../campaign/reports/house-rules'
import { scenariosInPlay } from '../campaign/scenarios/references'
import { hasTextToPrint } from '../campaign/scenarios/scenarios'
import CustomOrders from '../figures/CustomOrders.vue'
import RuleArticles from '../figures/RuleArticles.vue'
import TableDiagram from '../figures/table/TableDiagram.vue'
import { useWords } from '../figures/use-words'
import DiceTables from './DiceTables.vue'
import RuleColumns from './RuleColumns.vue'
import MoraleTables from './morale/MoraleTables.vue'

const { campaign } = defineProps<{ campaign: Campaign }>()
const { t, tell, text, signed } = useWords()

const round = Math.min(roundInForce(campaign), lastRoundOf(campaign))
const settings = settingsAt(campaign, round)
const scenarios = scenariosInPlay(campaign, settings).filter(hasTextToPrint)
</script>

<template>
  <article class="sheet">
    <header class="sheet-head">
      <h1>{{ t('sheets.contentOf.rules') }}</h1>
      <p>{{ t(`game.${campaign.game}`) }} · {{ t('house.inForce', { round }) }}</p>
    </header>
    <div class="rules house">
      <RuleArticles :articles="houseRules(campaign)" />
    </div>
    <DiceTables :campaign :round />
    <section v-for="scenario in scenarios" :key="scenario.id" class="condition scenario">
      <div v-if="scenario.nameOnly" class="whole">
        <h2>{{ tell(scenario.name) }}</h2>
        <p class="prose">{{ tell(scenario.briefing) }}</p>
      </div>
      <div v-else class="whole">
        <h2>{{ tell(scenario.name) }}</h2>
        <div class="worked">
          <TableDiagram small :layout="scenario.emptyTable(settings)" :unit="campaign.lengthUnit" />
          <div>
            <p class="prose">{{ tell(scenario.briefing) }}</p>
            <template v-if="scenario.script">
              <p v-for="(objective, at) in scenario.script.objectives" :key="at" class="detail">
                <b>{{ signed(objective.points) }}</b> {{ text(objective.text) }} ({{
                  t(objective.for === 'both' ? 'library.both' : `role.${objective.for}`)
                }}, × {{ objective.times }})
              </p>
              <p class="detail">
                <b>{{ signed(scenario.script.killPoints) }}</b> {{ t('library.killPoints') }}
              </p>
              <p class="detail">
                {{
                  t('house.roleBudgets', {
                    attacker: scenario.script.attacker.budget,
                    defender: scenario.script.defender.budget,
                  })
                }}
              </p>
            </template>
          </div>
        </div>
        <div v-if="scenario.script" class="rules orders">
          <CustomOrders :script="scenario.script" />
        </div>
      </div>
      <RuleColumns
        v-if="scenario.credit"
        :reference="scenario.reference"
        :options="settings"
        :credit="tell(scenario.credit)"
      />
    </section>

    <template v-for="{ id: each, reference } in definitionsOf(campaign.ruleSets)" :key="each">
      <MoraleTables v-if="each === 'morale'" :options="settings" />
      <section v-else class="condition">
        <h2>{{ t(`ruleSet.${each}.name`) }}</h2>
        <RuleColumns :reference :options="settings" :credit="t(`ruleSet.${each}.credit`)" />
      </section>
    </template>
    <p class="credit">{{ t('app.unofficial') }}</p>
  </article>
</template>
