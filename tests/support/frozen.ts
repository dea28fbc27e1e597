import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

export const frozenPath = (name) => fileURLToPath(new URL(`../frozen/${name}`, import.meta.url))
export const frozenBytes = (name) => readFileSync(frozenPath(name))
export const frozenJson = (name) => JSON.parse(frozenBytes(name).toString())
