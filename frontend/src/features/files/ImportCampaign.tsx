import { useState } from 'react'

import { type Answer, randomId } from '~/api/http'
import { sendFile } from '~/api/sendFile'
import { oneTimeHref, tableHref } from '~/app/routes'
import { accountChanged, useAccount } from '~/features/account/useAccount'
import { ShareLink } from '~/features/invites/ShareLink'
import { t } from '~/i18n'
import { Button, ButtonLink } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { FileButton } from '~/ui/FileButton'
import { Row, Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'

interface Read {
  preview: string[]
  campaignId?: string
  links?: { seatName: string; secret: string }[]
}

interface Chosen {
  file: File
  requestId: string
  answer: Answer<Read>
}

/** Previews a campaign's archive, imports it on a second press, and then shows the players' links. */
export default function ImportCampaign() {
  const mayCreate = useAccount().data?.server.mayCreateCampaigns
  const [chosen, setChosen] = useState<Chosen>()
  const [progress, setProgress] = useState<number>()
  if (!mayCreate) return null

  async function send(file: File, requestId: string, query: Record<string, string>) {
    setProgress(0)
    const answer = await sendFile<Read>('files/campaign/import', query, file, setProgress)
    setProgress(undefined)
    setChosen({ file, requestId, answer })
    if (answer.ok && answer.data.campaignId) accountChanged()
  }

  const close = () => setChosen(undefined)
  const read = chosen?.answer.ok ? chosen.answer.data : undefined
  const bar = progress !== undefined && (
    <progress aria-label={t('Importing')} value={progress < 1 ? progress : undefined} />
  )
  return (
    <Row>
      <FileButton
        size="sm"
        isPending={progress !== undefined}
        onFile={(file) => send(file, randomId(), { preview: '1' })}
      >
        {t('Import a campaign')}
      </FileButton>
      {!chosen && bar}
      {chosen && !chosen.answer.ok && (
        <Dialog size="sm" title={t('That campaign was not imported')} onClose={close}>
          <Notice tone="danger">{chosen.answer.error.message}</Notice>
        </Dialog>
      )}
      {chosen && read && !read.campaignId && (
        <Dialog
          title={t('Import this campaign?')}
          onClose={close}
          footer={
            <>
              {bar}
              <Button onPress={close}>{t('Cancel')}</Button>
              <Button
                variant="primary"
                isPending={progress !== undefined}
                onPress={() => send(chosen.file, chosen.requestId, { requestId: chosen.requestId })}
              >
                {t('Import')}
              </Button>
            </>
          }
        >
          <Stack gap={1}>
            {read.preview.map((line, index) => (
              <p key={line}>{index ? line : <strong dir="auto">{line}</strong>}</p>
            ))}
          </Stack>
        </Dialog>
      )}
      {read?.campaignId && (
        <Dialog
          title={t('The campaign is here')}
          onClose={close}
          footer={
            <ButtonLink href={tableHref(read.campaignId)} variant="primary">
              {t('Go to the table')}
            </ButtonLink>
          }
        >
          <Stack gap={4}>
            <Hint>
              {t(
                'You are its GM. Send each person the link to their seat, which works once, for 12 hours. You can make new ones at the table.',
              )}
            </Hint>
            {read.links?.map(({ seatName, secret }, index) => (
              <ShareLink
                key={secret}
                hideAdvice={index > 0}
                label={t('Link for {name}', { name: seatName })}
                href={oneTimeHref(secret)}
              />
            ))}
          </Stack>
        </Dialog>
      )}
    </Row>
  )
}
