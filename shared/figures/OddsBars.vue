<script setup lang="ts">
import type Fraction from 'fraction.js'
import { approximately, fractionText } from '../dice/odds'
import { useWords } from './use-words'

defineProps<{ chances: { label: string; p: Fraction }[] }>()
const { percent } = useWords()

/** A longer fraction tells a referee nothing; it stays in the tooltip. */
const isReadable = (p: Fraction): boolean => p.d > 1n && p.d < 10_000n
</script>

<template>
  <table class="odds">
    <tbody>
      <tr v-for="{ label, p } in chances" :key="label" :title="fractionText(p)">
        <th scope="row">{{ label }}</th>
        <td class="odds-bar"><span :style="{ width: `${100 * approximately(p)}%` }" /></td>
        <td class="odds-percent">{{ percent(approximately(p)) }}</td>
        <td class="odds-exact">{{ isReadable(p) ? fractionText(p) : '' }}</td>
      </tr>
    </tbody>
  </table>
</template>
