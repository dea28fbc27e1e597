<script setup lang="ts">
import type { RefereedBattle } from '../../battle/battle'
import type { Desk } from '../../battle/desk'
import { sightFormula } from '../../figures/night-words'
import SightOdds from '../../figures/SightOdds.vue'
import { useWords } from '../../figures/use-words'
import { NIGHT } from '../../rules/night/night'
import { OMEN_ROLLS } from '../../rules/night/options'
import { MOONS, TORCH_INCHES } from '../../rules/night/procedures'
import { glows, skyOf, type NightUnit } from '../../rules/night/state'
import { BLANK_ROWS } from '../blanks'

const props = defineProps<{ muster: Desk; refereed: RefereedBattle }>()
const words = useWords()
const { t, list } = words

const TURNS = 6
const { options, forces } = props.muster
const night = props.refereed.under(NIGHT)
const { moon } = night.state
/** A moon still to be rolled gets all three. */
const skies = (moon ? [moon] : MOONS).map((each) => ({ ...skyOf(night.state), moon: each }))
const omens = OMEN_ROLLS.map((sum, index) => ({ sum, text: options.nightOmens[index] })).filter(
  ({ text }) => text,
)

function diceOf(unit: NightUnit): string {
  if (glows(night, unit)) return t('night.sheet.glows', { inches: TORCH_INCHES })
  const dice = skies.map((sky) => sightFormula(unit.traits.vision, sky, words)).join(' / ')
  return unit.traits.torches ? t('night.sheet.torches', { inches: TORCH_INCHES, dice }) : dice
}
</script>

<template>
  <section class="condition">
    <h2>
      {{ t('ruleSet.night.name') }}<template v-if="moon"> · {{ t(`night.moon.${moon}`) }}</template>
    </h2>
    <section v-if="options.nightMorrslieb && omens.length" class="whole">
      <h3>{{ t('night.rule.morrslieb.title') }}</h3>
      <ul class="omens">
        <li v-for="{ sum, text } in omens" :key="sum">
          <b>{{ sum }}</b> {{ text }}
        </li>
      </ul>
    </section>

    <p v-if="!moon" class="whole">
      <b>{{ t('night.sheet.tonight') }}</b>
      <span v-for="each in MOONS" :key="each" class="choice"
        ><span class="box" /> {{ t(`night.moon.${each}`) }}</span
      >
    </p>
    <div class="whole"><SightOdds :skies /></div>

    <div class="sight-logs">
      <table v-for="(force, side) in forces" :key="side" class="sights">
        <thead>
          <tr>
            <th>
              {{ list(force.names)
              }}<template v-if="force.lights">
                · {{ t('night.lightCount', { count: force.lights }) }}</template
              >
            </th>
            <th>{{ t('night.sheet.dice') }}</th>
            <th v-for="turn in TURNS" :key="turn" class="pencil turn">
              {{ turn }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="unit in force.units.filter((each) => !each.attachedTo)" :key="unit.id">
            <td>
              {{
                list(
                  [unit, ...force.units.filter((each) => each.attachedTo === unit.id)].map(
                    (each) => each.name,
                  ),
                )
              }}
            </td>
            <td>{{ t(`choice.vision.${unit.traits.vision}`) }} {{ diceOf(unit) }}</td>
            <td v-for="turn in TURNS" :key="turn" class="pencil turn" />
          </tr>
          <tr v-for="row in force.units.length ? 0 : BLANK_ROWS" :key="row">
            <td colspan="2" />
            <td v-for="turn in TURNS" :key="turn" class="pencil turn" />
          </tr>
        </tbody>
      </table>
    </div>
  </section>
</template>
