import type * as Beyond from '~/api/generated/rulesets/beyond/table'
import { useKept, useSubject } from '~/table/forms/useSubject'
import type { Entity } from '~/table/live/entities'
import { useEntities, useEntity, useTable } from '~/table/live/hooks'
import { type MoveName, offers, refusalOf } from '~/table/moves/makeMove'

declare module '~/table/live/entities' {
  interface EntityFields {
    BeyondTable: Beyond.BeyondTableFieldsFragment
    BeyondSheet: Beyond.BeyondSheetFieldsFragment
    Health: Beyond.HealthFieldsFragment
    SheetList: Beyond.SheetListFieldsFragment
    Roll: Beyond.RollFieldsFragment
    Wish: Beyond.WishFieldsFragment
    TropeProposal: Beyond.TropeProposalFieldsFragment
    Suggestion: Beyond.SuggestionFieldsFragment
  }
}

export type Sheet = Entity<'BeyondSheet'>
export type Trope = Sheet['tropes'][number]
export type Rank = NonNullable<Trope['rank']>
export type Health = Entity<'Health'>
export type SheetList = Entity<'SheetList'>
export type ListKind = SheetList['listKind']
export type Roll = Entity<'Roll'>

export const useBeyondTable = () => useEntity('BeyondTable', `beyond:${useTable().id}`)
export const useSheet = (characterId: string | undefined) => useEntity('BeyondSheet', `sheet:${characterId}`)
export const useHealth = (characterId: string) => useEntity('Health', `health:${characterId}`)
export const useNameOf = (characterId: string | undefined) => useEntity('Character', characterId)?.name ?? ''

/** A sheet that a form is about, with its character's name. Both are kept if the character leaves the table. */
export function useKeptSheet(characterId: string | undefined) {
  return { sheet: useKept(useSheet(characterId)), name: useSubject('Character', characterId)?.name ?? '' }
}

/** The characters in the story on whose sheets this seat is offered a move, those who can make it first. */
export function useAbleTo(move: MoveName) {
  const sheets = useEntities('BeyondSheet', (sheet) => offers(sheet, move))
  return useEntities('Character', ({ presence }) => presence !== 'RETIRED')
    .flatMap((character) => {
      const sheet = sheets.find(({ characterId }) => characterId === character.id)
      return sheet ? [{ character, sheet, refusal: refusalOf(sheet, move) }] : []
    })
    .sort((a, b) => Number(!!a.refusal) - Number(!!b.refusal))
}
