<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { freshId } from '../../../shared/core/lists'
import { say } from '../../../shared/core/message'
import { nameOfLine } from '../../../shared/figures/morale/morale-words'
import StrengthTrack from '../../../shared/figures/morale/StrengthTrack.vue'
import ZoneName from '../../../shared/figures/morale/ZoneName.vue'
import { useWords } from '../../../shared/figures/use-words'
import { BOUNDED_ZONES, qualityOf, zoneHole } from '../../../shared/rules/morale/tables'
import type { MoraleTables, Quality } from '../../../shared/rules/morale/tables'
import { useNotices } from '../../stores/notices'
import IconButton from '../../ui/IconButton.vue'
import NumberField from '../../ui/NumberField.vue'
import TextField from '../../ui/TextField.vue'

const BOXES_SHOWN = 12

const props = defineProps<{
  tables: MoraleTables
  save: (edit: (tables: MoraleTables) => Partial<MoraleTables>) => Promise<unknown>
}>()
const notices = useNotices()
const words = useWords()
const { t } = words

const nameOf = (quality: Quality): string => nameOfLine('qualities', quality, words)

function amend(at: number, edit: (quality: Quality) => Partial<Quality>): Promise<unknown> {
  return props.save(({ qualities }) => ({
    qualities: qualities.map((each, place) => (place === at ? { ...each, ...edit(each) } : each)),
  }))
}

function add(): void {
  const name = t('morale.tables.newQuality')
  const { from } = qualityOf(props.tables, 'line')
  void props.save(({ qualities }) => ({
    qualities: [...qualities, { id: freshId('quality', qualities), name, from }],
  }))
}
</script>

<template>
  <section class="stack">
    <h2 class="ruled">{{ t('morale.tables.zones') }}</h2>
    <table class="ledger compact">
      <thead>
        <tr>
          <th>{{ t('trait.quality') }}</th>
          <th v-for="zone in BOUNDED_ZONES" :key="zone" class="figure"><ZoneName :zone /></th>
          <td colspan="2" />
        </tr>
      </thead>
      <tbody>
        <tr v-for="(quality, at) in tables.qualities" :key="quality.id">
          <td>
            <TextField
              class="seamless"
              :aria-label="t('morale.tables.nameOf', { name: nameOf(quality) })"
              :value="nameOf(quality)"
              :save="(name) => amend(at, () => ({ name }))"
            />
          </td>
          <td v-for="zone in BOUNDED_ZONES" :key="zone" class="figure">
            <NumberField
              :aria-label="
                t('morale.tables.zoneOf', {
                  quality: nameOf(quality),
                  zone: say(`morale.zone.${zone}`),
                })
              "
              :value="quality.from[zone]"
              :save="(box) => amend(at, ({ from }) => ({ from: { ...from, [zone]: box } }))"
              :clear="async () => notices.complain(zoneHole(quality, zone))"
            />
          </td>
          <td class="figure">
            <StrengthTrack
              :name="nameOf(quality)"
              :quality
              :full="BOXES_SHOWN"
              :left="BOXES_SHOWN"
            />
          </td>
          <td class="figure">
            <IconButton
              :disabled="tables.qualities.length === 1"
              :label="t('morale.tables.remove', { name: nameOf(quality) })"
              :icon="X"
              @click="save(({ qualities }) => ({ qualities: qualities.toSpliced(at, 1) }))"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <div class="row">
      <p class="grow small soft">{{ t('morale.tables.zonesHint') }}</p>
      <button type="button" @click="add"><Plus /> {{ t('morale.tables.addQuality') }}</button>
    </div>
  </section>
</template>

<style scoped>
.strength-track {
  max-width: none;
}
</style>
