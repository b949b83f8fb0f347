import { CloudOff } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import type { Extension } from '~/table/game'
import { Banner } from '~/table/layout/Banner'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'

import { countInWords, UnsentList, useHeldUp } from './UnsentList'

function UnsentBanner() {
  const moves = useHeldUp()
  const [isOpen, setOpen] = useState(false)
  if (isOpen && !moves.length) setOpen(false)
  if (!moves.length) return null
  const show = (
    <Button size="sm" onPress={() => setOpen(true)}>
      {t('Show')}
    </Button>
  )
  return (
    <>
      <Banner label={t('Unsent work')} tone="warn" icon={CloudOff} actions={show}>
        {countInWords(moves.length)}
      </Banner>
      {isOpen && (
        <Dialog title={t('Unsent work')} onClose={() => setOpen(false)}>
          <UnsentList moves={moves} />
        </Dialog>
      )}
    </>
  )
}

export default { Banner: UnsentBanner } satisfies Extension
