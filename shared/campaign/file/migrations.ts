import { FORMAT_VERSION } from '../schema'

type Fields = Record<string, unknown>

/** Takes a file's fields from one version to the next, its history included. */
export type Migration = (fields: Fields) => Fields

/** The first takes version 1 to 2, so there is one fewer than `FORMAT_VERSION`. */
export const MIGRATIONS: Migration[] = []

export function upgraded(
  fields: Fields,
  migrations = MIGRATIONS,
  latest: number = FORMAT_VERSION,
): Fields {
  const { version } = fields
  if (
    typeof version !== 'number' ||
    !Number.isInteger(version) ||
    version < 1 ||
    version >= latest
  ) {
    return fields
  }
  const migrated = migrations.slice(version - 1).reduce((soFar, migrate) => migrate(soFar), fields)
  return { ...migrated, version: latest }
}
