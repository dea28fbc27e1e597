<!-- One command: its own line, its generals, and its troops. -->
<script setup lang="ts">
import { Plus, Star, X } from '@lucide/vue'
import { computed } from 'vue'
import type { Roster } from '../../../shared/campaign/model/schema'
import { sum } from '../../../shared/core/lists'
import { present } from '../../../shared/core/result'
import StrengthTrack from '../../../shared/figures/morale/StrengthTrack.vue'
import { useWords } from '../../../shared/figures/use-words'
import { troopsUnder, type Branch } from '../../../shared/rosters/order-of-battle'
import type { MoraleUnit } from '../../../shared/rules/morale/state'
import { qualityOf, type MoraleTables } from '../../../shared/rules/morale/tables'
import { useCampaign } from '../../stores/campaign'
import IconButton from '../../ui/IconButton.vue'
import TextField from '../../ui/TextField.vue'
import TraitField from '../TraitField.vue'
import OrderLine from './OrderLine.vue'

const props = defineProps<{
  roster: Roster
  playerId: string
  branch: Branch<MoraleUnit>
  tables: MoraleTables
}>()
defineEmits<{ addBrigade: [] }>()
const store = useCampaign()
const { t } = useWords()

const { playerId } = props
const echelonId = props.branch.echelon?.id ?? null
const name = computed(() => props.branch.echelon?.name ?? t('order.level.army'))
const boxes = computed(() => sum(troopsUnder(props.branch).map((unit) => unit.fullStrength)))
const listed = ({ id }: MoraleUnit): Roster['units'][number] =>
  present(props.roster.units.find((unit) => unit.id === id))

function rankOf(leader: MoraleUnit): 'chief' | 'general' | 'leader' {
  if (leader.general) return 'chief'
  return leader === props.branch.leaders[0] ? 'general' : 'leader'
}

function rename({ id }: MoraleUnit, name: string): Promise<boolean> {
  return store.send({ type: 'editUnits', playerId, unitIds: [id], changes: { name } })
}
</script>

<template>
  <tbody>
    <OrderLine :id="echelonId" class="command" :name :depth="Math.max(branch.depth - 1, 0)">
      <template #name>
        <TextField
          v-if="echelonId"
          class="seamless grow"
          :aria-label="t('order.nameOf', { name })"
          :value="name"
          :save="
            (name) =>
              store.send({ type: 'renameEchelon', playerId, echelonId: present(echelonId), name })
          "
        />
        <span v-else class="army">{{ name }}</span>
      </template>
      <td colspan="4" class="caps">
        <template v-if="branch.echelon">{{ t(`order.level.${branch.echelon.level}`) }} · </template>
        {{ t('count.units', { count: troopsUnder(branch).length }) }} ·
        {{ t('count.pf', { count: boxes }) }}
      </td>
      <td class="figure">
        <IconButton
          v-if="branch.echelon?.level === 'division'"
          :label="t('order.addBrigadeTo', { name })"
          :icon="Plus"
          @click="$emit('addBrigade')"
        />
        <IconButton
          v-if="echelonId"
          :label="t('order.remove', { name })"
          :icon="X"
          @click="store.send({ type: 'removeEchelon', playerId, echelonId })"
        />
      </td>
    </OrderLine>

    <OrderLine
      v-for="leader in branch.leaders"
      :id="leader.id"
      :key="leader.id"
      :name="leader.name"
      :depth="branch.depth"
      :fixed="leader.general"
    >
      <template #name>
        <Star class="soft" />
        <TextField
          class="seamless grow"
          :aria-label="t('order.nameOf', { name: leader.name })"
          :value="leader.name"
          :save="(name) => rename(leader, name)"
        />
      </template>
      <td colspan="3" class="soft rank">{{ t(`order.rank.${rankOf(leader)}`) }}</td>
      <td><TraitField :roster :unit="listed(leader)" name="activationPoints" /></td>
      <td>
        <div class="row">
          <span class="grow soft">{{ t('trait.activationPoints') }}</span>
          <IconButton
            v-if="listed(leader).appointed"
            :label="t('order.dismiss', { name: leader.name })"
            :icon="X"
            @click="store.send({ type: 'removeUnits', playerId, unitIds: [leader.id] })"
          />
        </div>
      </td>
    </OrderLine>
    <tr v-if="branch.leaders.length === 0">
      <td colspan="6">
        <div class="row vacant" :style="{ paddingLeft: `${1.2 + branch.depth * 0.9}rem` }">
          <Star class="soft" />
          <TextField
            class="seamless"
            :aria-label="t('order.generalOf', { name })"
            :placeholder="t('order.nameGeneral')"
            value=""
            :save="
              (name) => store.send({ type: 'appointGeneral', playerId, parentId: echelonId, name })
            "
          />
        </div>
      </td>
    </tr>

    <OrderLine
      v-for="unit in branch.troops"
      :id="unit.id"
      :key="unit.id"
      :name="unit.name"
      :depth="branch.depth"
    >
      <template #name>
        <TextField
          class="seamless grow"
          :aria-label="t('order.nameOf', { name: unit.name })"
          :title="unit.name"
          :value="unit.name"
          :save="(name) => rename(unit, name)"
        />
      </template>
      <td v-for="trait in ['kind', 'quality', 'formation', 'strengthPoints'] as const" :key="trait">
        <TraitField :roster :unit="listed(unit)" :name="trait" />
      </td>
      <td>
        <StrengthTrack
          :name="unit.name"
          :quality="qualityOf(tables, unit.traits.quality)"
          :full="unit.fullStrength"
          :left="unit.strength"
        />
      </td>
    </OrderLine>
  </tbody>
</template>

<style scoped>
.command {
  background: var(--tint);
}
.command input,
.army {
  font: 600 1rem var(--serif);
}
.army {
  padding-left: 0.3rem;
}
.vacant {
  gap: 0.1rem;
}
.ledger .rank {
  padding-left: 0.7rem;
}
.strength-track {
  font-size: 0.95rem;
}
</style>
