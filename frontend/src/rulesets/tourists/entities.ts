import type { OracleDeckFieldsFragment, OwnSpreadFieldsFragment } from '~/api/generated/rulesets/tourists/oracle/oracle'
import type * as Fields from '~/api/generated/rulesets/tourists/table'
import type { Entity } from '~/table/live/entities'

declare module '~/table/live/entities' {
  interface EntityFields {
    TouristSheet: Fields.TouristSheetFieldsFragment
    TouristSuggestion: Fields.TouristSuggestionFieldsFragment
    Sleeve: Fields.SleeveFieldsFragment
    Aspect: Fields.AspectFieldsFragment
    StoryObject: Fields.StoryObjectFieldsFragment
    Setting: unknown
    Deck: Fields.DeckFieldsFragment
    OracleDeck: OracleDeckFieldsFragment
    OwnSpread: OwnSpreadFieldsFragment
    Tray: Fields.TrayFieldsFragment
    Challenge: Fields.ChallengeFieldsFragment
    ChallengeGroup: Fields.ChallengeGroupFieldsFragment
    Compel: Fields.CompelFieldsFragment
  }
}

export type Aspect = Entity<'Aspect'>
export type Challenge = Entity<'Challenge'>
export type ChallengeGroup = Entity<'ChallengeGroup'>
export type Compel = Entity<'Compel'>
export type TouristSheet = Entity<'TouristSheet'>
export type StoryObject = Entity<'StoryObject'>
export type Pile = Fields.ChallengePileFragment
export type TableCard = Pile['top']

export const DECK_ID = 'deck'
export const TRAY_ID = 'tray'
export const SETTING_ID = 'setting'

export const isOver = ({ challengeState }: Challenge) => challengeState === 'SETTLED' || challengeState === 'CONCEDED'

export { oldestFirst } from '~/table/live/order'
