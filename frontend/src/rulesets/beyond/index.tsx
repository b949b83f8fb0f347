import { BookOpenText, LayoutGrid } from 'lucide-react'
import { lazy } from 'react'

import { BeyondEarlierLogDocument, BeyondTableDocument } from '~/api/generated/rulesets/beyond/table'
import { t } from '~/i18n'
import type { Game } from '~/table/game'
import type { Wait } from '~/table/live/entities'
import { entitiesOf } from '~/table/live/hooks'
import { makeMove } from '~/table/moves/makeMove'
import { isInSight, openPanel } from '~/table/navigation'

import { BinderDetails } from './cast/BinderParts'
import { MemberActions, MemberDetails } from './cast/Member'
import { MinionDialog, NpcDialog } from './cast/NewCast'
import { GmTools, NewNpcButton, PartyOverview } from './cast/PartyOverview'
import { GroupAttackDialog } from './fights/GroupAttackDialog'
import { RestButton } from './fights/RestButton'
import { UsualNumberDialog } from './fights/UsualNumber'
import { token } from './health/token'
import { AwardDialog, PurseDialog } from './heroPoints/HeroPoints'
import { RecapCard, RecapDialog, RecapsDialog } from './heroPoints/Recap'
import { DeclineWishDialog } from './heroPoints/Wishes'
import { AnswerDialog } from './rolls/AnswerDialog'
import { openAttempt } from './rolls/attempt'
import { AttemptDialog } from './rolls/AttemptDialog'
import { CallDialog } from './rolls/CallDialog'
import { DieInLog, Landings } from './rolls/Landings'
import { LeftBehind } from './rolls/LeftBehind'
import { RevealNumber } from './rolls/RevealNumber'
import { CommentDialog } from './rolls/RollActions'
import { showInTray } from './rolls/spotlight'
import { VoidDialog } from './rolls/VoidDialog'
import { ClipButton, ClipDialog } from './sheet/Clipping'
import { Sheet } from './sheet/Sheet'
import { SuggestDialog } from './sheet/Suggestions'
import { shortcuts } from './shortcuts'
import { Stage } from './stage/Stage'
import { Tray } from './stage/Tray'
import { DeclineTropeDialog, ProposeDialog } from './tropes/Earning'

/** A roll that waits for you comes to the tray, and opens its form if it has one. One that is in sight is thrown. */
function onWait({ waitSubjectId }: Wait) {
  const roll = entitiesOf('Roll').find(({ id }) => id === waitSubjectId)
  if (!roll) return false
  const wasInSight = isInSight(roll.id)
  showInTray(roll.id)
  if (roll.rollState === 'PRESENTED') openPanel('answer', roll.id)
  else if (roll.rollState === 'CALLED') openAttempt({ rollId: roll.id })
  else if (roll.rollState === 'AGREED' && wasInSight) void makeMove('throwDie', { rollId: roll.id })
  else return false
  return true
}

export default {
  subscription: BeyondTableDocument,
  earlierLog: BeyondEarlierLogDocument,
  Backdrop: RecapCard,
  Stage,
  Television: lazy(() => import('./stage/Television')),
  Dock: Tray,
  Sheet,
  OfflineSheet: lazy(() => import('./sheet/OfflineSheet')),
  draftIds: (table) =>
    entitiesOf('BeyondSheet', table).flatMap((sheet) => (sheet.tropeStage === 'DRAFT' ? sheet.characterId : [])),
  GmTools,
  NewCast: ({ kind, place }) => kind === 'CHARACTER' && <NewNpcButton place={place} />,
  BinderDetails,
  AboveLog: LeftBehind,
  PartyDetails: MemberDetails,
  PartyActions: () => (
    <>
      <NewNpcButton />
      <RestButton />
    </>
  ),
  CharacterActions: MemberActions,
  EntryActions: ({ entry }) => (
    <>
      <RevealNumber entry={entry} />
      <ClipButton entry={entry} />
    </>
  ),
  Overlay: Landings,
  logParts: { DIE: DieInLog },
  token,
  onWait,
  shortcuts,
  panels: [
    { id: 'attempt', Component: AttemptDialog },
    { id: 'groupAttack', Component: GroupAttackDialog },
    { id: 'usualNumber', Component: UsualNumberDialog },
    { id: 'answer', Component: AnswerDialog },
    { id: 'call', Component: CallDialog },
    { id: 'comment', Component: CommentDialog },
    { id: 'voidDie', Component: VoidDialog },
    { id: 'award', Component: AwardDialog },
    { id: 'purse', Component: PurseDialog },
    { id: 'declineWish', Component: DeclineWishDialog },
    { id: 'recap', Component: RecapDialog },
    { id: 'recaps', Component: RecapsDialog, menu: { title: () => t('Recaps'), icon: BookOpenText } },
    { id: 'clip', Component: ClipDialog },
    { id: 'suggest', Component: SuggestDialog },
    { id: 'proposeTrope', Component: ProposeDialog },
    { id: 'declineTrope', Component: DeclineTropeDialog },
    { id: 'minion', Component: MinionDialog },
    { id: 'npcs', Component: NpcDialog },
    {
      id: 'party',
      Component: PartyOverview,
      menu: { title: () => t('The whole party'), icon: LayoutGrid, gmOnly: true },
    },
  ],
} satisfies Game
