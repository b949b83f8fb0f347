import { useState } from 'react'

import { t } from '~/i18n'
import { LineDialog } from '~/table/forms/LineDialog'
import type { PanelProps } from '~/table/game'
import type { Entity } from '~/table/live/entities'
import { useEntity } from '~/table/live/hooks'
import { offers, useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { IndexCard } from '~/ui/IndexCard'
import { Row } from '~/ui/Layout'
import { Stepper } from '~/ui/Stepper'
import { Hint } from '~/ui/Text'

import { useNameOf, useSheet } from '../entities'
import { pointsInWords } from './HeroPoints'

export function WishCard({ wish }: { wish: Entity<'Wish'> }) {
  const { id: wishId, characterId, wishPrice } = wish
  const name = useNameOf(characterId)
  const balance = useSheet(characterId)?.heroPoints
  const [price, setPrice] = useState(wishPrice ?? 1)
  return (
    <IndexCard as="li" data-entity={wishId} eyebrow={t('{name} asks', { name })} title={wish.wishText}>
      <Hint>
        {wishPrice ? t('The price is {points}.', { points: pointsInWords(wishPrice) }) : t('It has no price yet.')}{' '}
        {balance != null && t('The purse holds {balance}.', { balance })}
      </Hint>
      <Row>
        {offers(wish, 'priceWish') && (
          <Stepper hideLabel label={t('Price')} value={price} onChange={setPrice} min={1} />
        )}
        <MoveButton
          on={wish}
          move="priceWish"
          input={{ wishId, price }}
          size="sm"
          variant={wishPrice ? 'secondary' : 'primary'}
        >
          {wishPrice ? t('Change the price') : t('Name the price')}
        </MoveButton>
        <MoveButton on={wish} move="declineWish" size="sm" onPress={() => openPanel('declineWish', wishId)}>
          {t('Decline')}
        </MoveButton>
        {wishPrice && (
          <MoveButton on={wish} move="payForWish" input={{ wishId, price: wishPrice }} size="sm" variant="primary">
            {t('Pay {points}', { points: pointsInWords(wishPrice) })}
          </MoveButton>
        )}
        <MoveButton on={wish} move="withdrawWish" input={{ wishId }} size="sm">
          {t('Withdraw')}
        </MoveButton>
      </Row>
    </IndexCard>
  )
}

export function DeclineWishDialog({ subjectId: wishId = '', onClose }: PanelProps) {
  const decline = useMove('declineWish')
  return (
    <LineDialog
      title={t('Decline the ask')}
      label={t('Why, if you care to say')}
      action={t('Decline')}
      draftKey={`decline:${wishId}`}
      field="line"
      offer={{ on: useEntity('Wish', wishId), move: 'declineWish' }}
      move={decline}
      onSubmit={(line) => decline.run({ wishId, line })}
      onClose={onClose}
    />
  )
}
