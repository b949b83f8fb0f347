import { useEffect, useState } from 'react'

import { type Answer, randomId } from '~/api/http'
import { sendFile } from '~/api/sendFile'
import { useAction } from '~/api/useAction'
import { t } from '~/i18n'
import { whereAmI } from '~/table/live/store'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { Select, TextField } from '~/ui/Field'
import { FileButton } from '~/ui/FileButton'
import { Grid, Row, Section, Stack } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'
import { Switch } from '~/ui/Switch'
import { Hint, Prose } from '~/ui/Text'
import { toast } from '~/ui/toast'

interface Preview {
  hasHeader: boolean
  columns: { name: string; use: string; example: string }[]
  problem?: string
  summary?: string
  notes?: string[]
  cards?: string[]
  isOurs?: boolean
}

function send(file: File, pictures: File | undefined, query: Record<string, string>) {
  const form = new FormData()
  form.set('file', file)
  if (pictures) form.set('pictures', pictures)
  return sendFile<Preview>('files/deck/import', { ...whereAmI(), ...query }, form)
}

function columnUses() {
  return [
    { value: 'skip', label: t('Leave it out') },
    { value: 'title', label: t('Title') },
    { value: 'upright', label: t('Upright reading') },
    { value: 'reversed', label: t('Reversed reading') },
    { value: 'picture', label: t('Picture’s file name') },
    { value: 'way', label: t('Which way up this row is') },
    { value: 'suit', label: t('Suit') },
    { value: 'figure', label: t('Figure') },
    { value: 'triumph', label: t('Triumph’s number') },
  ]
}

/** Shows what the server makes of a spreadsheet, lets the GM correct its columns, and then imports it. */
export function ImportDeckDialog({ file, onClose }: { file: File; onClose: () => void }) {
  const [requestId] = useState(randomId)
  const [pictures, setPictures] = useState<File>()
  const [corrections, setCorrections] = useState<Record<string, string>>({})
  const [name, setName] = useState(file.name.replace(/\.\w+$/, '').slice(0, 80))
  const [answer, setAnswer] = useState<Answer<Preview>>()
  const bringIn = useAction(() => send(file, pictures, { ...corrections, name, requestId }))

  useEffect(() => {
    let isWanted = true
    void send(file, pictures, { ...corrections, preview: '1' }).then((read) => isWanted && setAnswer(read))
    return () => {
      isWanted = false
    }
  }, [file, pictures, corrections])

  const read = answer?.ok ? answer.data : undefined
  const problem = answer && !answer.ok ? answer.error.message : read?.problem

  function match(changed: number, use: string) {
    const uses = read?.columns.map((column, index) =>
      index === changed ? use : column.use === use ? 'skip' : column.use,
    )
    setCorrections({ ...corrections, columns: uses?.join(',') ?? '' })
  }

  async function submit() {
    if (!(await bringIn.run()).ok) return
    toast(t('The cards are imported.'), { tone: 'good' })
    onClose()
  }

  return (
    <Dialog
      title={file.name}
      size="lg"
      onClose={onClose}
      footer={
        <>
          <Button onPress={onClose}>{t('Cancel')}</Button>
          <Button variant="primary" isPending={!answer || bringIn.isPending} refusal={problem} onPress={submit}>
            {t('Import')}
          </Button>
        </>
      }
    >
      <Stack gap={4}>
        {!answer && <Loading />}
        {problem && <Notice tone="danger">{problem}</Notice>}
        {read?.summary && <Notice tone="good">{read.summary}</Notice>}
        {read?.notes?.map((note) => (
          <Hint key={note}>{note}</Hint>
        ))}
        {read?.isOurs === false && <TextField label={t('The deck’s name')} value={name} onChange={setName} />}
        {read && (
          <Section title={t('Columns')}>
            <Switch
              label={t('The first row names the columns')}
              value={read.hasHeader}
              onChange={(header) => setCorrections({ header: String(header) })}
            />
            <Grid min="13rem">
              {read.columns.map(({ name, use, example }, index) => (
                <Select
                  key={index}
                  label={name}
                  description={example}
                  value={use}
                  onChange={(use) => match(index, use)}
                  options={columnUses()}
                />
              ))}
            </Grid>
            {read.columns.some(({ use }) => use === 'picture') && (
              <Row>
                <FileButton onFile={setPictures}>{pictures?.name ?? t('Add a zip of the pictures')}</FileButton>
              </Row>
            )}
          </Section>
        )}
        {read?.cards && (
          <Section title={t('Cards')}>
            {read.cards.map((card, index) => (
              <Prose key={index}>{card}</Prose>
            ))}
          </Section>
        )}
      </Stack>
    </Dialog>
  )
}
