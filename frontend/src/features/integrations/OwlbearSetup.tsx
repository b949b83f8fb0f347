import { KeyRound } from 'lucide-react'
import { useState } from 'react'

import { CreateConnectCodeDocument } from '~/api/generated/features/integrations/integrations'
import { mutate } from '~/api/http'
import { useAction } from '~/api/useAction'
import { ManifestAddress } from '~/features/owlbear/ManifestAddress'
import { locale, t } from '~/i18n'
import { useMySeat } from '~/table/live/hooks'
import { whereAmI } from '~/table/live/store'
import { Button } from '~/ui/Button'
import { CopyField } from '~/ui/CopyField'
import { Row, Section, Stack } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

const TOKEN_NAME = 'Owlbear Rodeo'

export function OwlbearSetup() {
  const seat = useMySeat()
  const [made, setMade] = useState<{ code: string; until: string }>()
  const create = useAction(() => mutate(CreateConnectCodeDocument, { ...whereAmI(), name: TOKEN_NAME, access: 'PLAY' }))

  async function getCode() {
    const answer = await create.run()
    const { code, expiresAt } = answer.ok ? answer.data : {}
    if (code && expiresAt)
      setMade({ code, until: new Date(expiresAt).toLocaleTimeString(locale, { timeStyle: 'short' }) })
  }

  return (
    <Stack gap={4}>
      <Hint>{t('Play your seat from inside an Owlbear Rodeo room, with NDT’s extension.')}</Hint>
      <Section title={t('Add the extension')}>
        <ManifestAddress />
      </Section>
      <Section title={t('Connect the seat of {seat}', { seat: seat.name })}>
        <Hint>{t('Open NDT in the room, and type a code into it. Whoever has the code can play your seat.')}</Hint>
        {made && (
          <CopyField
            label={t('Connect code')}
            value={made.code}
            description={t('It works once, until {until}.', { until: made.until })}
          />
        )}
        <Row justify="end">
          <Button
            variant={made ? 'secondary' : 'primary'}
            icon={KeyRound}
            isPending={create.isPending}
            onPress={getCode}
          >
            {made ? t('Get another code') : t('Get a code')}
          </Button>
        </Row>
      </Section>
    </Stack>
  )
}
