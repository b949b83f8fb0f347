// What an attack begins with, before anyone changes it.
import type { Character } from '~/table/live/entities'
import { entitiesOf } from '~/table/live/hooks'
import type { LiveTable } from '~/table/live/store'

import type { Health, Sheet } from '../entities'
import { USUAL_TASK } from '../rolls/NumberPicker'
import { byRank } from '../tropes/ranks'

/** The trope of their last attack. Before any, the GM's characters use their highest, and a player chooses. */
export function usualTropeId(sheet: Sheet | undefined, isGm: boolean) {
  if (sheet?.lastTargetId || sheet?.lastTropeId) return sheet.lastTropeId ?? ''
  return (isGm && byRank(sheet?.tropes ?? [])[0]?.id) || ''
}

export const numberToHit = (health: Health | undefined) => health?.usualTargetNumber ?? USUAL_TASK

/** With no number given, the server uses the target's usual one, and hides it if the GM keeps it hidden. */
export function numberInput(health: Health | undefined, number = numberToHit(health)) {
  return number === health?.usualTargetNumber ? null : number
}

/** Their last target if that one still stands, or else the nearest on the map, or else one each in turn. */
export function usualTarget(sheet: Sheet, foes: readonly Character[], index: number) {
  const tokens = entitiesOf('MapToken')
  const from = tokens.find(({ standsForId }) => standsForId === sheet.characterId)
  const distanceTo = ({ id }: Character) => {
    const to = tokens.find(({ standsForId, mapId }) => standsForId === id && mapId === from?.mapId)
    return from && to ? Math.hypot(to.x - from.x, to.y - from.y) : Infinity
  }
  const [nearest] = foes.filter((foe) => distanceTo(foe) < Infinity).sort((a, b) => distanceTo(a) - distanceTo(b))
  return foes.find(({ id }) => id === sheet.lastTargetId) ?? nearest ?? foes[index % foes.length]
}

/** Rounds are counted, or one of these foes may be attacked without asking, or a blow has been aimed by or at one. */
export function isFight(foeIds: readonly string[], table: LiveTable) {
  const isFoe = (id: string | undefined) => foeIds.includes(id ?? '')
  return (
    entitiesOf('Round', table).length > 0 ||
    entitiesOf('Health', table).some((health) => health.attacksAgreed && isFoe(health.characterId)) ||
    entitiesOf('Roll', table).some(
      ({ attackTarget, characterId }) => attackTarget && (isFoe(characterId) || isFoe(attackTarget.id)),
    )
  )
}
