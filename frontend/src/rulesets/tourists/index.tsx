import { GalleryVerticalEnd } from 'lucide-react'
import { lazy } from 'react'

import { TouristsTableDocument } from '~/api/generated/rulesets/tourists/table'
import { t } from '~/i18n'
import type { Game } from '~/table/game'
import { isA, type Wait } from '~/table/live/entities'
import { entitiesOf } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { makeMove, offers, refusalOf } from '~/table/moves/makeMove'
import { isInSight, openPanel, openSheet } from '~/table/navigation'

import { AddAspectDialog } from './aspects/AddAspectDialog'
import { cardOfCode, InlineCard } from './cards/Card'
import { CostDialog, NarrateDialog, OutcomeDialog } from './challenge/AftermathDialogs'
import { FrameDialog, hasStated, openRevision } from './challenge/FrameDialog'
import { GroupDialog } from './challenge/GroupDialog'
import { Untold, UntoldDialog } from './challenge/Untold'
import { VoidDialog } from './challenge/VoidDialog'
import { CompelAspectDialog } from './compel/CompelSlip'
import { FollowFaces } from './deck/FollowFaces'
import { KeepAtHand } from './aspects/KeepAtHand'
import { BinderDetails, NewCast, NewOnStage, ObjectMenu } from './gm/BinderParts'
import { GmTools } from './gm/GmTools'
import { NewObjectDialog, NpcDialog, ObjectDialog } from './gm/PrepareDialogs'
import { Dock } from './hand/Dock'
import { PlayDialogs } from './hand/PlayDialogs'
import { OracleDialog } from './oracle/OracleDialog'
import { OwnSpreadDialog } from './oracle/OwnSpreadDialog'
import { AtAGlance, CharacterActions } from './sheet/AtAGlance'
import { BetweenSessions, ProgressionDialog } from './sheet/BetweenSessions'
import { Sheet } from './sheet/Sheet'
import { shortcuts } from './shortcuts'
import { Stage } from './Stage'

/** A wait that needs a dialog opens it. Terms that are in sight are dealt. Any other is answered on the stage. */
function onWait({ waitSubjectId }: Wait) {
  const subject = useLiveTable.getState().entities.get(waitSubjectId)
  if (isA(subject, 'TouristSheet')) openSheet(subject.characterId)
  else if (!isA(subject, 'Challenge')) return false
  else if (offers(subject, 'narrateChallenge')) openPanel('narrateChallenge', subject.id)
  else if (offers(subject, 'reviseChallenge') && !hasStated(subject)) openRevision(subject)
  else if (offers(subject, 'dealChallenge') && !refusalOf(subject, 'dealChallenge') && isInSight(subject.id))
    void makeMove('dealChallenge', { challengeId: subject.id, revision: subject.revision })
  else return false
  return true
}

export default {
  subscription: TouristsTableDocument,
  Stage,
  Television: lazy(() => import('./Television')),
  Dock,
  Sheet,
  OfflineSheet: lazy(() => import('./sheet/OfflineSheet')),
  draftIds: (table) =>
    entitiesOf('TouristSheet', table).flatMap((sheet) => (sheet.sheetStage === 'DRAFT' ? sheet.characterId : [])),
  GmTools,
  NewCast,
  BinderDetails,
  ObjectMenu,
  MetActions: KeepAtHand,
  PartyActions: NewOnStage,
  AboveLog: Untold,
  PartyDetails: AtAGlance,
  CharacterActions,
  BetweenSessions,
  Overlay: () => (
    <>
      <FollowFaces />
      <PlayDialogs />
    </>
  ),
  onWait,
  shortcuts,
  logParts: { CARD: ({ part }) => <InlineCard card={cardOfCode(part.code ?? '')} text={part.text} /> },
  panels: [
    { id: 'frameChallenge', Component: FrameDialog },
    { id: 'frameGroupChallenge', Component: GroupDialog },
    { id: 'narrateChallenge', Component: NarrateDialog },
    { id: 'outcomeAspect', Component: OutcomeDialog },
    { id: 'costAspect', Component: CostDialog },
    { id: 'compelAspect', Component: CompelAspectDialog },
    { id: 'voidCard', Component: VoidDialog },
    { id: 'addAspect', looksUpSubject: true, Component: AddAspectDialog },
    { id: 'newNpc', Component: NpcDialog },
    { id: 'object', looksUpSubject: true, Component: ObjectDialog },
    { id: 'newObject', Component: NewObjectDialog },
    { id: 'untold', Component: UntoldDialog },
    { id: 'oracle', Component: OracleDialog },
    { id: 'ownSpread', Component: OwnSpreadDialog },
    { id: 'progression', Component: ProgressionDialog },
    {
      id: 'deck',
      menu: { title: () => t('This campaign’s deck'), icon: GalleryVerticalEnd },
      Component: lazy(() => import('./deck/DeckDialog')),
    },
  ],
} satisfies Game
