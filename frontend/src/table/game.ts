// How a game, or a feature, takes its places at the table.
import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import { create } from 'zustand'

import type { Character, LogEntry, LogPart, Wait } from './live/entities'
import type { EarlierLog, TableSubscription } from './live/follow'
import type { LiveTable } from './live/store'
import type { MoveName } from './moves/makeMove'

export interface PanelProps {
  subjectId?: string
  onClose: () => void
}

export interface NewCastProps {
  kind: 'CHARACTER' | 'OBJECT'
  /** What `castingPlace` takes. */
  place?: string
}

export type MenuGroup = 'play' | 'people' | 'story' | 'setUp'

/** Opened with `openPanel(id, subjectId)`, or from the table's menu. */
export interface Panel {
  id: string
  /** Lists it in the table's menu: among what is used in play, unless it names another group. */
  menu?: { title: () => string; icon: LucideIcon; gmOnly?: boolean; group?: MenuGroup }
  /** Its subject is a character, an object, a scene or a map, which is followed even when it is not in play. */
  looksUpSubject?: boolean
  /** Renders a `Dialog`. */
  Component: ComponentType<PanelProps>
}

/** One key. It presses the stage's button for the first of `moves` that has one, or calls `run`. */
export interface Shortcut {
  /** In lower case. */
  key: string
  /** A key that does the same with Ctrl or ⌘, also in a field and while single keys are off. */
  withControl?: string
  title: () => string
  moves?: MoveName[]
  run?: () => void
}

/** The default export of `features/NAME/atTable.tsx`. Every component may be `lazy`. */
export interface Extension {
  /** Keeps a feature while the GM views the table as a player. It must then only read. */
  inPreview?: boolean
  /** On the stage, between the scene's heading and the game's own things: the map. */
  Backdrop?: ComponentType
  /** Fills the television, under the game's own things. It takes no presses. */
  TelevisionBackdrop?: ComponentType
  /** For the GM, under the party. */
  GmTools?: ComponentType
  /** The button that makes an NPC or an object in the binder. */
  NewCast?: ComponentType<NewCastProps>
  /** Sections on the binder's page of a scene, an NPC or an object, such as its Aspects. */
  BinderDetails?: ComponentType<{ id: string }>
  /** Buttons on the page of a character or an object that the table has met, while it is off stage. */
  MetActions?: ComponentType<{ id: string }>
  /** The menu on an object's page. The binder lists objects only for a game that has this. */
  ObjectMenu?: ComponentType<{ id: string }>
  /** Small buttons above the log, for results that left the stage with their scene. */
  AboveLog?: ComponentType
  /** Under a character's name in the party. */
  PartyDetails?: ComponentType<{ character: Character }>
  /** Menu items for a character. */
  CharacterActions?: ComponentType<{ character: Character }>
  /** Under the players' link, in the GM's invite dialog. */
  BesideInvite?: ComponentType
  /** Buttons beside "Make a character". */
  PartyActions?: ComponentType
  /** Small buttons on a log entry. */
  EntryActions?: ComponentType<{ entry: LogEntry }>
  /** Small buttons in the top bar. */
  BarActions?: ComponentType
  /** Small buttons beside "The GM has yet to start a session". */
  BetweenSessions?: ComponentType
  /** Small buttons beside "Waiting for …", while no move is this seat's. */
  WaitingForOthers?: ComponentType
  /** At the end of the line that says what waits. */
  BesideWaits?: ComponentType
  /** Under the top bar. Renders a `Banner`. */
  Banner?: ComponentType
  /** Always mounted: for dialogs, sounds and a die that lands over everything. */
  Overlay?: ComponentType
  panels?: Panel[]
  shortcuts?: Shortcut[]
  /** Further tabs in the campaign's settings. */
  settings?: { id: string; title: () => string; gmOnly?: boolean; Component: ComponentType }[]
  /** By the kind of part, such as CARD or DIE. */
  logParts?: Record<string, ComponentType<{ part: LogPart; entry: LogEntry }>>
}

export interface TokenHealth {
  /** The bruises in each injury slot, each of which is drawn as two dots. Null if this seat may not see them. */
  slots: readonly number[] | null
  /** The GM hides the slots from the players. */
  isHidden: boolean
  isDown: boolean
}

/** What a game adds to its characters' tokens on the map. */
export interface TokenParts {
  /** A hook. `status` is read out after the token's name, and a token that `isDown` lies greyed and askew. */
  useCondition?: (character: Character) => { status?: string; isDown?: boolean } | undefined
  /** Drawn over the token's whole square, and must keep to its rim. Only a picture: it takes no presses. */
  Badge?: ComponentType<{ character: Character }>
  /** The same health as data, for a token that another tabletop draws. */
  healthOf?: (characterId: string, table: LiveTable) => TokenHealth | undefined
  /** On the card that pressing a token opens, and in the map's list. `onDone` closes the card. */
  Actions?: ComponentType<{ character: Character; onDone: () => void }>
  /** Small buttons for the characters whose tokens the GM has selected. There may be none among them. */
  GroupActions?: ComponentType<{ characters: readonly Character[] }>
  /** Whether the party is fighting any of these characters of the GM's. Their map then fills the stage. */
  isFight?: (foeIds: readonly string[], table: LiveTable) => boolean
}

/** The default export of `rulesets/NAME/index.tsx`. */
export interface Game extends Extension {
  subscription: TableSubscription
  /** If the subscription selects more of a log entry than `LogEntry`, this selects the same of earlier pages. */
  earlierLog?: EarlierLog
  Stage: ComponentType
  /** Takes the place of `Stage` on a television. Mark it `data-fills` to dim the map, or `data-at-rest` to yield to it. */
  Television?: ComponentType
  /** The body of a character's dialog. It opens as soon as a PC is named, so it guides their creation too. */
  Sheet: ComponentType<{ character: Character }>
  /** Mounted for each of your characters. It draws nothing, and calls `useKeepCopy` with the sheet in words. */
  OfflineSheet?: ComponentType<{ character: Character }>
  /** The ids of the characters whose sheets are not finished. The GM is told of them on starting a session. */
  draftIds?: (table: LiveTable) => string[]
  token?: TokenParts
  /** Held at the foot of the stage. */
  Dock?: ComponentType
  /** What pressing one of your own waits does. Unless it returns true, the stage shows the wait's subject. */
  onWait?: (wait: Wait) => boolean | undefined
}

/** The game in play, and every extension with the game first. */
export const usePlugins = create<{ game?: Game; extensions: Extension[] }>(() => ({ extensions: [] }))
