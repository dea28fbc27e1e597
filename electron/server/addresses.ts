import { networkInterfaces } from 'node:os'

export const LOOPBACK = '127.0.0.1'
export const USUAL_PORT = 4680

/** A home router's range comes before those that virtual machines and private tunnels tend to use. */
const LIKELY_RANGES = [/^192\.168\./, /^172\.20\.10\./, /^10\./, /^172\./]

/** This computer's addresses, the likeliest to be the club's Wi-Fi first, and its loopback last. */
export function ownAddresses(): string[] {
  const rank = (address: string): number => {
    const at = LIKELY_RANGES.findIndex((range) => range.test(address))
    return at < 0 ? LIKELY_RANGES.length : at
  }
  const outward = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
  return [...outward.toSorted((a, b) => rank(a) - rank(b)), LOOPBACK]
}
